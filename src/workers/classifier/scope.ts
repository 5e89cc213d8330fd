import type { Finding, Span } from '../../domain/risk.ts'
import { MAX_OTHER_DIRECTORIES } from './limits.ts'
import { resolvePath } from './paths/resolve.ts'
import type { FindingDetails, RuleDescription } from './rules/description.ts'
import type { Scan } from './scan.ts'
import { stillPossible, type Alternative, type ShellFacts } from './steps.ts'
import { Variables } from './variables.ts'
import type { Word } from './word.ts'

export type SourceLanguage =
  'bash' | 'powershell' | 'cmd' | 'python' | 'javascript' | 'ruby' | 'perl' | 'php' | 'sql' | 'lisp' | 'tcl' | 'other'

/** Readers run commands and commands hand text to readers. Passing both in keeps the imports free of cycles. */
export interface LanguageEngine {
  readers: Record<SourceLanguage, (text: string, scope: Scope) => string>
  dispatch(words: Word[], scope: Scope, stdin?: Word): Word
}

/** The tool argument under study, and how the text being read lies in it. */
export interface Source {
  engine: LanguageEngine
  field: string
  text: string
  /** Where the text being read starts, or one span for all of it when it is not a verbatim part of the argument. */
  at: number | Span
  script?: string
  /** The text is an argument of a tool that a program in code mode calls. */
  inToolCall?: boolean
  /** The text is run with `&`, and nothing waits for it. */
  isLeftRunning?: boolean
  /** What is printed here goes into a variable or an argument, and not into the conversation. */
  isCaptured?: boolean
  /** The command leaves a file that exists as it is, as `cp -n` does. */
  keepsExisting?: boolean
  /** The text is a line of a recipe, whose variables make has already replaced. */
  isRecipe?: boolean
}

/** What a `cd` or an assignment changes. A subshell has its own. */
interface Shell {
  cwd: string
  variables: Variables
  /** On another machine or in a container, where the local disk tells nothing. */
  remote: boolean
  /** A path here may not be the one that it seems to be, as after a `cd` in a branch. So no deletion has known targets. */
  pathsInDoubt: boolean
  /** An earlier call may have moved this shell, so `cwd` is a guess, and only a path that is written in full is certain. */
  cwdInDoubt: boolean
  /** Where the shell is if a `cd` has failed or has not run. */
  otherDirectories: readonly Alternative[]
  facts: ShellFacts
}

/** Streams are only searched and copied, which costs this many times less than reading code. */
const STREAM_DISCOUNT = 8

/** The place in a call at which a piece of text is read. */
export class Scope {
  readonly scan: Scan
  readonly source: Source
  readonly shell: Shell
  /** What commands here read when nothing is piped to them. */
  readonly stdin: Word | undefined

  constructor(scan: Scan, source: Source, shell: Shell, stdin?: Word) {
    this.scan = scan
    this.source = source
    this.shell = shell
    this.stdin = stdin
  }

  subshell(changes: Partial<Omit<Shell, 'variables' | 'cwdInDoubt'>> = {}): Scope {
    const { cwd = this.shell.cwd, remote = this.shell.remote, pathsInDoubt = this.shell.pathsInDoubt } = changes
    const shell = { ...this.shell, cwd, variables: new Variables(this.shell.variables), remote, pathsInDoubt }
    return new Scope(this.scan, this.source, shell, this.stdin)
  }

  /** Takes over the variables and the directory of a subshell that stood for a branch, which may or may not have run. */
  adopt({ shell: branch }: Scope, { isLoop = false } = {}): void {
    const assumed = this.shell.variables.merge(branch.variables)
    if (!isLoop) for (const value of assumed) this.scan.uncertainValues.add(value)
    this.shell.pathsInDoubt ||= branch.pathsInDoubt || branch.cwd !== this.shell.cwd
    const { cwd, otherDirectories } = this.shell
    const stayed = branch.cwd === cwd ? [] : [{ text: cwd, step: { isLikelyToFail: false } }]
    const others = new Set([...otherDirectories, ...stayed, ...stillPossible(branch.otherDirectories, branch.facts)])
    this.moveTo(branch.cwd, [...others])
  }

  /** Sets the shell's directory, and those in which it may be instead. */
  moveTo(cwd: string, others: Alternative[]): void {
    this.shell.cwd = cwd
    this.shell.otherDirectories = others.slice(0, MAX_OTHER_DIRECTORIES)
    this.shell.pathsInDoubt ||= others.length > MAX_OTHER_DIRECTORIES
  }

  withStdin(stdin: Word | undefined): Scope {
    return stdin === this.stdin ? this : new Scope(this.scan, this.source, this.shell, stdin)
  }

  /** For text from elsewhere, whose findings all point at `span`. */
  pinnedTo(span: Span, script = this.source.script): Scope {
    return new Scope(this.scan, { ...this.source, at: span, script }, this.shell, this.stdin)
  }

  marked(marks: Pick<Source, 'isRecipe' | 'inToolCall' | 'isLeftRunning' | 'isCaptured' | 'keepsExisting'>): Scope {
    return new Scope(this.scan, { ...this.source, ...marks }, this.shell, this.stdin)
  }

  /** The span of all the text being read. */
  get wholeSpan(): Span {
    return this.span(0, this.source.text.length)
  }

  /** Turns offsets in the text being read into a span of the tool's argument. */
  span(start: number, end: number): Span {
    const { at } = this.source
    return typeof at === 'number' ? { start: at + start, end: Math.min(at + end, this.source.text.length) } : at
  }

  resolve(path: string): string {
    return resolvePath(path, this.shell.cwd, this.scan.home)
  }

  /** The absolute form of `path`, with every link followed. */
  follow(path: string): string {
    return this.scan.disk.follow(path, this.shell.cwd, this.scan.home)
  }

  report(rule: RuleDescription, span: Span, details?: FindingDetails): void {
    const { field, script, inToolCall, isLeftRunning, isCaptured } = this.source
    if (rule.stopsReading) this.scan.incomplete = true
    const finding: Finding = { ruleId: rule.id, class: rule.class, message: { en: rule.en, zh: rule.zh }, field, span }
    if (script !== undefined) finding.script = script
    if (inToolCall) finding.inToolCall = true
    if (isLeftRunning) finding.isLeftRunning = true
    if (rule.exposure) finding.exposure = rule.exposure
    Object.assign(finding, details)
    if (isCaptured && finding.exposure === 'printed') delete finding.exposure
    this.scan.findings.add(finding)
    this.scan.running.noteFinding(rule, finding)
  }

  /** Judges one command, and returns what it prints. */
  run(words: Word[], stdin = this.stdin): Word {
    const output = this.scan.nested(() => this.source.engine.dispatch(words, this, stdin))
    const streamed = output.text.length + (stdin?.text.length ?? 0)
    this.scan.countWork(words.length + streamed / STREAM_DISCOUNT)
    return output
  }

  /** Judges source text, and returns what it prints. */
  read(language: SourceLanguage, code: Word): string {
    this.scan.countWork(code.text.length)
    const scope = new Scope(this.scan, { ...this.source, at: this.#locate(code) }, this.shell, this.stdin)
    return this.scan.nested(() => this.source.engine.readers[language](code.text, scope))
  }

  /** Where code starts in the argument, or its whole span if quoting or expansion has changed it. */
  #locate({ text, span }: Word): number | Span {
    if (this.source.script !== undefined) return span
    const offset = this.source.text.slice(span.start, span.end).indexOf(text.trimEnd())
    return offset < 0 ? span : span.start + offset
  }
}
