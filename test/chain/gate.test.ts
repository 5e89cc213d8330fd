import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { AiGate } from '../../src/actors/gate/gate.ts'
import { ADVISOR } from '../../src/domain/review/advisor.ts'
import { DEFAULTS } from '../../src/domain/settings/schema.ts'
import { ALLOWS } from './hub.ts'

const FAILS = async () => ({ text: '', finish: 'error', cause: 'SERVER: 500' })
const HANGS = () => new Promise(() => undefined)

let gate
beforeEach(() => {
  vi.useFakeTimers()
  gate = new AiGate({ get: () => undefined, put: async () => undefined, evict: async () => undefined })
})
afterEach(async () => {
  await gate.close()
  vi.useRealTimers()
})

const review = async (...args) => (await wholeReview(...args)).aiSource

async function wholeReview(model, { limits, signal = new AbortController().signal, ...job } = {}) {
  const lane = { provider: 'p', model: 'm' }
  const base = { sessionId: 's', lane, system: '', text: '', maxTokens: 64, timeoutMs: 15_000, parse: ADVISOR.parse }
  return gate.review(model, { ...base, ...job, limits: { ...DEFAULTS, ...limits } }, signal)
}

test('the budget slides, and each session has its own', async () => {
  const limits = { aiBudgetCalls: 2 }
  await review(ALLOWS, { limits })
  await vi.advanceTimersByTimeAsync(59_000)
  expect([await review(ALLOWS, { limits }), await review(ALLOWS, { limits })]).toEqual(['ai', 'budget'])
  expect(await review(ALLOWS, { limits, sessionId: 'other' })).toBe('ai')
  await vi.advanceTimersByTimeAsync(1001)
  expect([await review(ALLOWS, { limits }), await review(ALLOWS, { limits })]).toEqual(['ai', 'budget'])
})

test('a new limit does not refill a spent budget', async () => {
  for (let call = 0; call < 2; call++) await review(ALLOWS, { limits: { aiBudgetCalls: 2 } })
  const limits = { aiBudgetCalls: 3 }
  expect([await review(ALLOWS, { limits }), await review(ALLOWS, { limits })]).toEqual(['ai', 'budget'])
})

test('slow failures in a row open the breaker, and one probe closes it', async () => {
  for (let call = 0; call < 3; call++) {
    const pending = review(HANGS)
    await vi.advanceTimersByTimeAsync(15_000)
    expect(await pending).toBe('timeout')
  }
  expect(await review(ALLOWS)).toBe('breaker')
  expect(await review(ALLOWS, { lane: { provider: 'p', model: 'other' } })).toBe('ai')
  await vi.advanceTimersByTimeAsync(300_000)
  expect(await Promise.all([review(ALLOWS), review(ALLOWS)])).toEqual(['ai', 'breaker'])
  expect(gate.breakers[0]).toEqual({ lane: 'p/m', state: 'closed', failures: 0 })
})

test('a success ends the streak, and cancels are no part of it', async () => {
  for (const model of [FAILS, FAILS, ALLOWS, FAILS, FAILS]) await review(model)
  const stop = new AbortController()
  const pending = review(HANGS, { signal: stop.signal })
  stop.abort()
  expect(await pending).toBe('aborted')
  expect(gate.breakers).toEqual([{ lane: 'p/m', state: 'closed', failures: 2, cause: expect.any(String) }])
})

test('at most four calls are in flight', async () => {
  const model = vi.fn(HANGS)
  for (let call = 0; call < 6; call++) void review(model)
  await vi.advanceTimersByTimeAsync(1000)
  expect(model).toHaveBeenCalledTimes(4)
})

const limited = (retryAfterMs) => async () => ({ text: '', finish: 'error', cause: 'RATE_LIMIT: 429', retryAfterMs })

test('a held request and the status give the cause and the time of the next try', async () => {
  for (let call = 0; call < 3; call++) await review(FAILS)
  const retryAt = Date.now() + 300_000
  expect(await wholeReview(ALLOWS)).toEqual({ aiSource: 'breaker', aiError: 'SERVER: 500', aiRetryAt: retryAt })
  expect(gate.breakers).toEqual([{ lane: 'p/m', state: 'open', failures: 3, cause: 'SERVER: 500', retryAt }])
})

test.for([
  ['at the first failure', 0, 20_000, 20_000],
  ['when it is longer than the cool-down', 2, 400_000, 400_000],
  ['without shortening the cool-down', 2, 1000, 300_000],
  ['for an hour at most', 0, 86_400_000, 3_600_000],
])('Retry-After is honoured %s', async ([, earlierFailures, retryAfterMs, heldMs]) => {
  for (let call = 0; call < earlierFailures; call++) await review(FAILS)
  await review(limited(retryAfterMs))
  await vi.advanceTimersByTimeAsync(heldMs - 1)
  expect(await review(ALLOWS)).toBe('breaker')
  await vi.advanceTimersByTimeAsync(1)
  expect(await review(ALLOWS)).toBe('ai')
})

test('a failed probe starts a cool-down only once there are enough failures in a row', async () => {
  await review(limited(1000))
  await vi.advanceTimersByTimeAsync(1000)
  expect([await review(FAILS), await review(FAILS), await review(ALLOWS)]).toEqual(['error', 'error', 'breaker'])
  await vi.advanceTimersByTimeAsync(300_000)
  expect(await review(FAILS)).toBe('error')
  await vi.advanceTimersByTimeAsync(299_000)
  expect(await review(ALLOWS)).toBe('breaker')
})

test('a spent budget outlasts many other sessions, and is forgotten after an hour', async () => {
  const limits = { aiBudgetCalls: 1 }
  await review(ALLOWS, { limits })
  for (let other = 0; other < 100; other++) await review(ALLOWS, { sessionId: `other ${other}` })
  expect(await review(ALLOWS, { limits })).toBe('budget')
  await vi.advanceTimersByTimeAsync(3_600_000)
  await review(ALLOWS, { sessionId: 'later' })
  expect(gate.budgetedSessions).toEqual(['later'])
})

test('a slow call that fails after a Retry-After has passed does not start that wait again', async () => {
  const slow = review(HANGS)
  await review(limited(5000))
  await vi.advanceTimersByTimeAsync(15_000)
  expect([await slow, await review(ALLOWS)]).toEqual(['timeout', 'ai'])
})
