import type { Row } from './row.ts'

export const SNAPSHOT_BYTES = 256 * 1024
export const SNAPSHOTS_PER_SESSION = 64

/** The tools whose approved calls leave a snapshot. */
export const SNAPSHOT_TOOLS: readonly string[] = ['write', 'edit']

/** Why a file's contents are neither kept nor shown. */
export const WITHHELD = ['too-large', 'binary', 'credentials', 'unreadable'] as const
export type Withheld = (typeof WITHHELD)[number]

/** Why a row has no snapshot. */
export type NoSnapshot =
  | Withheld
  /** The call was approved, and then failed or never ran. */
  | 'not-applied'
  /** It is no longer among the session's newest `SNAPSHOTS_PER_SESSION`. */
  | 'expired'
  /** Nothing was saved: the disk failed, the host stopped first, or the row is no approved write or edit. */
  | 'not-recorded'

export const changesFile = (row: Pick<Row, 'toolName' | 'outcome'>): boolean =>
  row.outcome === 'allowed-once' && SNAPSHOT_TOOLS.includes(row.toolName)

/** `oldLine` and `newLine` count from 1. `text` has no line break, and is redacted. */
export interface DiffLine {
  kind: 'context' | 'add' | 'remove'
  oldLine?: number
  newLine?: number
  text: string
  /** The last line of a file that does not end in a line break. */
  noNewline?: true
}

export interface Hunk {
  oldStart: number
  oldLines: number
  newStart: number
  newLines: number
  lines: DiffLine[]
}

export interface Diff {
  /** Absolute. */
  path: string
  created: boolean
  added: number
  removed: number
  /** Empty when the contents are the same. */
  hunks: Hunk[]
  /** Set when the change also converts the file's line breaks, which the hunks leave out. */
  lineBreaks?: 'to-lf' | 'to-crlf'
}

export interface UndoEvent {
  action: 'undo' | 'redo'
  ts: number
  /** Whether later edits were kept, as opposed to the saved bytes being put back. */
  merged: boolean
}

/** Where a row's change stands. */
export interface ChangeState {
  /** The row's. */
  id: string
  callId?: string
  path: string
  undone: boolean
  /** Oldest first. */
  history: UndoEvent[]
  /** Absent when the change can be shown and undone. */
  noSnapshot?: NoSnapshot
}

/**
 * `GET /changes?session=`, which reads no snapshot; a `stale` frame for `changes` says when to fetch it again.
 * A row for which `changesFile` holds and that is not listed is `not-recorded`, or is being written right now.
 */
export interface ChangesReply {
  changes: ChangeState[]
}

/** Names a change. A model may use a `callId` twice, and then it means the newest; a row's `id` is exact and wins. */
export interface ChangeRef {
  session: string
  id?: string
  callId?: string
}

/** Sizes in bytes; null when the file did not exist. */
export interface FileSizes {
  before: number | null
  after: number | null
}

/** `GET /diff?session=&callId=&id=`. */
export type DiffReply =
  { ok: true; diff: Diff; change: ChangeState } | { ok: false; reason: NoSnapshot; path?: string; sizes?: FileSizes }

/** The change that a waiting write or edit is about to make. `no-match`: the edit's old text is absent or ambiguous. */
export type PendingDiff = { ok: true; diff: Diff } | { ok: false; reason: Withheld | 'no-match'; path: string }

/** `POST /revert`. */
export interface RevertRequest extends ChangeRef {
  redo?: boolean
}

/** Why an undo or a redo changed nothing. */
export type RevertRefusal =
  | NoSnapshot
  /** Later edits overlap the call's lines, or the file that it created has changed. */
  | 'conflict'
  /** The file is gone. */
  | 'missing'
  /** The path now leads to another place, or to something that is not a file. */
  | 'moved'
  | 'already-undone'
  | 'not-undone'
  /** The disk refused; `message` has the cause. */
  | 'failed'

export type RevertReply =
  | {
      ok: true
      /** `merged` kept later edits; `removed` undid a creation. */
      how: 'restored' | 'merged' | 'removed'
      change: ChangeState
      /** The file was changed, but something after that failed, such as the record. */
      warning?: string
    }
  | {
      ok: false
      reason: RevertRefusal
      /** What has happened to the file since, in the way of this undo or redo. Absent when it cannot be shown. */
      conflict?: Diff
      message?: string
    }

/** `POST /revert/ask-agent`, with a `RevertRequest`: starts a turn that asks the agent to resolve a conflict. */
export type AskAgentReply = { ok: true } | { ok: false; reason: NoSnapshot | 'no-agent'; message?: string }
