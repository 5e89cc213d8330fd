import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { ALLOWS, ASKS, NO, openChain, says } from '../chain/hub.ts'

// The real chain writes the ledger, and the real worker replays it. Only the model and the person are scripted.

const FAILS = async () => ({ text: '', finish: 'error', cause: 'SERVER: 500' })
const NO_PROMPTS = { asked: 0, failed: 0, budget: 0, breaker: 0 }

async function chainWith(settings) {
  const chain = await openChain({ config: { memoryEnabled: false, aiBudgetWindowMs: 3_600_000, ...settings } })
  onTestFinished(() => chain.dispose())
  chain.model = ALLOWS
  return chain
}

const call = (command, fields) => ({ args: { command }, ...fields })

async function tune(chain, changes = {}) {
  const callsBefore = chain.modelCalls.length
  const { comparisons } = await chain.hub.tuner.compare(changes)
  expect(chain.modelCalls).toHaveLength(callsBefore)
  expect(comparisons.map(({ traffic }) => traffic)).toEqual(['ledger'])
  return comparisons[0]
}

/** Also holds the tally against the calls that the model really got. */
async function expectReproduced(chain, expected) {
  const { recorded, now } = await tune(chain)
  expect(recorded).toMatchObject({ calls: chain.modelCalls.length, unknown: 0, ...expected })
  expect(now).toEqual(recorded)
}

/** A model that answers when the test says so. */
function holdModel(chain, reply = ALLOWS) {
  const held = Promise.withResolvers()
  // Long enough that no request falls within the last millisecond of the call, which the ledger cannot resolve.
  chain.model = () => held.promise.then(() => sleep(20)).then(reply)
  return held.resolve
}

const untilReviewing = (chain, count) =>
  vi.waitFor(
    () => expect(chain.hub.approvals.waiting().filter(({ view }) => view.state === 'reviewing')).toHaveLength(count),
    20_000,
  )

test('verdicts, cache hits and a spent budget', async () => {
  const chain = await chainWith({ aiBudgetCalls: 3 })
  for (const command of ['echo a', 'echo a', 'echo b']) await chain.ask(command)
  chain.model = ASKS
  for (const command of ['echo c', 'echo c', 'echo d', 'echo e', 'echo a']) await chain.ask(command)
  await chain.ask(call('echo f', { sessionId: 'other' }))
  await expectReproduced(chain, { decided: 4, promptsBy: { ...NO_PROMPTS, asked: 3, budget: 2 }, tokens: 4 * 320 })

  const { now, proposed, suggestedBudget } = await tune(chain, { aiBudgetCalls: 5 })
  expect(suggestedBudget).toBe(5)
  expect(proposed).toMatchObject({ decided: now.decided, prompts: 3, unknown: 2, calls: 6, newCalls: 2 })
  expect(proposed).toMatchObject({ tokens: 6 * 320, newTokens: 2 * 320 })
  expect((await tune(chain, { aiBudgetCalls: 4 })).proposed.promptsBy.budget).toBe(1)
  expect((await tune(chain, { aiBudgetCalls: 1 })).proposed).toMatchObject({ decided: 3, prompts: 6, unknown: 0 })
})

test('without a cache, what it answered would newly reach the model', async () => {
  const chain = await chainWith({})
  for (let n = 0; n < 3; n++) await chain.ask('echo a')
  expect((await tune(chain, { aiCacheTtlMs: 0 })).proposed).toMatchObject({ decided: 1, unknown: 2, newCalls: 2 })
})

test('a burst against the budget', async () => {
  const chain = await chainWith({ aiBudgetCalls: 7 })
  await Promise.all(Array.from({ length: 30 }, (_, n) => chain.start(`echo ${n % 12}`).outcome))
  await expectReproduced(chain, { calls: 7, promptsBy: { ...NO_PROMPTS, budget: 10 } })
})

test('an open breaker, a reset by hand, and a restart', async () => {
  const chain = await chainWith({ aiBreakerFails: 2 })
  chain.model = FAILS
  for (const n of [1, 2, 3]) await chain.ask(`echo ${n}`)
  chain.hub.gate.resetBreaker('scripted/reviewer')
  for (const n of [4, 5, 6]) await chain.ask(`echo ${n}`)
  await chain.restart()
  chain.model = ALLOWS
  await chain.ask('echo 7')
  await expectReproduced(chain, { decided: 1, promptsBy: { ...NO_PROMPTS, failed: 4, breaker: 2 } })
  expect((await tune(chain, { aiBreakerFails: 1 })).proposed.promptsBy).toMatchObject({ failed: 2, breaker: 4 })
  expect((await tune(chain, { aiBreakerFails: 3 })).proposed).toMatchObject({ prompts: 4, unknown: 2 })
})

