import { randomInt, randomUUID } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { treeOf } from '../../dev/rig/files.ts'
import { workFolder } from '../../src/storage/checkpoints/layout.ts'
import { pathsIn } from '../../src/storage/layout.ts'
import { ownEngine, sessionWith } from '../actors/checkpoints/shared.ts'
import { runNode, scratchFolder } from '../support/child.ts'

const KILLS = Number(process.env.UNDO_KILLS ?? 120)
const PHASES = ['before', 'after', 'undo']

test(`${KILLS} kills during captures and undos lose no byte, and leave nothing behind`, async () => {
  const engine = ownEngine()
  const scratch = scratchFolder()
  const agent = sessionWith(engine, { '.gitignore': '*.log\n', 'ignored.log': 'mine\n' })
  for (let n = 0; n < 10; n++) agent.put(`src/${n}.txt`, `committed ${n}\n`)
  agent.commitAll()
  const kills = { before: 0, call: 0, after: 0, undo: 0, recovered: 0 }

  for (let life = 0; life < KILLS; life++) {
    // New uncommitted work each time, so that no earlier copy can stand in for it.
    for (let n = 0; n < 10; n++) agent.put(n % 2 ? `src/${n}.txt` : `notes/${n}.md`, `${randomUUID()}\r\n`)
    const original = treeOf(agent.workspace)
    const [session, diary] = [randomUUID(), join(scratch, `diary-${life}`)]
    const phases = () => (existsSync(diary) ? readFileSync(diary, 'utf8').trim().split('\n') : [])
    const args = [join(import.meta.dirname, 'undo-worker.ts'), engine.dshHome, agent.workspace, session, diary]
    const worker = runNode(args, { NODE_COMPILE_CACHE: join(scratch, 'compiled') })

    // The second round is aimed at, since the first mostly waits for the workers to start.
    const hasReached = () => phases().filter((phase) => phase === PHASES[life % PHASES.length]).length > 1
    while (worker.child.exitCode === null && !hasReached()) await sleep(2)
    await sleep(randomInt(60))
    worker.child.kill('SIGKILL')
    await worker.exited
    expect(worker.child.signalCode, worker.stderr).toBe('SIGKILL')
    kills[phases().at(-1)] += 1
    if (pathsIn(workFolder(engine.root)).length > 0) kills.recovered += 1

    const reply = await engine.checkpoints.revert({ session, turn: 1 })
    expect(reply.ok || reply.reason).toBeOneOf([true, 'already-undone'])
    expect(treeOf(agent.workspace)).toEqual(original)
    await engine.checkpoints.sweep()
    expect([pathsIn(workFolder(engine.root)), engine.checkpoints.problems()]).toEqual([[], []])
  }

  process.stderr.write(`${JSON.stringify(kills)}\n`)
  for (const phase of [...PHASES, 'recovered']) expect(kills[phase], phase).toBeGreaterThan(0)
})
