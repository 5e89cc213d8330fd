import { appendFileSync, mkdirSync, rmSync } from 'node:fs'
import { flushCompileCache } from 'node:module'
import { openEngine, openSession } from '../actors/checkpoints/rig.ts'

// Wrecks a workspace and undoes that, again and again until it is killed. The diary says what it was doing.

const [dshHome, workspace, session, diary] = process.argv.slice(2)
const engine = openEngine(dshHome)
const agent = openSession(engine, workspace, session)
const note = (phase) => appendFileSync(diary, `${phase}\n`)

function wreck() {
  rmSync(agent.at('notes'), { recursive: true })
  rmSync(agent.at('ignored.log'))
  rmSync(agent.at('src/0.txt'))
  mkdirSync(agent.at('src/0.txt'))
  for (let n = 1; n < 20; n++) agent.put(n < 10 ? `src/${n}.txt` : `src/0.txt/${n}`, 'wrecked\n')
}

for (let round = 0; ; round++) {
  note('before')
  const { checkpoint, ref } = await agent.begin('bash', { command: 'rm -r notes ignored.log; some-tool' })
  note('call')
  wreck()
  note('after')
  await checkpoint.finish()
  note('undo')
  const reply = await engine.checkpoints.revert(ref)
  if (!reply.ok) throw new Error(JSON.stringify(reply))
  if (round === 0) flushCompileCache()
}
