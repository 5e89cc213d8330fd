import type { ClassifyRequest, Finding } from '../../domain/risk.ts'
import { LimitExceeded, MAX_DEPTH, MAX_FINDINGS_PER_RULE, MAX_WORK } from './limits.ts'
import { Disk } from './paths/disk.ts'
import { baseName, parentOf, resolvePath } from './paths/resolve.ts'
import type { Scope } from './scope.ts'
import type { Word } from './word.ts'

export type Language =
  'bash' | 'powershell' | 'cmd' | 'python' | 'javascript' | 'ruby' | 'perl' | 'php' | 'sql' | 'other'

/** Readers run commands and commands hand text to readers. Passing both in keeps the imports free of cycles. */
export interface Engine {
  readers: Record<Language, (text: string, scope: Scope) => string>
  dispatch(words: Word[], scope: Scope, stdin?: Word): Word
}

/** What the call itself puts in a file. */
export interface WrittenFile {
  contents: Word
  /** The file also keeps what it holds on disk. */
  appended: boolean
}

/** Everything learned about one tool call. */
export class Scan {
  readonly request: ClassifyRequest
  readonly engine: Engine
  readonly disk: Disk
  readonly workspace: string
  readonly home: string
  readonly dshHome: string

  readonly findings: Finding[] = []
  /** Digests by path. */
  readonly scripts = new Map<string, string>()
  readonly written = new Map<string, WrittenFile>()
  /** The source of each file that the call copies, by the copy's path. */
  readonly copies = new Map<string, string>()
  /** Files that the call changes in place, to contents that cannot be told. */
  readonly edited = new Set<string>()
  /** Directories into which a downloaded archive was unpacked. */
  readonly unpacked = new Set<string>()
  askRule: string | undefined

  readonly #reported = new Map<string, Set<number>>()
  readonly #open = new Set<unknown>()
  #realDshHome: string | undefined
  #depth = 0
  #work = 0

  constructor(request: ClassifyRequest, engine: Engine) {
    this.request = request
    this.engine = engine
    this.home = resolvePath(request.home, '/')
    this.workspace = resolvePath(request.cwd, '/')
    this.dshHome = resolvePath(request.dshHome, '/')
    this.disk = new Disk(this.workspace)
  }

  get realDshHome(): string {
    return (this.#realDshHome ??= this.disk.follow(baseName(this.dshHome), parentOf(this.dshHome)))
  }

  add(finding: Finding): void {
    // The cap is per kind, so that many mild findings cannot crowd out a graver one of the same rule.
    const kind = `${finding.ruleId}\0${finding.field}\0${finding.script}\0${finding.namedFilesOnly}`
    const starts = this.#reported.get(kind) ?? new Set()
    if (starts.has(finding.span.start) || starts.size >= MAX_FINDINGS_PER_RULE) return
    this.#reported.set(kind, starts.add(finding.span.start))
    this.findings.push(finding)
  }

  spend(characters: number): void {
    this.#work += characters
    if (this.#work > MAX_WORK) throw new LimitExceeded()
  }

  nested<T>(read: () => T): T {
    if (++this.#depth > MAX_DEPTH) throw new LimitExceeded()
    try {
      return read()
    } finally {
      this.#depth--
    }
  }

  /** Reads a script or a function, unless it is calling itself. */
  unlessOpen<T>(key: unknown, read: () => T): T | undefined {
    if (this.#open.has(key)) return undefined
    this.#open.add(key)
    try {
      return this.nested(read)
    } finally {
      this.#open.delete(key)
    }
  }
}
