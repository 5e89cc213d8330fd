import * as v from 'valibot'
import { InputError } from '../../domain/errors.ts'
import { parseJson } from '../../domain/json.ts'
import type { EntriesQuery, Omissions } from '../../domain/ledger.ts'
import { DECIDERS, OUTCOMES } from '../../domain/row.ts'

const DEFAULT_PAGE = 100
export const MAX_PAGE = 1000
/** A row keeps no more of a call's arguments than this. */
const MAX_SEARCH = 4000
const DAY_MS = 86_400_000

export type Limits = Omissions['limits']

/** Returns the time before which rows are past the retention limit. */
export function oldestKept({ retentionDays }: Limits): number {
  return retentionDays === 0 ? -Number.MAX_VALUE : Date.now() - retentionDays * DAY_MS
}

/** A row's rank: its time, then where its line is, so that rows of one millisecond keep the order of writing. */
const RankSchema = v.strictTuple([v.number(), v.string()])
export type RowRank = v.InferOutput<typeof RankSchema>

export const cursorOf = (rank: RowRank): string => Buffer.from(JSON.stringify(rank)).toString('base64url')

const BAD_LIMIT = `limit must be a whole number from 1 to ${MAX_PAGE}`
const QuerySchema = v.object({
  session: v.optional(v.string()),
  q: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEARCH, `the search text is over ${MAX_SEARCH} characters`))),
  decidedBy: v.optional(v.picklist(DECIDERS, `the decider must be one of ${DECIDERS.join(', ')}`)),
  outcome: v.optional(v.picklist(OUTCOMES, `the outcome must be one of ${OUTCOMES.join(', ')}`)),
  risky: v.optional(v.boolean()),
  limit: v.optional(
    v.pipe(v.number(BAD_LIMIT), v.integer(BAD_LIMIT), v.minValue(1, BAD_LIMIT), v.maxValue(MAX_PAGE, BAD_LIMIT)),
    DEFAULT_PAGE,
  ),
  cursor: v.optional(
    v.pipe(
      v.string(),
      v.transform((cursor) => parseJson(Buffer.from(cursor, 'base64url').toString())),
      v.custom<RowRank>((rank) => v.is(RankSchema, rank), 'the cursor is not one that an earlier page gave'),
    ),
  ),
})
export type CheckedQuery = v.InferOutput<typeof QuerySchema> & { titles?: Record<string, string> }

// These checks run before the worker is asked, since an error loses its class on the way back.

export function checkQuery(query: Partial<Record<keyof EntriesQuery, unknown>>): CheckedQuery {
  const result = v.safeParse(QuerySchema, query)
  if (!result.success) throw new InputError(result.issues[0].message)
  return result.output
}

export function checkTimeZone(timeZone: string | undefined): string | undefined {
  if (!timeZone) return undefined
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone
  } catch {
    throw new InputError('timeZone must be the name of a time zone, such as Asia/Shanghai')
  }
}
