import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ALLOWS, NO } from '../chain/hub.ts'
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
