import type { ApprovalState, ModelRef } from './approval.ts'
import type { PendingDiff } from './checkpoints/diff.ts'
import type { RefAtStake } from './checkpoints/git.ts'
import type { CheckpointSpace, Stake } from './checkpoints/saving.ts'
import type { Offer } from './grants.ts'
import type { Language, Localized } from './language.ts'
import type { LedgerStats } from './ledger.ts'
import type { EvidenceLimits } from './review/evidence.ts'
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
  /** The id of the offer that the person has chosen for it. */
  chosenOffer?: string
  /** Its `why` has ceased to hold while it waited, as after Resume. */
  isReasonGone?: true
}

/** An undecided approval with all that helps to decide it. Its `argsText` is not cut. */
export interface PendingApproval extends LiveApproval {
  /** The grants that the person may choose, most useful first. There are none until the person is asked. */
  offers: Offer[]
  /** A grant that was given while it waited, in any session, covers it. */
  isGrantedNow?: true
  /** What a deletion or a discard would destroy. */
  stake?: Stake
  /** The commits that a reset, a deleted branch, a dropped stash or a force push would take away. */
  refsAtStake?: RefAtStake[]
  /** What a file tool would do to each of its files. */
  diffs?: PendingDiff[]
  /** A part of the arguments or of the reason is masked or left out. */
  masked?: true
  /** The real texts, for the one approval that `reveal` names. Its diffs are then unmasked as well. */
  revealed?: { argsText: string; reason: string }
}

/** `GET /pending?session=&reveal=`. */
export interface PendingReply {
  pending: PendingApproval[]
}

/** The reply to `POST /skip { id }`, `POST /note { approval, text }` and `POST /grants { approval, offer }`. */
export type ApprovalActionReply = { ok: true } | { ok: false; reason: string }

/** A recorded change of settings, made through a route or found in the file. */
export interface SettingsEvent {
  id: string
  ts: number
  /** Present for a session's override. */
  sessionId?: string
  changes: SettingChange[]
  /** The person made it by typing `/review`, so it is no news to them. */
  byCommand?: true
}

/** `GET` and `POST /config?session=`. */
export interface ConfigReply {
  /** The settings in force, with every layer applied. */
  settings: Settings
  saved: SettingsLayer
  /** The session's own values. It is empty when no session is given. */
  overrides: SettingsLayer
  /** Each is present if the user has set it in any layer, and it then holds at every level of evidence. */
  explicit: Pick<SettingsLayer, 'summaryChars' | 'contextTurns'>
  /** The latest changes, newest first. */
  history: SettingsEvent[]
}

/** `GET /models?session=`. */
export interface ModelsReply {
  providers: { id: string; name: string; models: { id: string; name: string }[] }[]
  /** The models that would review now. Each is null when neither the settings nor the host name one. */
  lane: ModelRef | null
  delegateLane: ModelRef | null
  /** What the everyday reviewer would be sent now. */
  evidence: EvidenceLimits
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
  /** The number of unreadable lines. While there are any, every request goes to the person, until `forget-all` removes them. */
  badLines: number
}

export type MemoryAction = { session: string } & (
  | { action: 'forget'; identity: string }
  | { action: 'forget-file'; key: string }
  | { action: 'forget-all' }
  /** `key` and `path` are those of one of a row's `files`. Without `key`, the path must name one file. */
  | { action: 'file-pass'; key?: string; path: string; on: boolean }
  /** "Ask me next time", for a row's operation. `aiReason` is the model's reason for refusing it. */
  | { action: 'ask'; identity: string; toolName: string; summary: string; aiReason?: string }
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
  /** Why the last call failed, masked. */
  cause?: string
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
  /** The time by the host's clock, which the browser's may not match. */
  now: number
  workers: PoolStatus[]
  /** The given session's budget comes first, followed by those of other sessions that have used some of theirs. */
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
  /** An `error` means that requests which could pass are reaching the person. */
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
  checkpoints?: CheckpointSpace
}

/** One `data:` line of `GET /stream?session=`. */
export type Frame =
  /** This frame always comes first. `language` is the one that the reviewer answers in, and `POST /language` changes it. */
  | { type: 'hello'; approvals: LiveApproval[]; language: Language }
  | { type: 'approval'; approval: LiveApproval }
  /** Ends the live approval of the same `id`. */
  | { type: 'row'; row: Row }
  | { type: 'settings'; event: SettingsEvent }
  /** Something that the panel may have fetched is out of date. */
  | { type: 'stale'; what: 'memory' | 'entries' | 'changes' | 'saving' | 'health'; sessionId?: string }
