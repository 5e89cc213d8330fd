import type { LedgerStats } from '../../domain/ledger.ts'
import { DECIDERS, type Decider } from '../../domain/row.ts'
import type { Slot } from './segment-counts.ts'

export const MINUTE_MS = 60_000
/** Every time zone differs from UTC by a multiple of this, so a slot of this length never spans a midnight. */
export const QUARTER_HOUR_MS = 15 * MINUTE_MS
const DAY_MS = 1440 * MINUTE_MS
const BUCKETS_MS = [MINUTE_MS, 5 * MINUTE_MS, QUARTER_HOUR_MS, 60 * MINUTE_MS, DAY_MS, 7 * DAY_MS]
const WIDEST_BUCKET_MS = 30 * DAY_MS
/** A chart in a narrow column can show this many bars. */
const MAX_BUCKETS = 60
const UTC_OFFSET = /GMT(?<sign>[+-])(?<hours>\d\d):(?<minutes>\d\d)/

export function noDecisions(): Record<Decider, number> {
  return Object.fromEntries(DECIDERS.map((decider) => [decider, 0])) as Record<Decider, number>
}

export function bucketSizeFor(slots: Slot[]): number {
  const first = slots.reduce((min, { start }) => Math.min(min, start), Infinity)
  const last = slots.reduce((max, { start }) => Math.max(max, start), -Infinity)
  return BUCKETS_MS.find((ms) => last - first < ms * MAX_BUCKETS) ?? WIDEST_BUCKET_MS
}

/** Returns a function that tells how far the zone's clocks are ahead of UTC at a time, summer time included. */
function utcOffsetIn(timeZone: string | undefined): (ts: number) => number {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
  return (ts) => {
    // A damaged row may have a time that no date can hold.
    if (Number.isNaN(new Date(ts).getTime())) return 0
    const { sign = '+', hours = 0, minutes = 0 } = UTC_OFFSET.exec(format.format(ts))?.groups ?? {}
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS
  }
}

/** Adds slots up into the bars of a chart. A day starts at midnight in `timeZone`, or else in the host's zone. */
export function bucketsOf(slots: Slot[], bucketMs: number, timeZone: string | undefined): LedgerStats['overTime'] {
  const offsetAt = utcOffsetIn(timeZone)
  function bucketStartOf(ts: number): number {
    const offset = offsetAt(ts)
    const startOnTheClock = Math.floor((ts + offset) / bucketMs) * bucketMs
    // A day may have begun before the clocks changed, under another offset.
    return startOnTheClock - (bucketMs < DAY_MS ? offset : offsetAt(startOnTheClock - offset))
  }

  const bucketStarts = new Map<number, number>()
  const buckets = new Map<number, Record<Decider, number>>()
  for (const { start, decidedBy, count } of slots) {
    const bucketStart = bucketStarts.get(start) ?? bucketStartOf(start)
    bucketStarts.set(start, bucketStart)
    const bucket = buckets.get(bucketStart) ?? noDecisions()
    buckets.set(bucketStart, bucket)
    bucket[decidedBy] += count
  }
  const oldestFirst = [...buckets].sort(([a], [b]) => a - b)
  return { bucketMs, buckets: oldestFirst.map(([start, byDecider]) => ({ start, byDecider })) }
}
