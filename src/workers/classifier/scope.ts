import type { Span } from '../../domain/risk.ts'
import { resolvePath } from './paths/resolve.ts'
import type { Rule } from './rules/rule.ts'
import type { Language, Scan } from './scan.ts'
import { Variables } from './variables.ts'
import type { Word } from './word.ts'

/** The tool argument under study, and how the text being read lies in it. */
export interface Source {
  field: string
  text: string
  /** Where the text being read starts, or one span for all of it when it is not a verbatim part of the argument. */
  at: number | Span
  script?: string
}

/** What a `cd` or an assignment changes. A subshell has its own. */
export interface Shell {
  cwd: string
  variables: Variables
  /** On another machine or in a container, where the local disk tells nothing. */
  remote: boolean
}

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

  subshell(changes: Partial<Shell> = {}): Scope {
    const shell = { ...this.shell, variables: new Variables(this.shell.variables), ...changes }
    return new Scope(this.scan, this.source, shell, this.stdin)
  }

  withStdin(stdin: Word | undefined): Scope {
    return stdin === this.stdin ? this : new Scope(this.scan, this.source, this.shell, stdin)
  }

  /** For text from elsewhere, whose findings all point at `span`. */
  pinnedTo(span: Span, script = this.source.script): Scope {
    return new Scope(this.scan, { ...this.source, at: span, script }, this.shell, this.stdin)
  }

  /** Turns offsets in the text being read into a span of the tool's argument. */
  span(start: number, end: number): Span {
    const { at } = this.source
    return typeof at === 'number' ? { start: at + start, end: Math.min(at + end, this.source.text.length) } : at
  }

  resolve(path: string): string {
    return resolvePath(path, this.shell.cwd, this.scan.home)
  }

  report(rule: Rule, span: Span, namedFilesOnly = false): void {
    const { field, script } = this.source
    this.scan.add({
      ruleId: rule.id,
      class: rule.class,
      message: { en: rule.en, zh: rule.zh },
      field,
      span,
      ...(script !== undefined && { script }),
      ...(namedFilesOnly && { namedFilesOnly }),
    })
  }

  /** Judges one command, and returns what it prints. */
  run(words: Word[], stdin = this.stdin): Word {
    const output = this.scan.nested(() => this.scan.engine.dispatch(words, this, stdin))
    // Streams are only searched and copied, which is cheaper than reading code.
    this.scan.spend(words.length + ((output.text.length + (stdin?.text.length ?? 0)) >> 3))
    return output
  }

  /** Judges source text, and returns what it prints. */
  read(language: Language, code: Word): string {
    this.scan.spend(code.text.length)
    const scope = new Scope(this.scan, { ...this.source, at: this.#locate(code) }, this.shell, this.stdin)
    return this.scan.nested(() => this.scan.engine.readers[language](code.text, scope))
  }

  #locate({ text, span }: Word): number | Span {
    if (this.source.script !== undefined) return span
    const offset = this.source.text.slice(span.start, span.end).indexOf(text.trimEnd())
    return offset < 0 ? span : span.start + offset
  }
}
