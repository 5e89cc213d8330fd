// What a checkpoint holds, and why it may leave something out.

export const MB = 1024 * 1024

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
  /** How long a call waits for work that its own protection does not depend on, such as the record of the call before. */
  waitMs: 3000,
  /** How many files of one change a list holds. */
  listedFiles: 200,
}

/** After this long the person may have edited, so a scan no longer stands for the workspace as it is. */
const SCAN_AGE_MS = 1000

export const isScanFresh = (endedAt: number): boolean => Math.abs(Date.now() - endedAt) < SCAN_AGE_MS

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
export const SKIP_REASONS = [
  'no-git',
  'home-folder',
  'too-many-files',
  /** It would take more than half of `checkpointMaxMb`. */
  'too-large',
  /** The call did not wait until it was saved. */
  'slow',
  'failed',
] as const
export type SkipReason = (typeof SKIP_REASONS)[number]

export interface CheckpointSpace {
  usedBytes: number
  maxBytes: number
}

/** Why what a call deletes or overwrites could not be brought back. */
export type Unrecoverable =
  | LeftOutReason
  | SkipReason
  /** A target is not known before the call runs, or is nothing that we save, such as a container. */
  | 'unknown-target'
  /** It drops commits or staged contents in a repository other than the workspace's and those inside it. */
  | 'other-repository'
  /** It drops commits in the middle of a merge or a rebase, where an undo moves no ref. */
  | 'git-in-progress'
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

/** A call that has been waiting for its workspace's checkpoint for long enough to be noticed. */
export interface HeldCall {
  id: string
  /** The start of its command, masked. */
  summary: string
  since: number
}

/** `GET /saving?session=`. `POST /saving/skip { id }` lets a waiting call go on. */
export interface SavingReply {
  waiting: HeldCall[]
  /** Commands have run without the workspace's checkpoint, the last in `turn`. It goes when one in a later turn has that. */
  unsaved?: { reason: SkipReason; since: number; turn?: number }
}
