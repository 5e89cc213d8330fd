import { createRequire } from 'node:module'
import type * as Yaml from 'yaml'
import { type CauseId, causeText } from '../domain/causes.ts'
import type { DenyRule, ProjectRules, RulesFile } from '../domain/project-rules.ts'
import { mayBePath, mistakeInRule, RULE_LISTS, type RuleKind } from '../domain/rule-text.ts'

// This walks the YAML's nodes and not its values, since a rule's line, and how it was written, tell what went wrong.

const MAX_RULE_CHARS = 500
const MAX_PROSE_CHARS = 2000
/** With aliases, a small file can stand for millions of rules. */
const MAX_RULES = 10_000
/** Resolving one alias walks the whole document. */
const MAX_ALIASES = 100
const MAX_MISTAKES = 20

const KINDS = Object.values(RULE_LISTS)
/** A key with a full-width colon, or with no space after its colon. YAML reads either as a part of a text. */
const KEY_WITH_BAD_COLON = /^[\s-]*(ask|deny|commands?|paths?|tools?|reason|askTheReviewerAbout)(?:\s*：|:(?=[^ \t]))/
const KEY_WITHOUT_COLON = /^(command|path|tool)s?[\s:：=]/i
/** A single word that may be run as well as named: `./release`, `bin/deploy` or `scripts/release.sh`. */
const MAY_BE_SCRIPT = /^(?:\.\.?[\\/]|(?:.*[\\/])?s?bin[\\/]|[^*]*\w\.\w+$)/

const SYNTAX_ERRORS: Partial<Record<Yaml.ErrorCode, CauseId>> = {
  TAB_AS_INDENT: 'tabIndent',
  DUPLICATE_KEY: 'repeatedKey',
  MULTIPLE_DOCS: 'secondDocument',
  BAD_DQ_ESCAPE: 'badEscape',
}

/** The parser is loaded only when it is needed, since most projects have no rules file and it would slow every start. */
const loadYaml = (): typeof Yaml => createRequire(import.meta.url)('yaml') as typeof Yaml

interface RuleText {
  text: string
  line: number
}

function mistakeInText(kind: RuleKind, text: string): string | undefined {
  const key = KEY_WITH_BAD_COLON.exec(text)?.[1] ?? /^(command|path|tool|reason): /.exec(text)?.[1]
  return key ? causeText('colonAndSpace', key) : mistakeInRule(kind, text)
}

class RulesParser {
  readonly unknownKeys: string[] = []
  readonly #yaml = loadYaml()
  readonly #lineCounter = new this.#yaml.LineCounter()
  readonly #source: string
  readonly #document: Yaml.Document
  readonly #mistakesByLine = new Map<number, string>()
  /** The lines of `|` and `>` blocks, in which a colon is only text. */
  readonly #blockLines = new Set<number>()
  #itemCount = 0

