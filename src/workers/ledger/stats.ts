import type { LedgerStats, ModelStats } from '../../domain/ledger.ts'
import { type AiSource, DECIDERS, type Decider, type Decision, DECISIONS } from '../../domain/row.ts'
import type { LedgerIndex, Scope } from './ledger-index.ts'
import type { Limits } from './query.ts'

const MINUTE_MS = 60_000
const DAY_MS = 1440 * MINUTE_MS
const BUCKETS_MS = [MINUTE_MS, 5 * MINUTE_MS, 15 * MINUTE_MS, 60 * MINUTE_MS, DAY_MS, 7 * DAY_MS]
const WIDEST_BUCKET_MS = 30 * DAY_MS
/** As many bars as a chart in a narrow column can show. */
const MAX_BUCKETS = 60
/** A cancelled or skipped review is not the model's failure. */
const FAILURES: readonly AiSource[] = ['timeout', 'error', 'unparsed', 'unavailable']

/** The sums over rows that agree in everything that the statistics tell apart. */
type Group = [
  bucket: number,
  decidedBy: Decider,
  aiSource: AiSource,
  model: string | null,
  wouldHave: Decision | null,
  rows: number,
  allowed: number,
  rejected: number,
  aiMs: number,
  inputTokens: number,
  outputTokens: number,
  cacheReadTokens: number,
]

function bucketFor(index: LedgerIndex, { sql, params }: Scope): number {
  const edge = (order: string): number =>
    index.select<[number]>(`SELECT ts FROM rows WHERE ${sql} ORDER BY ts ${order} LIMIT 1`, params)[0]?.[0] ?? 0
  const span = edge('DESC') - edge('ASC')
  return BUCKETS_MS.find((ms) => span < ms * MAX_BUCKETS) ?? WIDEST_BUCKET_MS
}

/** One pass over the rows. Buckets follow the local clock, so that a day starts at the user's midnight. */
function groupsOf(index: LedgerIndex, { sql, params, scan }: Scope, bucketMs: number): Group[] {
  const zoneMs = -new Date().getTimezoneOffset() * MINUTE_MS
  return index.select<Group>(
    `SELECT CAST((ts + ${zoneMs}) / ${bucketMs} AS INTEGER) * ${bucketMs} - (${zoneMs}),
        decidedBy, aiSource, aiModel, wouldHave, count(*), sum(outcome = 'allowed-once'), sum(outcome = 'rejected'),
        sum(aiMs), sum(inputTokens), sum(outputTokens), sum(cacheReadTokens)
      FROM ${scan} WHERE ${sql} GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5`,
    params,
  )
}

function modelsOf(groups: Group[]): ModelStats[] {
  const models = new Map<string, ModelStats>()
  for (const [, , aiSource, model, , rows, , , aiMs, inputTokens, outputTokens, cacheReadTokens] of groups) {
    if (model === null) continue
    const before = models.get(model)
    const calls = (before?.calls ?? 0) + rows
    models.set(model, {
      model,
      calls,
      failures: (before?.failures ?? 0) + (FAILURES.includes(aiSource) ? rows : 0),
      averageMs: ((before ? before.averageMs * before.calls : 0) + aiMs) / calls,
      inputTokens: (before?.inputTokens ?? 0) + inputTokens,
      outputTokens: (before?.outputTokens ?? 0) + outputTokens,
      cacheReadTokens: (before?.cacheReadTokens ?? 0) + cacheReadTokens,
    })
  }
  return [...models.values()]
    .map((stats) => ({ ...stats, averageMs: Math.round(stats.averageMs) }))
    .sort((a, b) => b.calls - a.calls)
}

function watchOf(groups: Group[]): LedgerStats['watch'] {
  const watch = DECISIONS.map((wouldHave) => ({ wouldHave, allowed: 0, rejected: 0 }))
  for (const [, decidedBy, , , wouldHave, , allowed, rejected] of groups) {
    const tally = watch.find((each) => each.wouldHave === wouldHave)
    if (!tally || decidedBy !== 'human') continue
    tally.allowed += allowed
    tally.rejected += rejected
  }
  return watch.filter(({ allowed, rejected }) => allowed + rejected > 0)
}

const noDecisions = (): Record<Decider, number> =>
  Object.fromEntries(DECIDERS.map((decider) => [decider, 0])) as Record<Decider, number>

export function countStats(index: LedgerIndex, session: string | undefined, limits: Limits): LedgerStats {
  const scope = index.sync(session, limits)
  const bucketMs = bucketFor(index, scope)
  const groups = groupsOf(index, scope, bucketMs)

  let total = 0
  const byDecider = noDecisions()
  const byAiSource: LedgerStats['byAiSource'] = {}
  const buckets = new Map<number, Record<Decider, number>>()
  for (const [start, decidedBy, aiSource, , , rows] of groups) {
    const bucket = buckets.get(start) ?? noDecisions()
    buckets.set(start, bucket)
    total += rows
    bucket[decidedBy] += rows
    byDecider[decidedBy] += rows
    byAiSource[aiSource] = (byAiSource[aiSource] ?? 0) + rows
  }
  return {
    total,
    promptsSaved: byDecider.memory + byDecider.ai,
    byDecider,
    byAiSource,
    overTime: { bucketMs, buckets: [...buckets].map(([start, counts]) => ({ start, byDecider: counts })) },
    models: modelsOf(groups),
    watch: watchOf(groups),
    badLines: scope.badLines,
  }
}
