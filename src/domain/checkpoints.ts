import type { ChangeRef, ChangeState, Diff, FileSizes, NoSnapshot, UndoEvent } from './changes.ts'

// What the routes for checkpoints send and take. Every path and text in a reply is masked.

const MB = 1024 * 1024

export const CHECKPOINT_LIMITS = {
  /** The largest file that is saved with the workspace or for a file tool, and the largest that is merged. */
  fileBytes: 10 * MB,
  workspaceFiles: 200_000,
  /** An ignored folder with more than this is not saved with the workspace. */
  ignoredFolderFiles: 2000,
  ignoredFolderBytes: 50 * MB,
  /** For the paths that one call names, again for the files that it creates, and again for a workspace's ignored files. */
  callBytes: 200 * MB,
  callFiles: 20_000,
  /** How long a call waits for the workspace to be saved. */
  waitMs: 3000,
  /** How many files of one change a list holds. */
  listedFiles: 200,
}

/** Why a path was not saved. Undo never touches such a path. */
export const LEFT_OUT_REASONS = [
  'credentials',
  'too-large',
  /** Dependencies or a cache that a tool restores, such as `node_modules`. */
  'rebuildable',
  /** An ignored folder such as `dist`, which is saved only for a call that names it. */
  'build-output',
  /** It is, or is in, a folder with more ignored files than are saved with the workspace. */
  'large-folder',
  /** A `.git` folder. */
  'repository',
  /** The call named or created more than `callBytes` or `callFiles`. */
  'over-limit',
  /** It existed before the call, in a place that was not saved. */
  'ignored',
  /** It could not be read, or is a socket, a pipe or a device. */
  'unreadable',
  /** Its saved copy is missing or damaged. */
  'damaged',
] as const
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number]

/** Whether a tool fills such a folder again, so that to delete it loses nothing. */
export const isRemadeByTool = (reason: LeftOutReason): boolean => reason === 'rebuildable' || reason === 'build-output'

/** Why a workspace as a whole was not saved. The paths that a call names are saved all the same. */
export const WORKSPACE_GAPS = [
  'no-git',
  'home-folder',
  'too-many-files',
  /** It would take more than half of `checkpointMaxMb`. */
  'too-large',
  /** It was not ready within `waitMs`. */
  'slow',
  'failed',
] as const
export type WorkspaceGap = (typeof WORKSPACE_GAPS)[number]

export interface NamedPath {
  /** Absolute. */
  path: string
  /** Relative to the workspace, with forward slashes. Absolute for a path outside it. */
  name: string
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

/** One call that changed files. */
export interface Checkpoint {
  /** The row's id, for a call that asked. */
  id: string
  callId?: string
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
  /** How many files are still to undo, without the uncertain ones, and the ignored ones that an undo has passed over. */
  openCount: number
  /** How many of the files git ignores. They are listed last. */
  ignoredCount: number
  /** How many files it deleted, or overwrote by discarding changes. Moved files and build output do not count. */
  destroyed: number
  /** What it changed, or may have, without a saved copy: at most `listedFiles` of `leftOutCount`. */
  leftOut: LeftOut[]
  leftOutCount: number
  /** Present when only the paths that the call names were watched. */
  workspaceGap?: WorkspaceGap
  /** The call moved `HEAD`, which undo does not move back. Each side is a branch with a short commit id. */
  headMoved?: { from: string; to: string }
  /** It ran in the background, or the host stopped during it, so some of its files may be `uncertain`. */
  ended?: 'background' | 'interrupted'
  /** Its saved contents were removed to make room. */
  expired?: true
  /** Oldest first. */
  history: UndoEvent[]
}

export interface CheckpointTurn {
  /** The host's number. A subagent's calls stand under its parent's turn. Absent for changes saved by version 0.1.0. */
  turn?: number
  /** Oldest first. */
  calls: Checkpoint[]
  /** Whether a rewind to this turn is in force, so that `POST /rewind` with `redo` has something to put back. */
  rewound?: true
}

export interface CheckpointSpace {
  usedBytes: number
  maxBytes: number
}

/** `GET /checkpoints`. With `id` or `callId` the reply holds that change alone, with all its files. */
export interface CheckpointsRequest extends ChangeRef {
  /** Only this many of the newest turns. */
  turns?: number
}

export interface CheckpointsReply {
  /** Oldest first. */
  turns: CheckpointTurn[]
  /** How many of the session's records cannot be read, and so are not listed. */
  damagedRecords?: number
}

interface RevertOptions {
  redo?: boolean
  /** Changes nothing, and answers as the real request would. */
  dryRun?: boolean
  /** Only these files, each given by its `path` or its `name`. */
  paths?: string[]
  /** Not these files. */
  except?: string[]
  /** These `uncertain` files as well. Without it, the undo of one call takes those that its command names. */
  include?: string[]
  /** The `planId` of a dry run. If the request would now do anything else, it is refused as `outdated`. */
  planId?: string
}

/** `POST /revert`. */
export interface RevertRequest extends ChangeRef, RevertOptions {}

/** `POST /rewind`: undoes `turn` and the later ones. With `redo` it puts back what the last such rewind took. */
export interface RewindRequest extends RevertOptions {
  session: string
  turn: number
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
  /** The call moved a file here, which cannot go back to where it was. */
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
  /** Only `uncertain` files are left, and none was chosen. */
  | 'uncertain'
  /** The files have changed since the dry run that gave `planId`. */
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
  /** The ids of the changes that it covers. */
  changeIds: string[]
  /** What those changes left out, and so stays as it is. */
  leftOut: LeftOut[]
  planId: string
  /** The files were changed, but something after that failed, such as the notice to the agent. */
  warning?: string
}

export interface RevertRefused {
  ok: false
  /** For blocked files, the obstacle of the first. */
  reason: RevertRefusal
  /** Every chosen file, the blocked ones first. Absent when the refusal is not about a file. */
  files?: PlannedFile[]
  /** The files that would stay as they are in any case. */
  skipped?: PlannedFile[]
  /** The `diff` of the first blocked file. */
  conflict?: Diff
  message?: string
}

export type RevertReply = (RevertDone & { change: ChangeState }) | RevertRefused
export type RewindReply = RevertDone | RevertRefused

/** Why what a call deletes or overwrites could not be brought back. */
export type Unrecoverable =
  | LeftOutReason
  | WorkspaceGap
  /** A target is not known before the call runs, or is no file: a stash, a branch, a container. */
  | 'unknown-target'
  | 'checkpoints-off'

/** What a call would delete, discard or overwrite. */
export interface Stake {
  /** A few of the files, those with uncommitted changes first, each as a `NamedPath` name. */
  names: string[]
  fileCount: number
  bytes: number
  /** Counting stopped at a limit, so `fileCount` and `bytes` are lower bounds. */
  atLeast?: true
  /** How many of the files are changed, new or ignored. Absent when they are in no repository that could be read. */
  uncommitted?: number
  /** Folders that a tool fills again. They are neither counted nor saved. */
  rebuildable: string[]
  recoverable: boolean
  /** Present unless `recoverable`. `name` is the first path that it applies to. */
  whyNot?: { reason: Unrecoverable; name?: string }
}

/** The calls of some turns in the order in which they ended. A subagent's call can end after a later turn's. */
export function callsIn(turns: CheckpointTurn[]): Checkpoint[] {
  return turns.flatMap(({ calls }) => calls).sort((a, b) => a.ts - b.ts)
}
