import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Pool } from '../../src/actors/pool.ts'
import { ALLOWS, NO } from '../chain/hub.ts'
import { scratchFolder } from '../support/child.ts'
import { learn, startChain } from './chain.ts'

const DEADLINE_MS = 60_000
const startWith = (file) =>
  startChain({ classifier: { file: new URL(file, import.meta.url), deadlineMs: DEADLINE_MS } })

function causeMishap(chain, mishap) {
  const path = join(chain.cwd, 'mishap')
  writeFileSync(path, mishap)
  return () => rmSync(path)
}

/** Runs out the deadline on a fake clock, so that a healthy worker on a busy machine never meets it. */
async function askPastDeadline(chain, call) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const row = chain.ask(call)
  await vi.advanceTimersByTimeAsync(DEADLINE_MS)
  vi.useRealTimers()
  return row
}

test.for([
  ['hangs', /no answer within/],
  ['spins', /no answer within/],
  ['exits', /classifier worker failed/],
  ['throws', /a bug in a rule/],
  ['crashes outside its task', /stray/],
  ['answers nonsense', /./],
])('when the classifier %s, the person is asked, and the next call works', async ([mishap, cause]) => {
  const chain = await startWith('unsteady.worker.ts')
  await learn(chain, 'make')
  chain.model = ALLOWS
  const recover = causeMishap(chain, mishap)

  const row = await (/hangs|spins/.test(mishap) ? askPastDeadline(chain, 'make') : chain.ask('make'))
  expect(row).toMatchObject({ decidedBy: 'human', riskRule: 'opaque', fault: expect.stringMatching(cause) })
  recover()
  expect(await chain.ask('make')).toMatchObject({ decidedBy: 'memory' })
  expect(chain.hub.classifier.status.error).toBeUndefined()
})

test('when the classifier is missing, each request goes to the person with the cause', async () => {
  const chain = await startWith('missing.worker.ts')
  chain.model = ALLOWS

  for (const command of ['make one', 'make two', 'make three']) {
    expect(await chain.ask(command)).toMatchObject({
      decidedBy: 'human',
      fault: expect.stringMatching(/missing\.worker/),
    })
  }
  expect(chain.hub.classifier.status.error).toMatch(/missing\.worker/)
  expect(chain.modelCalls).toEqual([])
})

test('a No that was given while the classifier was down still sticks', async () => {
  const chain = await startWith('unsteady.worker.ts')
  writeFileSync(join(chain.cwd, 'deploy.sh'), 'echo deploying\n')
  const calls = [
    { args: { command: 'sh deploy.sh' } },
    { toolName: 'write', args: { file_path: 'a.txt', content: 'a' } },
  ]
  for (const call of calls) await learn(chain, call)

  const recover = causeMishap(chain, 'throws')
  for (const call of calls) await chain.ask(call, NO)
  recover()
  for (const call of calls) {
    expect(await chain.ask({ ...call, turn: 2 })).toMatchObject({ decidedBy: 'human', aiSource: 'rejected-before' })
    expect((await chain.ask({ ...call, turn: 2 })).aiSource).not.toBe('rejected-before')
  }
})

test('approvals go on while the ledger worker is gone', async () => {
  const chain = await startChain()
  await chain.hub.ledger.close()

  await expect(chain.hub.ledger.entries({})).rejects.toThrow(/ledger worker/)
  await learn(chain, 'make')
  expect(chain.rowsOnDisk()).toHaveLength(4)
})

describe.for([
  { threads: 1, idleMs: DEADLINE_MS },
  { threads: 3, idleMs: DEADLINE_MS },
  { threads: 1 },
  { threads: 3 },
])('in a pool with %o', (options) => {
  const DEATHS = [
    ['exits', /exited/],
    ['crashes', /stray/],
  ]

  /** Its clock stands still, so a task that only a deadline would end never ends. */
  async function openPool() {
    const mishap = join(scratchFolder(), 'mishap')
    vi.stubEnv('DYING_WORKER_MISHAP', mishap)
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const file = new URL('dying.worker.ts', import.meta.url)
    const pool = new Pool({ name: 'dying', deadlineMs: DEADLINE_MS, file, ...options })
    onTestFinished(async () => {
      vi.useRealTimers()
      vi.unstubAllEnvs()
      await pool.close()
    })
    const outcomeOf = (task) => pool.run(task).catch(({ message }) => message)
    const runOn = (threads, task) => Promise.all(Array.from({ length: threads }, () => outcomeOf(task)))
    return { pool, mishap, outcomeOf, runOn }
  }

  test.for(DEATHS)('queued tasks run after every worker %s', async ([death, cause]) => {
    const { outcomeOf, runOn } = await openPool()
    const deaths = runOn(options.threads, death)
    expect(await Promise.all(['a', 'b', 'c', 'd'].map(outcomeOf))).toEqual(['a', 'b', 'c', 'd'])
    for (const message of await deaths) expect(message).toMatch(cause)
  })

  test.for(DEATHS)('a queued task does not wait for the busy workers when one %s', async ([death]) => {
    const { outcomeOf, runOn } = await openPool()
    void runOn(options.threads - 1, 'hangs')
    void outcomeOf(death)
    expect(await outcomeOf('queued')).toBe('queued')
  })

  test('a queued task runs after the workers were stopped at their deadline', async () => {
    const { outcomeOf, runOn } = await openPool()
    await runOn(options.threads, 'warm')
    const stopped = runOn(options.threads, 'hangs')
    await vi.advanceTimersByTimeAsync(DEADLINE_MS - 1)
    const queued = outcomeOf('queued')
    await vi.advanceTimersByTimeAsync(1)
    expect(await queued).toBe('queued')
    for (const message of await stopped) expect(message).toMatch(/no answer within/)
  })

  test.for(DEATHS)('tasks fail with the cause while each new worker %s with no task', async ([death, cause]) => {
    const { mishap, outcomeOf, runOn } = await openPool()
    writeFileSync(mishap, death)
    for (const message of await runOn(options.threads + 2, 'queued')) expect(message).toMatch(cause)
    rmSync(mishap)
    // A worker that read the file just before may still die.
    await runOn(options.threads, 'next')
    expect(await outcomeOf('next')).toBe('next')
  })

  test('closing ends the queued tasks and starts no worker for them', async () => {
    const { pool, runOn } = await openPool()
    const outcomes = runOn(options.threads + 2, 'hangs')
    expect(pool.status.queued).toBeGreaterThanOrEqual(2)
    await pool.close()
    for (const message of await outcomes) expect(message).toMatch(/the dying worker/)
    expect(pool.status).toMatchObject({ threads: 0, queued: 0 })
  })
})
