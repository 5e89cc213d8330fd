import type { Why } from '../../domain/reasons.ts'
import type { AiSource, Decider, Decision, Outcome, Usage } from '../../domain/row.ts'
import type { IndexedSegment } from './indexed-segment.ts'
import type { IndexedSession } from './indexed-session.ts'
import { IS_KEPT, type LedgerIndex, type Steps } from './ledger-index.ts'
import { unreadSegments } from './omissions.ts'
import { type Limits, oldestKept } from './query.ts'

/** The sums over the rows that agree in everything that the statistics tell apart. */
export interface CountGroup extends Usage {
  decidedBy: Decider
  outcome: Outcome
  why: Why
  aiSource: AiSource
  calledModel: string | null
  wouldHave: Decision | null
  count: number
  aiMs: number
}

/** The number of rows that one decider has in a short stretch of time, which begins at `start`. */
export interface Slot {
  start: number
  decidedBy: Decider
  count: number
}

interface SegmentCounts {
  groups: CountGroup[]
  slots: Slot[]
}

/** The counts of a whole segment outlive its rows in the table, so later statistics read only what has changed. */
const wholeCounts = new WeakMap<IndexedSegment, { version: string; slotMs: number; counts: SegmentCounts }>()

/** Counts all rows of a loaded segment, or only those within the limits if there are any. */
function countRows(index: LedgerIndex, { key }: IndexedSegment, slotMs: number, limits?: Limits): SegmentCounts {
  const rows = `rows INDEXED BY by_segment WHERE segment = :segment ${limits ? `AND ${IS_KEPT}` : ''}`
  const parameters = { segment: key, slotMs, oldestKept: limits ? oldestKept(limits) : null }
  const kind = 'decidedBy, outcome, why, aiSource, calledModel, wouldHave'
  return {
    groups: index.table.query<CountGroup>(
      `SELECT ${kind}, count(*) AS count, sum(aiMs) AS aiMs, sum(inputTokens) AS inputTokens,
          sum(outputTokens) AS outputTokens, sum(cacheReadTokens) AS cacheReadTokens
        FROM ${rows} GROUP BY ${kind}`,
      parameters,
    ),
    slots: index.table
      .query<Omit<Slot, 'start'> & { slot: number }>(
        `SELECT CAST(ts / :slotMs AS INTEGER) AS slot, decidedBy, count(*) AS count FROM ${rows} GROUP BY slot, decidedBy`,
        parameters,
      )
      .map(({ slot, decidedBy, count }) => ({ start: slot * slotMs, decidedBy, count })),
  }
}

function countWhole(index: LedgerIndex, segment: IndexedSegment, slotMs: number): SegmentCounts {
  const counts = countRows(index, segment, slotMs)
  wholeCounts.set(segment, { version: segment.version, slotMs, counts })
  return counts
}

/** Shorter slots serve as well, since every slot length divides the longer ones. */
function rememberedCounts(segment: IndexedSegment, slotMs: number): SegmentCounts | undefined {
  const remembered = wholeCounts.get(segment)
  return remembered?.version === segment.version && remembered.slotMs <= slotMs ? remembered.counts : undefined
}

/** Counts the rows within the limits, segment by segment, in slots of at most `slotMs`. */
export function* countKeptRows(
  index: LedgerIndex,
  sessions: IndexedSession[],
  limits: Limits,
  slotMs: number,
): Steps<SegmentCounts[]> {
  // The row limit is exact only once every segment was read. Counting now saves loading them a second time.
  yield* index.visitLoaded(unreadSegments(sessions), (segment) => countWhole(index, segment, slotMs))

  const cutoff = oldestKept(limits)
  const counts: SegmentCounts[] = []
  const uncounted = new Map<IndexedSegment, { session: IndexedSession; isWhole: boolean }>()
  for (const session of sessions) {
    const [hiddenTs = -Infinity] = session.applyRowLimit(limits.maxEntriesPerSession) ?? []
    for (const segment of session.segments.filter(({ newest }) => newest >= Math.max(cutoff, hiddenTs))) {
      const isWhole = segment.isRead && segment.oldest >= cutoff && segment.oldest > hiddenTs
      const remembered = isWhole && rememberedCounts(segment, slotMs)
      if (remembered) counts.push(remembered)
      else uncounted.set(segment, { session, isWhole })
    }
  }
  yield* index.visitLoaded([...uncounted.keys()], (segment) => {
    const { session, isWhole } = uncounted.get(segment) ?? {}
    if (!isWhole) session?.applyRowLimit(limits.maxEntriesPerSession)
    counts.push(isWhole ? countWhole(index, segment, slotMs) : countRows(index, segment, slotMs, limits))
  })
  return counts
}
