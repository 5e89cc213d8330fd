import type { AiSource, Decider, Outcome, Row, Usage } from './row.ts'

export interface EntriesQuery {
  /** Absent means all sessions. */
  session?: string
  /** Plain text, looked for in the tool, arguments, reason, path and the AI's advice. */
  q?: string
  decidedBy?: Decider
  outcome?: Outcome
  /** Only rows with a finding. */
  risky?: boolean
  limit?: number
  cursor?: string
}

export interface EntriesPage {
  /** Newest first. */
  entries: Row[]
  /** Continues with older rows; null on the last page. */
  cursor: string | null
}

export interface ModelStats extends Usage {
  model: string
  calls: number
  failures: number
  averageMs: number
}

export interface LedgerStats {
  total: number
  /** Requests that memory or the AI decided. */
  promptsSaved: number
  byDecider: Record<Decider, number>
  byAiSource: Partial<Record<AiSource, number>>
  /** Oldest first, without empty buckets. `start` is in epoch milliseconds. */
  overTime: { bucketMs: number; buckets: { start: number; byDecider: Record<Decider, number> }[] }
  models: ModelStats[]
  /** Watch mode: what the chain would have done, against what the person did. */
  watch: { wouldHave: NonNullable<Row['wouldHave']>; allowed: number; rejected: number }[]
  /** Lines of the journal that could not be read. */
  badLines: number
}
