import { toolKindOf } from '../operation.ts'
import type { Row } from '../row.ts'
import type { Diff, Withheld } from './diff.ts'
import type { ChangedRepository } from './git.ts'
import type { LeftOutReason, SkipReason } from './saving.ts'

// What the routes say of changes. Every path and text in a reply is masked.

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

export interface UndoEvent {
  action: 'undo' | 'redo'
  ts: number
  /** Whether later edits were kept, as opposed to the saved bytes being put back. */
  merged: boolean
}

/** Whether a change can be undone, and whether it is. */
export interface ChangeState {
  /** The row's id, for a call that asked. */
  id: string
  callId?: string
  /** The first of its files. */
  path: string
  /** Whether all its files and repositories are undone. */
  undone: boolean
  /** Oldest first. */
  history: UndoEvent[]
  /** Absent when the change can be shown and undone. */
  noSnapshot?: NoSnapshot
}

/** Sizes in bytes; null when the file did not exist. */
export interface FileSizes {
  before: number | null
  after: number | null
}

export interface NamedPath {
  /** Absolute. */
  path: string
  /** Relative to the workspace, with forward slashes. Absolute for a path outside it. */
  name: string
}

/** One call, as a hunk or a conflict names it. `id` is its change's. */
export interface CallName {
  id: string
  toolName: string
  summary: string
  turn?: number
}

export interface LeftOut extends NamedPath {
  reason: LeftOutReason
}

/** What is said of a path wherever a change or an undo lists it. A folder's `path` and `name` end in a slash. */
export interface FileTraits {
  /** Git ignores it. A conflict in such a file does not stop the undo of the others. */
  ignored?: true
  /** The user may have made this change, so an undo leaves it alone unless it is chosen. */
  uncertain?: true
  folder?: true
  /** Present when the permissions differ between the two sides. */
  modes?: { before: number; after: number }
  /** Nothing but the permissions differs. */
  sameContents?: true
  /** The two ends of a move name each other. They are undone and redone together. */
  movedFrom?: NamedPath
  movedTo?: NamedPath
}

/** Leaves out the place that a file was moved from, so that a list shows each move once. */
export function withMovesOnce<File extends NamedPath & FileTraits>(files: File[]): File[] {
  const listed = new Set(files.map(({ path }) => path))
  return files.filter(({ movedTo }) => !movedTo || !listed.has(movedTo.path))
}

export interface ChangedFile extends NamedPath, FileTraits {
  /** What the call did to it. */
  status: 'created' | 'modified' | 'deleted'
  sizes: FileSizes
  /** It is or was a symbolic link. Its diff shows the link's target as its text. */
  link?: true
  /** Whether the call set or cleared the run bit. Absent when it did neither. */
  executable?: boolean
  undone: boolean
}

/** One call that changed files, refs or an index. */
export interface Change extends ChangeState {
  ts: number
  toolName: string
  /** The start of the command or the code; for a file tool, its paths. */
  summary: string
  workspace: string
  /** Whether it has a row in the ledger. */
  asked: boolean
  /** The session of the subagent that made the call. */
  subagent?: string
  /** At most `listedFiles` of `fileCount`, unless the request named this change. */
  files: ChangedFile[]
  fileCount: number
  undoneCount: number
  /** How many moves it made. Each is two of its files. */
  movedCount: number
  /** How many undos of its files and repositories are in force, including those of single hunks. */
  undoCount: number
  repositories: ChangedRepository[]
  /** How many files and repositories are still to undo, without the uncertain ones and those that an undo has passed over. */
  openCount: number
  /** How many of the files git ignores. They are listed last. */
  ignoredCount: number
  /** How many files it deleted, or overwrote by discarding changes. Moved files and build output do not count. */
  destroyed: number
  /** What it changed, or may have, without a saved copy: at most `listedFiles` of `leftOutCount`. */
  leftOut: LeftOut[]
  leftOutCount: number
  /** Present when only the paths that the call names were watched. */
  workspaceGap?: SkipReason
  /** In a change that 0.2.0 saved: the call moved `HEAD`, which undo does not move back. Each side is a branch with a short commit id. */
  headMoved?: { from: string; to: string }
  /** It ran in the background, or the host stopped during it, so some of its files may be `uncertain`. */
  ended?: 'background' | 'interrupted'
  /** Its saved contents were removed to make room. */
  expired?: true
}

export const isAnyUndone = ({ undoCount }: Change): boolean => undoCount > 0

export const hasAnyToUndo = ({ undoneCount, fileCount, repositories }: Change): boolean =>
  undoneCount < fileCount || repositories.some(({ undone }) => !undone)

export interface ChangesOfTurn {
  /** The host's number. A subagent's calls stand under its parent's turn. Absent for changes saved by version 0.1.0. */
  turn?: number
  /** The start of the message with which the person began it. */
  prompt?: string
  /** Oldest first. */
  calls: Change[]
  /** Whether a rewind to this turn is in force, so that `POST /rewind` with `redo` has something to put back. */
  rewound?: true
}

/** The calls of some turns in the order in which they ended. A subagent's call can end after a later turn's. */
export function callsIn(turns: ChangesOfTurn[]): Change[] {
  return turns.flatMap(({ calls }) => calls).sort((a, b) => a.ts - b.ts)
}

/** Names a change. A model may use a `callId` twice, and then it means the newest; a row's `id` is exact and wins. */
export interface ChangeRef {
  session: string
  id?: string
  callId?: string
}

export const namesChange = ({ id, callId }: ChangeRef): boolean => id !== undefined || callId !== undefined

/** `GET /checkpoints`. With `id` or `callId` the reply holds that change alone, with all its files. */
export interface CheckpointsRequest extends ChangeRef {
  /** Only this many of the newest turns. */
  turns?: number
}

export interface CheckpointsReply {
  /** Oldest first. */
  turns: ChangesOfTurn[]
  /** How many of the session's records cannot be read, and so are not listed. */
  damagedRecords?: number
}

/**
 * `GET /changes?session=`: the changes of the calls that asked. A `stale` frame for `changes` says when to refetch it.
 * A row for which `changesFile` holds and that is not listed is `not-recorded`, or is being written right now.
 */
export interface ChangesReply {
  changes: ChangeState[]
}

/** `GET /diff`. `path` chooses one of the change's files, the first by default. `reveal=1` leaves secrets unmasked. */
export interface DiffRequest extends ChangeRef {
  path?: string
  reveal?: boolean
}

export type DiffReply =
  { ok: true; diff: Diff; change: ChangeState } | { ok: false; reason: NoSnapshot; path?: string; sizes?: FileSizes }
