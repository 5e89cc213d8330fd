import type { ChangeRef, ChangeState, FileSizes, FileTraits, LeftOut, NamedPath, NoSnapshot } from './changes.ts'
import type { ConflictInFile } from './conflicts.ts'
import type { Diff } from './diff.ts'
import { blockingObstacleOf, type PlannedRepository } from './git.ts'
import type { FileMove } from './moves.ts'

// A revert is an undo or a redo.

/** Chooses what to revert: one change, some turns or some hunks, and of those some or all files. */
export interface RevertSelection extends ChangeRef {
  /** This turn and the later ones. A redo puts back what rewinds took of them. */
  turn?: number
  /** No turn after this one. A redo then puts back what the latest undo took of these turns, by a rewind or not. */
  lastTurn?: number
  /** These hunks of the summary of `turn` alone, or without it of the session's. */
  hunks?: string[]
  /** With `redo`: what the undo that gave this id took. */
  undoId?: number
  /** Only these files or folders, each given by its `path` or its `name`. A repository is chosen like a file, as its `.git`. */
  paths?: string[]
  /** Not these files. */
  except?: string[]
  /** These `uncertain` files as well. Without it, the undo of one call takes those that its command names. */
  include?: string[]
  /** No ref and no index is moved. */
  filesOnly?: boolean
  /** An undo takes back all that is clean, and passes over the hunks, files and repositories that have a conflict. */
  partial?: boolean
  redo?: boolean
}

/** `POST /revert` and `POST /rewind`. */
export interface RevertRequest extends RevertSelection {
  /** Changes nothing, and answers as the real request would. */
  dryRun?: boolean
  /** The `planId` of a dry run. If the request would now do anything else, it is refused as `outdated`. */
  planId?: string
}

/** Why one file stands in the way of an undo or a redo. */
export type FileObstacle =
  /** Later edits overlap the call's lines, or a file that it created has changed. */
  | 'conflict'
  /** The file is gone. */
  | 'missing'
  /** The path now leads to another place, or to something that is not a file. */
  | 'moved'
  /** It was edited since, and is too large to merge. */
  | 'too-large'
  | 'unreadable'
  /** Its saved contents were removed to make room, ahead of those of the change's other files. */
  | 'expired'
  /** What the call wrote there could not be saved, so it cannot be redone. */
  | 'not-recorded'
  /** It is one end of a move or an only copy, and the other end does not go back with it. */
  | 'only-copy'

/** What an undo or a redo does to one file. */
export interface PlannedFile extends NamedPath, FileTraits {
  /** `merge` keeps later edits. `none`: it is already as it should be. `blocked`: see `obstacle`. */
  action: 'restore' | 'merge' | 'create' | 'remove' | 'none' | 'blocked'
  obstacle?: FileObstacle
  /** `before` is its size now, and `after` its size afterwards. */
  sizes: FileSizes
  /**
   * From the file as it is to the file as it will be; for a blocked file, what has happened to it since the call.
   * Only in a dry run or a refusal, for text, and for the first `listedFiles` files.
   */
  diff?: Diff
}

/** Why an undo or a redo changed nothing. */
export type RevertRefusal =
  | NoSnapshot
  | FileObstacle
  | 'already-undone'
  | 'not-undone'
  /** The request names a file that the chosen calls did not change, or chooses none. */
  | 'not-changed'
  /** Only `uncertain` files are left, and none was chosen. */
  | 'uncertain'
  /** The files have changed since the dry run that gave `planId`, or since the summary that gave `hunks`. */
  | 'outdated'
  /** The disk refused; `message` has the cause. */
  | 'failed'

export interface RevertDone {
  ok: true
  dryRun?: true
  /** `merged` kept later edits in some file; `removed` only removed files. */
  how: 'restored' | 'merged' | 'removed'
  files: PlannedFile[]
  /** The files that stay as they are: uncertain ones that were not chosen, and blocked ones that do not stop the rest. */
  skipped: PlannedFile[]
  repositories: PlannedRepository[]
  /** The hunks that stay as they are, and why. */
  conflicts: ConflictInFile[]
  /** By `path`, the files that only go together, since a call moved one to the other. */
  ties: FileMove[]
  /** How many of its calls had been approved. Their undo counts as a No, and their redo takes that back. */
  approvedCalls: number
  /** The names of the manifests and lockfiles among `files`. What was installed from them stays as it is. */
  manifests: string[]
  /** The ids of the changes that it covers. */
  changeIds: string[]
  /** What those changes left out, and so stays as it is. */
  leftOut: LeftOut[]
  planId: string
  /** For an undo that was carried out: the id with which exactly this is redone. */
  undoId?: number
  /** For a request that names one change: where that stands afterwards. */
  change?: ChangeState
  /** The files were changed, but something after that failed, such as the notice to the agent. */
  warning?: string
}

export interface RevertRefused {
  ok: false
  /** For blocked files, the obstacle of the first. For a blocked repository it is `conflict`, and `message` says why. */
  reason: RevertRefusal
  /** Every chosen file, the blocked ones first. Absent when the refusal is not about a file. */
  files?: PlannedFile[]
  /** The files that would stay as they are in any case. */
  skipped?: PlannedFile[]
  repositories?: PlannedRepository[]
  /** The hunks that are in the way, and why. */
  conflicts?: ConflictInFile[]
  ties?: FileMove[]
  /** The ids of the changes that it would have covered. */
  changeIds?: string[]
  message?: string
}

export type RevertReply = RevertDone | RevertRefused

/** `POST /revert/ask-agent` and `POST /comments`, which start a turn. */
export type AskAgentReply = { ok: true } | { ok: false; reason: NoSnapshot | 'no-agent'; message?: string }

/** Whether only refs or the index stand in the way, so that the same request with `filesOnly` may go through. */
export function canGoOnWithFilesAlone({ files = [], repositories }: RevertRefused): boolean {
  if (!blockingObstacleOf(repositories)) return false
  return files.some(({ action }) => action !== 'none') && files.every(({ action }) => action !== 'blocked')
}
