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

async function review(model, { limits, signal = new AbortController().signal, ...job } = {}) {
  const lane = { provider: 'p', model: 'm' }
  const base = { sessionId: 's', lane, system: '', text: '', maxTokens: 64, timeoutMs: 15_000, parse: ADVISOR.parse }
  return (await gate.review(model, { ...base, ...job, limits: { ...DEFAULTS, ...limits } }, signal)).aiSource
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
  expect(gate.breakers).toEqual([{ lane: 'p/m', state: 'closed', failures: 2 }])
})

test('at most four calls are in flight', async () => {
  const model = vi.fn(HANGS)
  for (let call = 0; call < 6; call++) void review(model)
  await vi.advanceTimersByTimeAsync(1000)
  expect(model).toHaveBeenCalledTimes(4)
})
