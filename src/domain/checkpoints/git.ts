import * as v from 'valibot'

// What the routes say of a repository's refs and index. Every name and subject in a reply is masked.

export const HEAD = 'HEAD'
export const STASH = 'refs/stash'
export const BRANCHES = 'refs/heads/'
export const TAGS = 'refs/tags/'
export const REMOTES = 'refs/remotes/'

/** How many commits, files and refs each list names. Its count covers them all. */
export const LISTED_IN_GIT = { commits: 10, files: 10, refs: 20 }

/** The git commands that can stop halfway, as at a conflict. */
export const STOPPING_COMMANDS = ['rebase', 'am', 'merge', 'cherry-pick', 'revert'] as const
export type StoppingCommand = (typeof STOPPING_COMMANDS)[number]

const CommitListSchema = v.object({
  count: v.number(),
  /** The newest first. A stash's subject is its message. */
  listed: v.array(v.object({ id: v.string(), subject: v.string() })),
})
export type CommitList = v.InferOutput<typeof CommitListSchema>

const RefChangeSchema = v.object({
  /** `HEAD`, or a full name such as `refs/heads/main`, `refs/tags/v1` or `refs/stash`. */
  ref: v.string(),
  /** A full id, or for `HEAD` a branch's full name. It is null when the ref does not exist. */
  before: v.nullable(v.string()),
  after: v.nullable(v.string()),
  /** For a ref that is created or deleted, these are the commits that no other branch or tag has. */
  added: CommitListSchema,
  removed: CommitListSchema,
  /** One commit has taken the place of another with the same parents. */
  amended: v.optional(v.literal(true)),
  /** In a preview: how many of the removed commits a remote has, as far as is known here, and on which branch. */
  pushed: v.optional(v.object({ count: v.number(), to: v.string() })),
})
export type RefChange = v.InferOutput<typeof RefChangeSchema>

const NameListSchema = v.object({ count: v.number(), listed: v.array(v.string()) })
export type NameList = v.InferOutput<typeof NameListSchema>

const commandOrNone = v.optional(v.picklist(STOPPING_COMMANDS))

/** What a call did to a repository, or what an undo or a redo does to it. */
export const GitEffectsSchema = v.object({
  refs: v.array(RefChangeSchema),
  refCount: v.number(),
  /** The files whose staged version changes. It is absent when that only follows from another commit being checked out. */
  staged: v.optional(NameListSchema),
  /** Present when a command that stopped halfway begins, goes on or ends. */
  unfinished: v.optional(v.object({ before: commandOrNone, after: commandOrNone })),
})
export type GitEffects = v.InferOutput<typeof GitEffectsSchema>

/** Why commits or staged contents have no complete copy with us. */
export const UNSAVED_OBJECTS_REASONS = ['credentials', 'over-limit', 'pruned'] as const
export type UnsavedObjectsReason = (typeof UNSAVED_OBJECTS_REASONS)[number]

/** A repository stands in lists of files as its `.git`, so a request chooses it as it chooses a file. */
interface NamedRepository extends GitEffects {
  path: string
  name: string
  /** The user may have done this, so an undo leaves it alone unless it is chosen. */
  uncertain?: true
}

export interface ChangedRepository extends NamedRepository {
  undone: boolean
  /** The call threw commits or stashes away. An amend or a rebase only replaces them. */
  discarded: boolean
  unsaved?: UnsavedObjectsReason
  /** The call checked out other files, and not all of those were watched. */
  hasUnwatchedFiles?: true
}

/** Why a repository's refs and index cannot be moved. `ref` is a full name. */
export type GitObstacle =
  /** The ref has gained commits since. `only-ref`: it has become the only one that leads to these commits. */
  | { reason: 'committed-on-top' | 'only-ref'; ref: string; commits: CommitList }
  /** `switched`: this branch was checked out then, and is not now. `checked-out`: it is now, here or in another worktree. */
  | { reason: 'ref-moved' | 'later-call' | 'switched' | 'checked-out'; ref: string }
  /** `only-copy`: a stash or a commit that would go holds files that were not saved, and so would not come back. */
  | { reason: 'staged' | 'only-copy'; files: NameList }
  /** `in-progress`: the chosen calls did not start it. `went-on`: it is no longer where they left it. */
  | { reason: 'in-progress' | 'went-on'; command: StoppingCommand }
  /** `gone`: the repository is no longer there, which does not stop the undo of files. */
  | { reason: 'locked' | 'pruned' | 'too-large' | 'gone' }
  | { reason: 'unreadable'; cause: string }

/** What an undo or a redo does to one repository. One with an `obstacle` has no effects. */
export interface PlannedRepository extends NamedRepository {
  /** `stays`: it is passed over, and does not stop the rest. */
  action: 'move' | 'none' | 'blocked' | 'stays'
  obstacle?: GitObstacle
  /** The files that have been staged or committed since, whose staged version is therefore left alone. */
  stagedSince?: NameList
}

/** What stands in the way in the first repository that stops an undo or a redo. */
export function blockingObstacleOf(repositories: PlannedRepository[] = []): GitObstacle | undefined {
  return repositories.find(({ action }) => action === 'blocked')?.obstacle
}

/** The commits that a waiting call would take off a branch or the stash. */
export interface RefAtStake {
  /** A remote's branch is named by its copy under `refs/remotes/`. */
  ref: string
  /** Absent for a remote's branch that has not been fetched. */
  commits?: CommitList
  /** What will be pushed is not known yet, so these are only the remote's newest commits. */
  isGuess?: true
}
