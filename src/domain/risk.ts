import type { Localized } from './language.ts'

export const RISK_CLASSES = [
  'delete',
  'discard',
  'credentials',
  'remote-exec',
  'system',
  'batch',
  'self',
  'opaque',
] as const
export type RiskClass = (typeof RISK_CLASSES)[number]

/** An `outward` call changes another system or sends data to one. That cannot be taken back, but it is no risk by itself. */
export const FINDING_CLASSES = [...RISK_CLASSES, 'outward'] as const
export type FindingClass = (typeof FINDING_CLASSES)[number]

/** The file that holds a project's own rules, in the workspace or above it in the same repository. */
export const RULES_FILE = '.review-hub.yml'

/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number
  end: number
}

export interface Finding {
  ruleId: string
  class: FindingClass
  message: Localized
  /** The top-level argument that `span` points into, such as `command` or `file_path`. */
  field: string
  span: Span
  /** The local script that holds the cause. `span` then marks where the command names that script. */
  script?: string
  /** It comes from a tool that a program in code mode calls. The host puts that call to us again when it is made. */
  inToolCall?: true
  /** It comes from a command that `&` leaves running when the call returns. */
  isLeftRunning?: true
  /** A secret would be printed into the conversation, or sent to a stranger. */
  exposure?: 'printed' | 'sent'
  /** On an `outward` finding: where it goes, as far as that is known, such as a branch, a host or a cluster. */
  destinations?: string[]
  /** A deletion of named files only: no recursion, no glob, no unknown path. */
  namedFilesOnly?: true
  /**
   * On a `delete` or a `discard`: the real paths of the files and folders that hold everything it can destroy. A link
   * stands for itself, not for what it points at. The list is absent unless every target is known, and only working
   * files on this machine and `refs` are at stake. It is empty when no file that existed before the call is.
   */
  targets?: string[]
  /**
   * Inside a folder in `targets`, only the files that git tracks, does not track or does not ignore are at stake.
   * `unignored-when-reset` is for a step that follows the discarding of uncommitted changes, among which there may be ignore
   * rules. `uncommitted` is `tracked` and `unignored` together, for a step that follows one that put those into git.
   */
  reach?: 'tracked' | 'untracked' | 'unignored' | 'unignored-when-reset' | 'uncommitted'
  /** Ignore patterns for the files within that reach that stay. */
  spared?: string[]
  /** Beside `targets`: what it can destroy in a repository. */
  refs?: RefTarget[]
}

/** Stands for what is staged, where a `RefTarget` names a ref. */
export const INDEX = 'index'
/** Stands for a branch whose name is not known. */
export const ANY_BRANCH = 'refs/heads/*'

/** A ref that a call deletes, or moves whatever commits that leaves behind. */
export interface RefTarget {
  /** The top of the repository. */
  path: string
  /** A full name, `HEAD` for whatever is checked out, `ANY_BRANCH` or `INDEX`. A remote's branch is under `refs/remotes/`. */
  ref: string
  /** The revision that it is moved to. This is absent for a deletion, and empty if it is not known. */
  to?: string
  /** For the stash, the number of the one entry that goes. */
  entry?: number
  /** For the index, the files and folders whose staged versions go. */
  within?: string[]
}

/** The user's own always-ask rules. */
export interface AskRules {
  /** Command prefixes, matched word by word against every command that a call runs. */
  commands: string[]
  /** Globs, matched against every path that a call names. */
  paths: string[]
  /** Globs, matched against the tool's name. */
  tools: string[]
}

/** A rule that a user or a project wrote. It has two of the three kinds where its text could be either. */
export interface UserRule {
  command?: string
  path?: string
  tool?: string
  /** The folder of the project's file that holds it. The paths of a user's own rules start from the workspace. */
  folder?: string
}

export const patternOf = ({ command, path, tool }: UserRule): string => command ?? path ?? tool ?? ''

export function rulesInLists({ commands, paths, tools }: AskRules): UserRule[] {
  return [
    ...commands.map((command) => ({ command })),
    ...paths.map((path) => ({ path })),
    ...tools.map((tool) => ({ tool })),
  ]
}

export interface ClassifyRequest {
  tool: string
  args: Record<string, unknown>
  /** The names of the parameters that the tool declares, if they are known. */
  parameters?: string[]
  /** What a tool that we do not know says about itself. */
  toolDescription?: string
  /** The session's directory, which need not exist. A `workdir` argument is resolved against it. */
  cwd: string
  /** A shell that stays open has gone where it could not be followed, so `cwd` is only a guess. */
  isCwdUnknown?: boolean
  /** The project's root, which path rules and `outside` are relative to. Absent or empty, it is `cwd`. */
  workspace?: string
  home: string
  dshHome: string
  askRules?: AskRules
  projectAskRules?: UserRule[]
  denyRules?: UserRule[]
  /** Asks for `Classification.scriptTexts`, which would otherwise be copied out of the worker for nothing. */
  withScriptTexts?: true
}

