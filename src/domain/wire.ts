import type { ApprovalState, Lane } from './approval.ts'
import type { PendingDiff } from './changes.ts'
import type { Language, Localized } from './language.ts'
import type { LedgerStats } from './ledger.ts'
import type { AiSource, Row } from './row.ts'
import type { SettingChange } from './settings/layers.ts'
import type { Settings, SettingsLayer } from './settings/schema.ts'

/** Routes answer with JSON, and with `{ error }` when they fail. */
export const API_PATH = '/api/review-hub'

/** An approval that is not decided yet. Its row will have the same `id`. */
export interface LiveApproval extends Omit<Row, 'ts' | 'outcome' | 'decidedBy' | 'decisionMs' | 'aiSource'> {
  state: ApprovalState
  startedAt: number
  aiSource?: AiSource
}

/** `GET /pending?session=`, where `argsText` is uncapped. `POST /skip { id }` ends a running review. */
export interface PendingReply {
  /** `diff` comes with a write or an edit. */
  pending: (LiveApproval & { diff?: PendingDiff })[]
}

/** A recorded change of settings, made through a route or found in the file. */
export interface SettingsEvent {
  id: string
  ts: number
  /** Present for a session's override. */
  sessionId?: string
  changes: SettingChange[]
}

/** `GET` and `POST /config?session=`. */
export interface ConfigReply {
  /** What holds, after all layers. */
  settings: Settings
  saved: SettingsLayer
  /** Empty without `session`. */
  overrides: SettingsLayer
  /** The latest changes, newest first. */
  history: SettingsEvent[]
}

/** `GET /models?session=`. */
export interface ModelsReply {
  providers: { id: string; name: string; models: { id: string; name: string }[] }[]
  /** The lanes that would review now; null when none can be told. */
  lane: Lane | null
  delegateLane: Lane | null
}

export interface RememberedOperation {
  identity: string
  toolName: string
  summary: string
  count: number
  /** A standing No, which only the person's approval lifts. */
  refused: boolean
  ts: number
}

export interface RememberedFile {
  /** Names the file in a `MemoryAction`. */
  key: string
  path: string
  /** Approvals by sandbox mode. */
  counts: Record<string, number>
  /** Whether file pass is switched on for this one file. */
  pass: boolean
}

/** `GET /memory?session=`, and the reply to a `POST` of a `MemoryAction`. */
export interface MemoryReply {
  threshold: number
  operations: RememberedOperation[]
  files: RememberedFile[]
  /** Unreadable lines. While there are any, every request goes to the person; forgetting everything mends it. */
  badLines: number
}

export type MemoryAction = { session: string } & (
  | { action: 'forget'; identity: string }
  | { action: 'forget-file'; key: string }
  | { action: 'forget-all' }
  /** `path` is a row's `filePath`. */
  | { action: 'file-pass'; path: string; on: boolean }
  /** "Ask me next time", for a row's operation. */
  | { action: 'ask'; identity: string; toolName: string; summary: string }
)

export interface BudgetStatus {
  sessionId: string
  limit: number
  windowMs: number
  left: number
  /** When each call in the window began. */
  spentAt: number[]
}

export interface BreakerStatus {
  lane: string
  state: 'closed' | 'open' | 'half-open'
  /** Failures in a row. */
  failures: number
  /** When an open breaker lets one call try again. */
  retryAt?: number
}

export interface PoolStatus {
  name: string
  threads: number
  queued: number
  completed: number
  /** The cause, when the last task failed. */
  error?: string
}

/** `GET /runtime?session=`. `POST /breaker/reset { lane }` closes a breaker. */
export interface RuntimeReply {
  /** By the host's clock, which the browser's may not match. */
  now: number
  workers: PoolStatus[]
  /** That of `session` first, then every other with a call in its window. */
  budgets: BudgetStatus[]
  breakers: BreakerStatus[]
}

/** `GET /stats?session=`. */
export interface StatsReply extends LedgerStats {
  cacheSize: number
  budgets: BudgetStatus[]
  breakers: BreakerStatus[]
}

/** Something that the user should know, and what to do about it. */
export interface Problem {
  id: string
  /** `error`: requests that could pass are reaching the person. */
  severity: 'error' | 'warning'
  message: Localized
  advice: Localized
}

export interface Answerer {
  name: string
  position: 'ahead' | 'behind'
  /** Whether its answers count as a person's. */
  human: boolean
}

/** `GET /health`. */
export interface Health {
  ok: boolean
  version: string
  storage: { path: string; writable: boolean }
  workers: PoolStatus[]
  breakers: BreakerStatus[]
  answerers: Answerer[]
  /** The parts of the host that the plugin uses, and whether each was found. */
  features: Record<string, boolean>
  problems: Problem[]
}

/** One `data:` line of `GET /stream?session=`. */
export type Frame =
  /** Always first. `POST /language { language }` corrects `language`, which the reviewer answers in. */
  | { type: 'hello'; approvals: LiveApproval[]; language: Language }
  | { type: 'approval'; approval: LiveApproval }
  /** Ends the live approval of the same `id`. */
  | { type: 'row'; row: Row }
  | { type: 'settings'; event: SettingsEvent }
  /** Something that the panel may have fetched is out of date. */
  | { type: 'stale'; what: 'memory' | 'entries' | 'changes' | 'health'; sessionId?: string }
