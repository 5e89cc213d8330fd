import type { Localized } from '../language.ts'
import type { CallName, FileSizes, FileTraits, LeftOut, NamedPath, NoSnapshot } from './changes.ts'
import type { Conflict, LineRange } from './conflicts.ts'
import type { Diff, DiffLine } from './diff.ts'
import type { GitEffects, RefChange } from './git.ts'
import type { OutwardCall } from './outward.ts'

// What the agent did in all, for a session or a turn. Every path and text in a reply is masked.

/** A reply lists this many files, and holds this many lines unless the request says otherwise. */
export const SUMMARY_LIMITS = { files: 1000, lines: 20_000 }

/** `GET /summary`. Without `turn` it covers the whole session. */
export interface SummaryRequest {
  session: string
  turn?: number
  /** Only this file, or the files in this folder, with all their lines. */
  path?: string
  /** At most this many lines. A file whose lines do not fit is `folded`. */
  lines?: number
  /** Leaves secrets unmasked. */
  reveal?: boolean
}

/** A part of a file's net change that can be undone by itself. */
export interface SummaryHunk extends Pick<Diff, 'added' | 'removed' | 'masked' | 'cut'> {
  /** It stays the same until a call changes this part again. */
  id: string
  /** The calls that made it, oldest first. */
  calls: CallName[]
  /** Where it stands in the file now, or with a `conflict`, where the agent left it. Absent for a whole file. */
  at?: LineRange
  lines: DiffLine[]
  /** Why it has no lines. */
  noDiff?: NoSnapshot
  /** It moves the file. Its undo also takes back the edits that followed the move. */
  moves?: true
  /** The names of the other files that its undo changes, since a call moved their contents here. */
  goesWith?: string[]
  /** It may be the person's own edit, made while a job ran. */
  uncertain?: true
  /** Why it cannot be undone now. */
  conflict?: Conflict
}

export interface SummaryFile extends NamedPath, FileTraits, Pick<Diff, 'added' | 'removed' | 'lineBreaks'> {
  status: 'created' | 'modified' | 'deleted' | 'moved'
  sizes: FileSizes
  hunks: SummaryHunk[]
  /** The hunks come without their lines, which a request with this file's `path` gives. */
  folded?: true
}

export interface SummaryRef extends RefChange {
  /** The name of its repository's `.git`. */
  repository: string
  uncertain?: true
}

export interface SummaryReply {
  /** At most `SUMMARY_LIMITS.files` of `fileCount`. Those that git ignores come last. */
  files: SummaryFile[]
  fileCount: number
  refs: SummaryRef[]
  /** What left the machine, oldest first. */
  outward: OutwardCall[]
  /** What was changed without a saved copy. */
  leftOut: LeftOut[]
  /** What else a person should know before they rely on an undo. */
  caveats: Localized[]
  /** How many of the session's records cannot be read, and so are missing here. */
  damagedRecords?: number
}

/** A call that destroyed files or commits without asking, and is not undone. */
export interface Deletion extends CallName {
  ts: number
  /** How many files it deleted or reset. */
  destroyed: number
  /** None of its files was reset. */
  onlyDeleted: boolean
  /** The repositories in which it threw commits or stashes away. */
  discarded: GitEffects[]
}

export interface TurnOverview {
  turn: number
  /** The start of the message with which the person began it. */
  prompt?: string
  /** The host's numbers of the turns that its subagents and jobs woke, and in which something was changed. */
  wokenTurns: number[]
  /** Whether any change to a file or a repository is left. */
  canUndo: boolean
  /** How many undos of its files and repositories are in force. */
  undoCount: number
  /** Whether something left the machine. */
  hasOutward: boolean
}

/** `GET /turns`. It reads no file's contents, so every line in the chat can follow it. */
export interface TurnsReply {
  /** The turns that changed something, oldest first. */
  turns: TurnOverview[]
  /** The latest ones, oldest first. */
  deletions: Deletion[]
}

export const MAX_COMMENTS = 50
export const MAX_COMMENT_CHARS = 2000

/** What the person wrote about one hunk. */
export interface HunkComment {
  /** The file's `name`. */
  name: string
  at?: LineRange
  /** The start of the hunk's changed lines, by which the agent finds it if the file has moved on. */
  excerpt?: string
  text: string
}