  constructor(source: string) {
    this.#source = source
    // The failsafe schema reads every value as text, so that the command `true` or the path `2024` stays what it is.
    const options = { lineCounter: this.#lineCounter, prettyErrors: false, schema: 'failsafe' }
    this.#document = this.#yaml.parseDocument(source, options)
  }

  /** A bad colon makes YAML misread the lines around it, so where there is one, it is the mistake to mend first. */
  get mistakes(): string[] {
    if (this.#mistakesByLine.size === 0) return []
    const badColons = this.#source.split('\n').flatMap((text, index): [number, string][] => {
      const key = KEY_WITH_BAD_COLON.exec(text)?.[1]
      return key && !this.#blockLines.has(index + 1) ? [[index + 1, causeText('colonAndSpace', key)]] : []
    })
    return (badColons.length > 0 ? badColons : [...this.#mistakesByLine].sort(([a], [b]) => a - b))
      .slice(0, MAX_MISTAKES)
      .map(([line, cause]) => causeText('atLine', line, cause))
  }

  /** Gives nothing if the text is not YAML. */
  read(): ProjectRules | undefined {
    if (!this.#checkSyntax()) return undefined
    const file = this.#keysOf(this.#document.contents, ['ask', 'deny', 'askTheReviewerAbout'], '')
    const ask = this.#keysOf(file.ask, Object.keys(RULE_LISTS), 'ask.')
    return {
      ask: {
        commands: this.#rulesOf(ask.commands, 'command'),
        paths: this.#rulesOf(ask.paths, 'path'),
        tools: this.#rulesOf(ask.tools, 'tool'),
      },
      deny: this.#itemsOf(file.deny).flatMap((item) => this.#denyRulesOf(item)),
      askTheReviewerAbout: this.#proseOf(file.askTheReviewerAbout),
    }
  }

  #checkSyntax(): boolean {
    let aliases = 0
    // YAML reads a glob such as *.sql as a reference to an anchor, and !build as a tag, and reports neither.
    this.#yaml.visit(this.#document, {
      Alias: (_key, alias) => {
        if (++aliases > MAX_ALIASES) throw new Error(causeText('tooManyAliases', MAX_ALIASES))
        if (!alias.resolve(this.#document)) this.#note(this.#lineOf(alias), causeText('needsQuotes'))
      },
      Scalar: (_key, scalar) => {
        if (scalar.tag?.startsWith('!')) this.#note(this.#lineOf(scalar), causeText('exception'))
        if (!scalar.type?.startsWith('BLOCK')) return
        const lastLine = this.#lineCounter.linePos((scalar.range?.[1] ?? 1) - 1).line
        for (let line = this.#lineOf(scalar) + 1; line <= lastLine; line++) this.#blockLines.add(line)
      },
    })
    const [error] = this.#document.errors
    if (error)
      this.#note(this.#lineCounter.linePos(error.pos[0]).line, causeText(SYNTAX_ERRORS[error.code] ?? 'badYaml'))
    return this.#mistakesByLine.size === 0
  }

  #note(line: number, cause: string): void {
    if (!this.#mistakesByLine.has(line)) this.#mistakesByLine.set(line, cause)
  }

  #lineOf(node: unknown): number {
    return this.#lineCounter.linePos((this.#yaml.isNode(node) && node.range?.[0]) || 0).line
  }

  #resolve(node: unknown): unknown {
    return this.#yaml.isAlias(node) ? node.resolve(this.#document) : node
  }

  #isBlank(node: unknown, blank = /^(?:|~|null)$/): boolean {
    return !node || (this.#yaml.isScalar(node) && node.type === 'PLAIN' && blank.test(String(node.value)))
  }

  #keysOf(given: unknown, keys: string[], prefix: string): Record<string, unknown> {
    const node = this.#resolve(given)
    if (!this.#yaml.isMap(node)) {
      if (!this.#isBlank(node)) this.#note(this.#lineOf(node), causeText('needsKeys', keys.join(', ')))
      return {}
    }
    const values: Record<string, unknown> = {}
    for (const { key, value } of node.items) {
      const name = String(key)
      if (keys.includes(name)) values[name] = value
      else {
        this.unknownKeys.push(prefix + name)
        this.#note(this.#lineOf(key), causeText('unknownKey', name, keys.join(', ')))
      }
    }
    return values
  }

  /** People write a single item in place of a list, and leave a key or an item empty. */
  #itemsOf(given: unknown): unknown[] {
    const node = this.#resolve(given)
    if (!this.#yaml.isSeq(node)) return this.#isBlank(node) ? [] : [node]
    this.#count(node.items)
    return node.items.map((item) => this.#resolve(item)).filter((item) => !this.#isBlank(item, /^$/))
  }

  #count(items: unknown[]): void {
    if ((this.#itemCount += items.length) > MAX_RULES) throw new Error(causeText('tooManyRules', MAX_RULES))
  }

  #textOf(node: unknown, limit: number): string | undefined {
    const text = this.#yaml.isScalar(node) ? String(node.value).trim() : undefined
    if (text !== undefined && text.length <= limit) return text
    this.#note(this.#lineOf(node), text === undefined ? causeText('notText') : causeText('textTooLong', limit))
    return undefined
  }

  #proseOf(node: unknown): string | undefined {
    const parts = this.#itemsOf(node).flatMap((item) => this.#textOf(item, MAX_PROSE_CHARS) ?? [])
    return parts.join('\n') || undefined
  }

  /** A `|` block has a rule on each line. YAML joins the lines of any other text, which makes one rule of several. */
  #ruleTextsOf(node: unknown): RuleText[] {
    const line = this.#lineOf(node)
    if (this.#yaml.isScalar(node) && node.type === 'BLOCK_LITERAL') {
      const lines = String(node.value).split('\n')
      this.#count(lines)
      const texts = lines.map((text, index) => ({
        text: text.replace(/(?:^|\s)#.*/, '').trim(),
        line: line + 1 + index,
      }))
      return texts.filter(({ text }) => text !== '')
    }
    const text = this.#textOf(node, Infinity)
    if (text === undefined || !this.#yaml.isScalar(node)) return []
    const written = this.#source.slice(node.range?.[0], node.range?.[1]).replace(/^>.*/, '')
    if (!written.trim().includes('\n')) return [{ text, line }]
    this.#note(line, causeText('joinedLines'))
    return []
  }

  #isValid(kind: RuleKind, { text, line }: RuleText): boolean {
    // The length comes first, since the other checks would take seconds on a huge text.
    const mistake = text.length > MAX_RULE_CHARS ? causeText('textTooLong', MAX_RULE_CHARS) : mistakeInText(kind, text)
    if (mistake) this.#note(line, mistake)
    return !mistake
  }

  #rulesOf(node: unknown, kind: RuleKind): string[] {
    const texts = this.#itemsOf(node).flatMap((item) => this.#ruleTextsOf(item))
    return texts.filter((text) => this.#isValid(kind, text)).map(({ text }) => text)
  }

  #denyRulesOf(node: unknown): DenyRule[] {
    if (!this.#yaml.isMap(node)) return this.#ruleTextsOf(node).flatMap((text) => this.#bareRuleOf(text) ?? [])
    const values = this.#keysOf(node, [...KINDS, 'reason'], 'deny.')
    const reason = this.#proseOf(values.reason)
    const rules = KINDS.flatMap((kind) => this.#rulesOf(values[kind], kind).map((text) => ({ [kind]: text, reason })))
    if (KINDS.every((kind) => this.#itemsOf(values[kind]).length === 0))
      this.#note(this.#lineOf(node), causeText('noTarget'))
    return rules
  }

  /** An item of `deny` that has no key holds as each kind of rule that it could be. */
  #bareRuleOf(item: RuleText): DenyRule | undefined {
    const { text, line } = item
    const key = KEY_WITHOUT_COLON.exec(text)?.[1]
    if (text.startsWith('mcp__')) return this.#isValid('tool', item) ? { tool: text } : undefined
    const isOneWord = !/\s/.test(text)
    // `terraform` is a program and `migrations` a folder, and refusing each as both would stop everyday work.
    if (key || (isOneWord && !mayBePath(text))) {
      this.#note(line, key ? causeText('colonAndSpace', key.toLowerCase()) : causeText('commandOrPath', text))
      return undefined
    }
    if (!this.#isValid(isOneWord ? 'path' : 'command', item)) return undefined
    const isCommand = !isOneWord || (MAY_BE_SCRIPT.test(text) && !mistakeInRule('command', text))
    const isPath = isOneWord || (mayBePath(text) && !text.endsWith(' *') && !mistakeInRule('path', text))
    return { ...(isCommand && { command: text }), ...(isPath && { path: text }) }
  }
}

/** `rules` is absent if the text is not YAML. */
export function parseRulesFile(source: string): Pick<RulesFile, 'mistakes' | 'unknownKeys'> & { rules?: ProjectRules } {
  // Text that was saved as UTF-16 has a NUL beside each ASCII character.
  if (source.includes('\0')) throw new Error(causeText('notUtf8'))
  const parser = new RulesParser(source.replace(/\r\n?/g, '\n'))
  const rules = parser.read()
  return { rules, mistakes: parser.mistakes, unknownKeys: [...new Set(parser.unknownKeys)] }
}
