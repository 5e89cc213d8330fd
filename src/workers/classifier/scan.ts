import {
  type Checkout,
  type ClassifyRequest,
  type CommandUse,
  type RefTarget,
  rulesInLists,
  type ScriptText,
  type Span,
  type UserRule,
} from '../../domain/risk.ts'
import { EarlierGit } from './earlier-git.ts'
import { Findings } from './findings.ts'
import { LimitExceeded, MAX_DEPTH, MAX_WORK } from './limits.ts'
import { Disk } from './paths/disk.ts'
import { resolvePath } from './paths/resolve.ts'
import { RunningCommand } from './running-command.ts'
import type { Alternative, Step } from './steps.ts'
import { TEMPORARY, type Word } from './word.ts'
import { Writes } from './writes.ts'

/** What the call itself puts in a file. */
interface WrittenFile {
  contents: Word
  /** The file also keeps what it holds on disk. */
  appended: boolean
}

/** The files that a search may print. */
export interface Search {
  /** Absolute paths, which may hold wildcards. */
  places: string[]
  /** Text that each of the files holds. */
  containing?: string
}

/** A command that the call runs. */
export interface SeenCommand extends Pick<CommandUse, 'key' | 'kind' | 'target' | 'risky'> {
  inScript: boolean
  outside: boolean
  outward: boolean
  /** Where the program's name stands. */
  nameSpan: Span
  /** It is known to change no file, apart from what its redirects write. */
  onlyReads: boolean
}

/** Everything learned about one tool call. */
export class Scan {
  readonly request: ClassifyRequest
  readonly disk: Disk
  /** The session's directory. */
  readonly cwd: string
  readonly workspace: string
  readonly home: string
  readonly dshHome: string
  readonly userRules: { ask: UserRule[]; deny: UserRule[] }

  // These become the classification.
  readonly findings = new Findings()
  /** Digests by path. */
  readonly scripts = new Map<string, string>()
  readonly scriptTexts = new Map<string, ScriptText>()
  readonly commands: SeenCommand[] = []
  /** By real path. */
  readonly writes = new Writes()
  readonly unplacedNames = new Set<string>()
  readonly checkouts: Checkout[] = []
  readonly repositories = new Set<string>()
  readonly forcedPushes: RefTarget[] = []
  /** Whether the call changes any path, known or not. */
  changesFiles = false
  redirectsOutside = false
  incomplete = false
  /** Indexes into `userRules`. */
  readonly firstMatch: { ask?: number; deny?: number } = {}

  // These are what an earlier part of the call has done, which a later part is judged by.
  readonly written = new Map<string, WrittenFile>()
  /** The source of each file that the call copies, by the copy's path. */
  readonly copies = new Map<string, string>()
  /** The real paths to which each link that the call makes may lead, by the link's own. */
  readonly links = new Map<string, string[]>()
  /** Files that the call changes in place, to contents that cannot be told. */
  readonly edited = new Set<string>()
  /** Folders in which any file may have changed: to `new` text as by `git pull`, or to a `stored` one as by `git switch`. */
  readonly updated = new Map<string, 'new' | 'stored'>()
  /** Directories into which a downloaded archive was unpacked. */
  readonly unpacked = new Set<string>()
  /** Paths onto which something was moved, linked or mounted, so that the disk does not show what they hold. */
  readonly replaced = new Set<string>()
  /** The files and folders of which git has printed its own copy. */
  readonly printedByGit = new Set<string>()
  /** The paths that PowerShell has listed as files, which a cmdlet opens where it would not open a string. */
  readonly listedItems = new Set<string>()
  /** Text that stands in for one of several possible values. A path that holds it is judged, but is not known. */
  readonly uncertainValues = new Set<string>()
  /** What each `SEARCH_RESULT` stands for. */
  readonly searches: Search[] = []
  /** The database files that inline code has opened, which its later queries may change. */
  readonly databases = new Set<string>()
  /** What a value is instead if a step has failed, by the value's text. */
  readonly otherValues = new Map<string, Alternative[]>()
  /** The step that the command being judged has begun, if it is one that may fail. */
  step: Step | undefined
  /** The folders that the call is sure to have made. */
  readonly madeFolders = new Set<string>()
  /** What earlier git commands may have changed, which decides what `git clean` deletes. */
  readonly gitChanges = { ignoreRules: false, uncommittedFiles: false, trackedFiles: false }
  readonly earlierGit = new EarlierGit()
  /** The branch that an earlier git command has checked out, which may be `UNKNOWN`. */
  branch: string | undefined
  /** The files into which the contents of a secret store have been put. */
  readonly secretCopies = new Set<string>()
  /** The names of the secret variables that have been expanded since the last request to a server. */
  readonly secretNames = new Set<string>()
  /** The command that is being judged, or the call itself outside any. */
  running = new RunningCommand()
  /** Where a build has been configured to install. */
  installPrefix: Word | undefined

  readonly #open = new Set<unknown>()
  readonly #work = { call: 0, scripts: 0 }
  #reading: 'call' | 'scripts' = 'call'
  #depth = 0
  #temporaryPaths = 0

  constructor(request: ClassifyRequest) {
    this.request = request
    this.home = resolvePath(request.home, '/')
    this.cwd = resolvePath(request.cwd, '/')
    this.workspace = request.workspace ? resolvePath(request.workspace, '/') : this.cwd
    this.dshHome = resolvePath(request.dshHome, '/')
    this.disk = new Disk(this.workspace)
    const { askRules, projectAskRules = [], denyRules = [] } = request
    this.userRules = { ask: [...(askRules ? rulesInLists(askRules) : []), ...projectAskRules], deny: denyRules }
  }

  get realWorkspace(): string {
    return this.disk.realPath(this.workspace)
  }

  /** A path that stands for a new temporary file or folder. */
  temporaryPath(): string {
    return `${TEMPORARY}/${this.#temporaryPaths++}.tmp`
  }

  /** Counts work against the limit that bounds the time of one call. */
  countWork(characters: number): void {
    this.#work[this.#reading] += characters
    if (this.#work[this.#reading] > MAX_WORK) throw new LimitExceeded()
  }

  /** Scripts share a limit of their own, so that the rest of the call is still read after one has used it up. */
  countedAsScript<T>(read: () => T): T {
    const outer = this.#reading
    this.#reading = 'scripts'
    try {
      return read()
    } finally {
      this.#reading = outer
    }
  }

  nested<T>(read: () => T): T {
    if (this.#depth >= MAX_DEPTH) throw new LimitExceeded()
    this.#depth++
    try {
      return read()
    } finally {
      this.#depth--
    }
  }

  /** What the call has written to a file so far, or else what the disk holds. */
  textAt(path: string): string | undefined {
    return this.written.get(path)?.contents.text ?? this.disk.load(path).text
  }

  /** Gives `judge` a `running` of its own. */
  asCommand<T>(judge: (running: RunningCommand) => T): T {
    const outer = this.running
    const inner = (this.running = new RunningCommand())
    try {
      return judge(inner)
    } finally {
      this.running = outer
      outer.noteStarted(inner)
    }
  }

  /** Reads a script or a function, unless it is calling itself. */
  unlessRecursive<T>(key: unknown, read: () => T): T | undefined {
    if (this.#open.has(key)) return undefined
    this.#open.add(key)
    try {
      return this.nested(read)
    } finally {
      this.#open.delete(key)
    }
  }
}