/** A local script that a call runs. `digest` is a SHA-256 of its contents, or `missing`. */
interface ScriptDigest {
  path: string
  digest: string
}

/** The unmasked text of a local script, a package script or a make target that a call runs. */
export interface ScriptText {
  /** Such as `scripts/build.sh`, `package.json: test` or `Makefile: build`. */
  name: string
  text: string
  /** Only the beginning is given. */
  cut?: true
}

/** What a call can do to a path, the mildest first. From `edit` on, what the path held is lost unless it is saved. */
export const WRITE_ACTIONS = [
  /** It changes the mode or the owner of a file, or of a folder and all that is in it. */
  'attributes',
  /** It creates the path or adds to its end. */
  'write',
  /** It puts files into this folder. Those that it is known to replace are listed by themselves. */
  'fill',
  /** It changes a file in place. In a folder it may change any file. */
  'edit',
  /** It replaces a file whole. In a folder it may replace any file. */
  'overwrite',
  /** It deletes the path or moves it away. */
  'delete',
] as const

/** A real path on this machine that a call is seen to change. */
export interface PathWrite {
  path: string
  action: (typeof WRITE_ACTIONS)[number]
  /** Only files that hold this text, in any letter case, are changed, as when `grep -l` chooses them. */
  containing?: string
}

/** A commit whose files git is told to put into a repository. It overwrites ignored files in their way without a word. */
export interface Checkout {
  /** The top of the repository. */
  path: string
  /** As the command names it. It is empty if that is not known. */
  revision: string
  /** Git is told to discard what is in the way, so a revision that cannot be found may overwrite any file. */
  isForced?: true
}

/** One command that a call runs. */
export interface CommandUse {
  /** The program and its subcommand, as a person would write them: `pnpm test`, `git fetch`, `python train.py`. */
  key: string
  /**
   * A `filter` is `cd`, or only prints or filters text. A command is `ungrantable` when its key does not say what it
   * will do, as with a shell or a changed `PATH`, or when it is `outward`.
   */
  kind: 'filter' | 'ordinary' | 'ungrantable'
  /** It stands in a local script, a package script or a make target, not in the call's own text. */
  inScript?: true
  /** It works in a folder outside the workspace, or in one that is not known. */
  outside?: true
  /** It has the finding of a risk, or starts a command that has one. */
  risky?: true
  /** It has an `outward` finding, or starts a command that has one. */
  outward?: true
  /** The environment, cluster, database or channel that such a command works on, if it names one. */
  target?: string
}

export interface Classification {
  /** Most serious first. */
  findings: Finding[]
  scripts: ScriptDigest[]
  /** Where the call runs, with `workdir` and symlinks resolved. */
  cwd: string
  /** For a shell that stays open: the directory in which the call leaves it, or null if that is not known. */
  endsIn?: string | null
  /** Every path that a file tool changes, with symlinks resolved. */
  realPaths: string[]
  writes: PathWrite[]
  /** The names of the files that it overwrites or edits in folders that are not known, such as `$ROOT/.env`. */
  unplacedNames?: string[]
  checkouts?: Checkout[]
  /** The tops of the repositories in which it runs a git command that may change them. */
  repositories?: string[]
  /** The branches of remotes that it overwrites or deletes. */
  forcedPushes?: RefTarget[]
  commands: CommandUse[]
  /** Present when the request has `withScriptTexts`. It never holds a secret store. */
  scriptTexts?: ScriptText[]
  /** A limit or a failure stopped the reading, so the call may do more than is listed here. */
  incomplete?: true
  /** The call is known to change no file. */
  readOnly?: true
  /** A redirect or `tee` writes outside the workspace, or to a path that is not known. */
  redirectsOutside?: true
  /** The first always-ask rule that matches, as it was written. */
  askRule?: string
  /** The index of the first of the request's `denyRules` that matches. */
  denyRule?: number
}

/** What is known about a call that has not been read. */
export function blankClassification(cwd: string): Classification {
  return { findings: [], scripts: [], cwd, realPaths: [], writes: [], commands: [] }
}

export const isOutward = (finding: Pick<Finding, 'class'>): boolean => finding.class === 'outward'
export const isRisk = <Found extends Pick<Finding, 'class'>>(finding: Found): finding is Found & { class: RiskClass } =>
  !isOutward(finding)

/** Where a call's outward effects go, each place once. */
export function destinationsOf(findings: Pick<Finding, 'destinations'>[]): string[] {
  return [...new Set(findings.flatMap(({ destinations = [] }) => destinations))]
}

/** A script's deletions and unreadable parts can be learned, since any change to it changes the call's identity. */
export function isHardRisk(finding: Pick<Finding, 'class' | 'script'>): boolean {
  if (isOutward(finding)) return false
  return finding.script === undefined || (finding.class !== 'delete' && finding.class !== 'opaque')
}
