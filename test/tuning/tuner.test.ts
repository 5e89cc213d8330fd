import { expect, onTestFinished, test } from 'vitest'
import { Tuner } from '../../src/actors/tuning/tuner.ts'
import { parseLimits } from '../../src/domain/parse-limits.ts'
import { SettingsStore } from '../../src/storage/settings/store.ts'
import { DAY, lineOf, makeRow, openLedger } from '../support/ledger.ts'

const MINUTE = 60_000
const start = Date.now() - 30 * DAY

function tunerOver(rows) {
  const { root, ledger, plant } = openLedger({ maxEntriesPerSession: 100_000 })
  if (rows.length > 0) plant('ledger/1-a.jsonl', rows.map(lineOf).join('\n'))
  const tuner = new Tuner({ root, ledger, settings: new SettingsStore(root) })
  onTestFinished(() => tuner.close())
  return tuner
}

function reviewed(offset, identity, fields = {}) {
  const at = start + offset
  const gate = { aiVariant: 'v', aiModel: 'p/m', aiGate: { at, run: 'r', resets: 0 } }
  return makeRow({ ts: at + 500, identity, ...gate, aiSource: 'ai', aiDecision: 'allow', aiMs: 500, ...fields })
}
const FAILED = { aiSource: 'error', aiDecision: undefined }
const RESTING = { aiSource: 'breaker', aiDecision: undefined, aiMs: undefined }

const proposedBy = async (tuner, changes) => (await tuner.compare(changes)).comparisons[0].proposed

test('the window slides and the cache expires, over weeks', async () => {
  const tuner = tunerOver([0, 30 * MINUTE, 20 * DAY, 20 * DAY + 15 * MINUTE].map((offset) => reviewed(offset, 'a')))
  expect(await proposedBy(tuner, {})).toMatchObject({ calls: 4, decided: 4 })
  expect(await proposedBy(tuner, { aiCacheTtlMs: 20 * MINUTE })).toMatchObject({ calls: 3, decided: 4 })
  expect(await proposedBy(tuner, { aiBudgetCalls: 1, aiBudgetWindowMs: 20 * MINUTE })).toMatchObject({ prompts: 1 })
})

test('a shorter cool-down sends to the model what the breaker held back', async () => {
  const tuner = tunerOver([
    ...[0, 1, 2].map((n) => reviewed(n * 1000, `f${n}`, FAILED)),
    ...[0.5, 2, 4].map((n) => reviewed(n * MINUTE, `r${n}`, RESTING)),
    reviewed(6 * MINUTE, 'back'),
  ])
  const { recorded, now, proposed } = (await tuner.compare({ aiBreakerCooldownMs: MINUTE })).comparisons[0]
  expect(now).toEqual(recorded)
  expect(proposed).toMatchObject({ promptsBy: { failed: 3, breaker: 1 }, unknown: 2, decided: 1 })
})

test('with nothing to replay, the examples stand in, and each shows its trouble', async () => {
  const tuner = tunerOver([makeRow()])
  const { ledger, comparisons } = await tuner.compare({ aiBreakerCooldownMs: 30_000, aiBudgetCalls: 45 })
  const { steady, burst, outage, slow } = Object.fromEntries(comparisons.map((each) => [each.traffic, each]))
  expect(ledger).toMatchObject({ rows: 1, otherPrompts: 1, truncated: false })
  expect(comparisons.filter(({ recorded, proposed }) => recorded || proposed.unknown > 0)).toEqual([])
  expect(steady.now.prompts).toBe(steady.now.promptsBy.asked)
  expect(burst.now.promptsBy.budget).toBeGreaterThan(0)
  expect(burst.proposed.promptsBy.budget).toBe(0)
  for (const { now, proposed } of [outage, slow]) expect(proposed.promptsBy.breaker).toBeLessThan(now.promptsBy.breaker)

  const refusedAt = async (aiBudgetCalls) =>
    (await tuner.compare({ aiBudgetCalls })).comparisons[1].proposed.promptsBy.budget
  expect(await refusedAt(burst.suggestedBudget)).toBe(0)
  expect(await refusedAt(burst.suggestedBudget - 1)).toBeGreaterThan(0)
})

test('only the newest rows of a long ledger are replayed, and the result says so', { timeout: 120_000 }, async () => {
  const tuner = tunerOver(Array.from({ length: 5100 }, (_, n) => reviewed(n * 5000, `${n}`)))
  const { ledger, comparisons } = await tuner.compare({ aiBudgetWindowMs: 60 * MINUTE })
  expect(ledger).toMatchObject({ rows: 5000, truncated: true, since: start + 100 * 5000 + 500 })
  expect(comparisons[0]).toMatchObject({ requests: 5000, now: { decided: 5000 }, suggestedBudget: null })
})

test.each([
  [{ aiBudgetCalls: '0' }, 'aiBudgetCalls must be a whole number from 1 to 500, not 0'],
  [{ aiCacheTtlMs: '10m' }, 'aiCacheTtlMs must be a whole number from 0 to 86400000, not "10m"'],
  [{ aiCacheTtlMs: '' }, 'not ""'],
  [{ threshold: '2' }, '"threshold" is not one of aiBudgetCalls'],
])('%o is refused by name', (texts, message) => {
  expect(() => parseLimits(texts)).toThrow(message)
})

test('with the breaker still open, what it held is unknown under a shorter cool-down', async () => {
  const tuner = tunerOver([
    reviewed(0, 'fine'),
    ...[1, 2, 3].map((n) => reviewed(n * 1000, `f${n}`, FAILED)),
    ...Array.from({ length: 10 }, (_, n) => reviewed(10_000 + n * 2000, `r${n}`, RESTING)),
  ])
  const { recorded, now, proposed, suggestedBudget } = (await tuner.compare({ aiBreakerCooldownMs: 5000 }))
    .comparisons[0]
  expect(now).toEqual(recorded)
  expect(proposed).toMatchObject({ decided: 1, prompts: 3, unknown: 10, calls: 14 })
  expect(suggestedBudget).toBe(14)
})
