import { toolKindOf } from './operation.ts'
import type { Row } from './row.ts'

/** Why a file's contents are neither kept nor shown. */
export const WITHHELD = ['too-large', 'binary', 'credentials', 'unreadable'] as const
export type Withheld = (typeof WITHHELD)[number]

/** Why a change cannot be shown or undone. */
export type NoSnapshot =
  | Withheld
  /** The call was approved, and then failed or never ran. */
  | 'not-applied'
  /** The call changed nothing. For an undo or a redo: every chosen file is already as it would leave it. */
  | 'unchanged'
  /** Its saved contents were removed to make room. */
  | 'expired'
  /** Its saved contents or its record cannot be read. */
  | 'damaged'
  /** Nothing was saved: the disk failed, or the call changed no file that is watched. */
  | 'not-recorded'

/** Whether the row is an allowed call of a file tool, which always has a change. */
export const changesFile = (row: Pick<Row, 'toolName' | 'outcome'>): boolean =>
  row.outcome === 'allowed-once' && toolKindOf(row.toolName) === 'file-change'

/** `oldLine` and `newLine` count from 1. `text` has no line break, and is redacted. */
export interface DiffLine {
  kind: 'context' | 'add' | 'remove'
  oldLine?: number
  newLine?: number
  text: string
  /** The last line of a file that does not end in a line break. */
  noNewline?: true
  /** An added or removed line whose masked value is not on the other side, although the masks look the same. */
  maskedValueChanged?: true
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
  deleted?: true
  /** Some line has a masked part, which a request with `reveal` shows. */
  masked?: true
  /** The hunks stop early, since the change is very long. `added` and `removed` count all of it. */
  cut?: true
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
  /** The first of its files. */
  path: string
  /** Whether all its files are undone. */
  undone: boolean
  /** Oldest first. */
  history: UndoEvent[]
  /** Absent when the change can be shown and undone. */
  noSnapshot?: NoSnapshot
}

/**
 * `GET /changes?session=`: the changes of the calls that asked. A `stale` frame for `changes` says when to refetch it.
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

/** `GET /diff`. `path` chooses one of the change's files, the first by default. `reveal=1` leaves secrets unmasked. */
export interface DiffRequest extends ChangeRef {
  path?: string
  reveal?: boolean
}

export type DiffReply =
  { ok: true; diff: Diff; change: ChangeState } | { ok: false; reason: NoSnapshot; path?: string; sizes?: FileSizes }

/** The change that a waiting file tool is about to make to one file. `no-match`: the old text is absent or ambiguous. */
export type PendingDiff = { ok: true; diff: Diff } | { ok: false; reason: Withheld | 'no-match'; path: string }

/** `POST /revert/ask-agent`, with a `RevertRequest`: starts a turn that asks the agent to resolve a conflict. */
export type AskAgentReply = { ok: true } | { ok: false; reason: NoSnapshot | 'no-agent'; message?: string }
