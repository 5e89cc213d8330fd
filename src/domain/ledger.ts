import * as v from 'valibot'
import type { Why } from './reasons.ts'
import { type AiSource, type Decider, type Outcome, type Row, RowSchema, type Usage } from './row.ts'
import type { Settings } from './settings/schema.ts'

/** The fields that become known after a row was written. `id` names the row, and `ts` is when they were added. */
export const AmendmentSchema = v.pick(RowSchema, ['id', 'ts', 'ended', 'exitCode'])
export type Amendment = v.InferOutput<typeof AmendmentSchema>
export type AmendedFields = Omit<Amendment, 'id' | 'ts'>

export interface EntriesQuery {
  /** Without it, the query covers all sessions. */
  session?: string
  /** Words and quoted phrases that a row must all contain, in any order: in its texts, its labels or its session's title. */
  q?: string
  decidedBy?: Decider
  outcome?: Outcome
  /** This keeps only the rows that have a finding. */
  risky?: boolean
  limit?: number
  cursor?: string
}

export interface EntriesPage {
  /** The newest row comes first. */
  entries: Row[]
  /** This continues the query with older rows. It is null on the last page. */
  cursor: string | null
}

export const EXPORT_FORMATS = ['csv', 'json'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** A page of rows as the text of an export. */
export interface ExportPage extends Pick<EntriesPage, 'cursor'> {
  text: string
  rows: number
}

export interface ModelStats extends Usage {
  model: string
  calls: number
  failures: number
  averageMs: number
}

/** What queries, statistics and exports leave out. */
export interface Omissions {
  /** The number of lines of the ledger that could not be read. */
  badLines: number
  /** The number of sessions that have reached `maxEntriesPerSession`, of which only the newest rows count. */
  sessionsAtRowLimit: number
  limits: Pick<Settings, 'maxEntriesPerSession' | 'retentionDays'>
}

export interface LedgerStats extends Omissions {
  total: number
  /** The number of requests that memory, a grant or the AI decided. */
  promptsSaved: number
  byDecider: Record<Decider, number>
  byAiSource: Partial<Record<AiSource, number>>
  /** Why the person was asked, for the requests that they answered. The most frequent reason comes first. */
  byWhy: { why: Why; count: number }[]
  /** The oldest bucket comes first, and empty ones are left out. `start` is in epoch milliseconds. */
  overTime: { bucketMs: number; buckets: { start: number; byDecider: Record<Decider, number> }[] }
  models: ModelStats[]
  /** This compares what the plugin would have done in watch mode with what the person did. */
  watch: { wouldHave: NonNullable<Row['wouldHave']>; allowed: number; rejected: number }[]
}
