import type { LedgerStats, ModelStats } from '../../domain/ledger.ts'
import { type AiSource, type Decider, DECISIONS } from '../../domain/row.ts'
import type { LedgerIndex, Steps } from './ledger-index.ts'
import { knownOmissions } from './omissions.ts'
import type { Limits } from './query.ts'
import { countKeptRows, type CountGroup } from './segment-counts.ts'
import { bucketSizeFor, bucketsOf, MINUTE_MS, noDecisions, QUARTER_HOUR_MS } from './time-buckets.ts'

/** A cancelled or skipped review is not the model's failure. */
const FAILURES: readonly AiSource[] = ['timeout', 'error', 'unparsed', 'unavailable']
const AUTOMATIC_DECIDERS: readonly Decider[] = ['memory', 'grant', 'ai']

export interface StatsQuery {
  session?: string
  timeZone?: string
}

type Amount = 'count' | 'aiMs' | 'inputTokens' | 'outputTokens' | 'cacheReadTokens'

function sum(groups: CountGroup[], amount: Amount = 'count'): number {
  return groups.reduce((total, group) => total + group[amount], 0)
}

/** This does what `Map.groupBy` does. The ledger's commands also run on Node 20, which lacks that. */
function groupBy<Name extends keyof CountGroup>(groups: CountGroup[], name: Name): [CountGroup[Name], CountGroup[]][] {
  const values = [...new Set(groups.map((group) => group[name]))].sort()
  return values.map((value) => [value, groups.filter((group) => group[name] === value)])
}

function modelStats(model: string, groups: CountGroup[]): ModelStats {
  const calls = sum(groups)
  return {
    model,
    calls,
    failures: sum(groups.filter(({ aiSource }) => FAILURES.includes(aiSource))),
    averageMs: Math.round(sum(groups, 'aiMs') / calls),
    inputTokens: sum(groups, 'inputTokens'),
    outputTokens: sum(groups, 'outputTokens'),
    cacheReadTokens: sum(groups, 'cacheReadTokens'),
  }
}

function watchStats(answered: CountGroup[]): LedgerStats['watch'] {
  return DECISIONS.map((wouldHave) => {
    const watched = answered.filter((group) => group.wouldHave === wouldHave)
    return {
      wouldHave,
      allowed: sum(watched.filter(({ outcome }) => outcome === 'allowed-once')),
      rejected: sum(watched.filter(({ outcome }) => outcome === 'rejected')),
    }
  }).filter(({ allowed, rejected }) => allowed + rejected > 0)
}

export function* countStats(index: LedgerIndex, query: StatsQuery, limits: Limits): Steps<LedgerStats> {
  const sessions = index.sessions(query.session)
  let counts = yield* countKeptRows(index, sessions, limits, QUARTER_HOUR_MS)
  const needsShorterSlots = bucketSizeFor(counts.flatMap(({ slots }) => slots)) < QUARTER_HOUR_MS
  if (needsShorterSlots) counts = yield* countKeptRows(index, sessions, limits, MINUTE_MS)

  const slots = counts.flatMap((each) => each.slots)
  const groups = counts.flatMap((each) => each.groups)
  const answered = groups.filter(({ decidedBy }) => decidedBy === 'human')
  const totalsBy = (name: 'decidedBy' | 'aiSource'): Record<string, number> =>
    Object.fromEntries(groupBy(groups, name).map(([value, members]) => [value, sum(members)]))
  return {
    total: sum(groups),
    promptsSaved: sum(groups.filter(({ decidedBy }) => AUTOMATIC_DECIDERS.includes(decidedBy))),
    byDecider: { ...noDecisions(), ...totalsBy('decidedBy') },
    byAiSource: totalsBy('aiSource'),
    byWhy: groupBy(answered, 'why')
      .map(([why, members]) => ({ why, count: sum(members) }))
      .sort((a, b) => b.count - a.count),
    overTime: bucketsOf(slots, bucketSizeFor(slots), query.timeZone),
    models: groupBy(groups, 'calledModel')
      .flatMap(([model, members]) => (model === null ? [] : modelStats(model, members)))
      .sort((a, b) => b.calls - a.calls),
    watch: watchStats(answered),
    ...knownOmissions(sessions, limits),
  }
}