test('a No evicts the verdict for other sessions, with a row or without', async () => {
  const chain = await chainWith({})
  chain.model = ASKS
  await chain.ask('echo a', NO)
  const { identity, toolName } = await chain.ask(call('echo a', { sessionId: 'second' }))
  await chain.hub.refuse({ sessionId: 'second', identity, toolName, summary: 'echo a' })
  await chain.ask(call('echo a', { sessionId: 'third' }))
  await expectReproduced(chain, { calls: 3 })
})

test.each([
  ['a verdict', ALLOWS, { decided: 3, tokens: 320 }],
  ['a failure', FAILS, { prompts: 3 }],
])('identical calls in flight share %s', async (_, reply, expected) => {
  const chain = await chainWith({ aiCacheTtlMs: 0 })
  const release = holdModel(chain, reply)
  const running = [1, 2, 3].map(() => chain.start('echo a'))
  await untilReviewing(chain, 3)
  release()
  await Promise.all(running.map(({ outcome }) => outcome))
  await expectReproduced(chain, { calls: 1, ...expected })
})

test('a skipped review, and a cancelled one whose call goes on for another', async () => {
  const chain = await chainWith({})
  const release = holdModel(chain)
  const running = []
  for (const command of ['echo a', 'echo b', 'echo b']) {
    running.push(chain.start(command))
    await untilReviewing(chain, running.length)
  }
  await sleep(5)
  chain.hub.approvals.skip(chain.hub.approvals.waiting()[0].view.id)
  running[1].cancel({ outcome: 'cancelled', decidedBy: 'fallback' })
  release()
  await Promise.all(running.map(({ outcome }) => outcome))
  await chain.ask('echo b')
  await expectReproduced(chain, { decided: 2, cancelled: 1, prompts: 1, tokens: 320 })
})

test('"Approve for me" uses no cache, and its refusals are no prompts', async () => {
  const chain = await chainWith({})
  for (const decision of ['allow', 'allow', 'deny']) {
    chain.model = says({ decision })
    await chain.ask(call('echo a', { preset: DELEGATE_PRESET }))
  }
  await expectReproduced(chain, { decided: 3, calls: 3, prompts: 0 })
})

test('a session keeps the limits that it overrides', async () => {
  const chain = await chainWith({})
  await chain.hub.settings.update({ aiBudgetCalls: 1 }, 'frugal')
  for (const n of [1, 2, 3]) await chain.ask(call(`echo ${n}`, { sessionId: 'frugal' }))
  for (const n of [4, 5]) await chain.ask(`echo ${n}`)
  await expectReproduced(chain, { decided: 3, prompts: 2 })
  const { ledger, comparisons } = await chain.hub.tuner.compare({ aiBudgetCalls: 100 })
  expect(ledger.overriding).toEqual(['frugal'])
  expect(comparisons[0]).toMatchObject({ proposed: { prompts: 2 }, suggestedBudget: 2 })
})

test('a cached verdict whose call is no longer in the ledger', async () => {
  const chain = await chainWith({})
  await chain.ask(call('echo a', { sessionId: 'gone' }))
  await chain.ask('echo a')
  await chain.hub.ledger.clear('gone')
  await expectReproduced(chain, { decided: 1, calls: 0 })
})

test('new limits neither refill a spent budget nor close an open breaker', async () => {
  const chain = await chainWith({ aiBudgetCalls: 2, aiBreakerFails: 1 })
  const elsewhere = { sessionId: 'other', sessionLane: { provider: 'scripted', model: 'down' } }
  for (const n of [1, 2]) await chain.ask(`echo ${n}`)
  chain.model = FAILS
  await chain.ask(call('echo 3', elsewhere))
  chain.model = ALLOWS
  await chain.hub.settings.update({ aiBudgetCalls: 3, aiBreakerFails: 10, aiBreakerCooldownMs: 1000 })
  const rows = [await chain.ask('echo 4'), await chain.ask('echo 5'), await chain.ask(call('echo 6', elsewhere))]
  expect(rows.map(({ aiSource }) => aiSource)).toEqual(['ai', 'budget', 'breaker'])
})

test('a Retry-After holds requests back under any limits', async () => {
  const chain = await chainWith({})
  chain.model = async () => ({ ...(await FAILS()), retryAfterMs: 600_000 })
  for (const n of [1, 2, 3]) await chain.ask(`echo ${n}`)
  const promptsBy = { ...NO_PROMPTS, failed: 1, breaker: 2 }
  await expectReproduced(chain, { promptsBy })
  expect((await tune(chain, { aiBreakerFails: 10 })).proposed).toMatchObject({ promptsBy })
})

test('a review that a pause ends, and an allow that a new rule overrules', async () => {
  const chain = await chainWith({})
  for (const patch of [{ askRules: { commands: ['echo'] } }, { mode: 'paused' }]) {
    const release = holdModel(chain)
    const { outcome } = chain.start(patch.mode ? 'make b' : 'echo a')
    await untilReviewing(chain, 1)
    await chain.hub.settings.update(patch)
    release()
    await outcome
  }
  await expectReproduced(chain, { decided: 0, prompts: 2 })
})
