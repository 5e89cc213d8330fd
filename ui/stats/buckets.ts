import type { LedgerStats } from '../../src/domain/ledger.ts'
import { DECIDERS } from '../../src/domain/row.ts'

const MIN_BARS = 12

/** One bar for each stretch of time, empty ones included, with a value for each decider. */
export function barsOf({ bucketMs, buckets }: LedgerStats['overTime']): { start: number; values: number[] }[] {
  const last = buckets.at(-1)?.start
  if (last === undefined) return []
  const stepsBack = (start: number): number => Math.round((last - start) / bucketMs)
  const counts = new Map(buckets.map(({ start, byDecider }) => [stepsBack(start), byDecider]))
  const length = Math.max(MIN_BARS, stepsBack(buckets[0]?.start ?? last) + 1)
  return Array.from({ length }, (_, back) => ({
    start: last - back * bucketMs,
    values: DECIDERS.map((decider) => counts.get(back)?.[decider] ?? 0),
  })).reverse()
}
