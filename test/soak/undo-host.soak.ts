import { randomInt, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { commitFiles, treeOf, writeFiles } from '../../dev/rig/files.ts'
import { workFolder } from '../../src/storage/checkpoints/layout.ts'
import { pathsIn } from '../../src/storage/layout.ts'
import { changesOf, unasked } from '../host/workspace.ts'
import { startHost } from '../support/host.ts'

const KILLS = Number(process.env.HOST_KILLS ?? 60)
const FILES = 40

/** The loop hides its targets from the classifier. The pause leaves time for a kill in the middle of the call. */
const WRECK = 'rm -r notes ignored.log; sleep 0.1; for f in $(ls src); do echo wrecked > "src/$f"; done; touch finished'

const filesWith = (content) =>
  Object.fromEntries(Array.from({ length: FILES }, (_, n) => [n % 2 ? `src/${n}.txt` : `notes/${n}.md`, content()]))

/** The phases last a few milliseconds, which the usual interval of a poll would step over. */
const seen = (condition) => expect.poll(condition, { interval: 1 }).toBe(true)

test(`${KILLS} kills of the real host during captures, calls and undos lose no byte`, async () => {
  const host = await startHost()
  const { workspace } = host
  commitFiles(workspace, { ...filesWith(() => 'committed\n'), '.gitignore': '*.log\n' })
  const isWorking = () => pathsIn(workFolder(host.storage)).length > 0
  const has = (name) => existsSync(join(workspace, name))

  /** Each resolves when its phase has begun. */
  const reach = {
    before: () => seen(isWorking),
    call: () => seen(() => !has('notes')),
    after: () => seen(() => has('finished')),
    undo: async (session) => {
      await session.turnEnd()
      const [, { callId }] = await changesOf(host, session, 2)
      let isAnswered = false
      // The kill may come before the reply.
      void Promise.allSettled([host.api('/revert', { session: session.id, callId })]).then(() => (isAnswered = true))
      await seen(() => isWorking() || isAnswered)
    },
  }
  const phases = Object.keys(reach)
  const cutShort = Object.fromEntries(phases.map((phase) => [phase, 0]))

  for (let life = 0; life < KILLS; life++) {
    const phase = phases[life % phases.length]
    // New uncommitted work each time, so that no earlier copy can stand in for it.
    writeFiles(workspace, { ...filesWith(() => `${randomUUID()}\r\n`), 'ignored.log': randomUUID() })
    const original = treeOf(workspace)
    const session = await host.session()
    // A first call starts the workers, so that the kill finds the second one at work.
    await session.run([unasked('touch begun')])
    await changesOf(host, session)

    await session.prompt([unasked(WRECK)])
    await reach[phase](session)
    await sleep(randomInt(40))
    await host.stop('SIGKILL')
    if (isWorking()) cutShort[phase] += 1
    await host.start()

    expect(await host.api('/rewind', { session: session.id, turn: 1 }), phase).toMatchObject({ ok: true })
    expect(treeOf(workspace), phase).toEqual(original)
    await expect.poll(isWorking).toBe(false)
    expect((await host.api('/health')).problems, phase).toEqual([])
  }

  process.stderr.write(`${JSON.stringify(cutShort)}\n`)
  for (const phase of phases) expect(cutShort[phase], phase).toBeGreaterThan(0)
})
