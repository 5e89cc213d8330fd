import { wordsOf, withText, type Word } from './word.ts'

/** How a program reads its arguments. Lists of options are written as one string. */
export interface Syntax {
  /** Options that take a value. */
  valued?: string
  /** `cmdlet` is `-Name value` and `slash` is `/name:value`, both in any case. */
  style?: 'cmdlet' | 'slash'
  /** A long option may be cut short, as with getopt. */
  abbreviates?: boolean
  /** The first operand ends the options, since what follows belongs to another program. */
  stops?: boolean
  /** Options after which all that follows is an operand, as with `python -m`. */
  final?: string
  /** Options besides `--dry-run` that make it change nothing. */
  dryRun?: string
  /** A subcommand brings its own syntax, and the options before it become `globals`. */
  subcommands?: Record<string, Syntax>
}

export interface Option {
  name: string
  value?: Word
}

/** Cmdlet parameters take a value, except these. */
const SWITCHES = wordsOf(`-recurse -force -whatif -confirm -verbose -debug -passthru -append -raw -wait -nonewline
  -nonewwindow -noclobber -usebasicparsing -asplaintext -simplematch -casesensitive -quiet -directory -file -hidden
  -notypeinformation -asbytestream -container -update -list -notmatch -allmatches -online -resolve`)

const parsedLists = new Map<string, string[]>()

function listOf(options = ''): string[] {
  let list = parsedLists.get(options)
  if (!list) parsedLists.set(options, (list = wordsOf(options)))
  return list
}

/** A command's words, sorted into options and operands the way its program would. */
export class Arguments {
  options: Option[] = []
  globals: Option[] = []
  readonly operands: Word[] = []
  /** Operands that follow an option we know nothing about, and so may be its value. */
  readonly doubtful = new Set<Word>()
  /** How many operands stand before `--`, if there is one. */
  dashes: number | undefined
  syntax: Syntax

  constructor(words: readonly Word[], syntax: Syntax) {
    this.syntax = syntax
    const queue = words.toReversed()
    let open = true
    let afterFlag = false
    for (let word = queue.pop(); word; word = queue.pop()) {
      if (open && word.text === '--') {
        open = afterFlag = false
        this.dashes = this.operands.length
      } else if (open && this.#isOption(word.text)) {
        this.#addOption(word, queue)
        const last = this.options.at(-1)
        afterFlag = !last?.value
        open = !listOf(this.syntax.final).includes(last?.name ?? '')
      } else {
        if (afterFlag && !syntax.subcommands) this.doubtful.add(word)
        afterFlag = false
        this.operands.push(word)
        if (!this.#enterSubcommand(word.text) && this.syntax.stops) open = false
      }
    }
  }

  /** Whether any of the options in the list is given. */
  has(options: string): boolean {
    const names = listOf(options)
    return this.options.some((option) => this.#isOneOf(option.name, names))
  }

  find(options: string, among = this.options): Option[] {
    const names = listOf(options)
    return among.filter((option) => this.#isOneOf(option.name, names))
  }

  values(options: string, among = this.options): Word[] {
    return this.find(options, among)
      .map(({ value }) => value)
      .filter((value) => value !== undefined)
  }

  value(options: string): Word | undefined {
    return this.values(options).at(-1)
  }

  /** An operand's text, or an empty string. */
  operand(index: number): string {
    return this.operands[index]?.text ?? ''
  }

  #isOneOf(given: string, names: string[]): boolean {
    if (names.includes(given)) return true
    const mayBeShort = this.syntax.style === 'cmdlet' || (this.syntax.abbreviates && given.startsWith('--'))
    return mayBeShort === true && names.some((name) => name.startsWith(given))
  }

  #isOption(text: string): boolean {
    if (this.syntax.style === 'slash') return /^(?:\/\/?|--?)[\w?-]+(?:$|[:=]|\/\w(?:\/|$))/.test(text)
    return this.syntax.style === 'cmdlet' ? /^-[a-z?]/i.test(text) : text.length > 1 && text.startsWith('-')
  }

  #enterSubcommand(name: string): boolean {
    const { subcommands } = this.syntax
    if (!subcommands) return false
    const known = Object.hasOwn(subcommands, name)
    this.syntax = (known ? subcommands[name] : subcommands['*']) ?? {}
    this.globals = this.globals.concat(this.options)
    this.options = []
    return true
  }

  #addOption(word: Word, queue: Word[]): void {
    const { style } = this.syntax
    const cut = word.text.search(style ? /[:=]/ : /=/)
    const written = cut < 0 ? word.text : word.text.slice(0, cut)
    const attached = cut < 0 || cut === word.text.length - 1 ? undefined : withText(word, word.text.slice(cut + 1))
    const name = style ? written.toLowerCase() : written
    const valued = listOf(this.syntax.valued)

    if (style === 'cmdlet') {
      this.options.push({
        name,
        value:
          attached ?? (cut < 0 && !valued.includes(name) && this.#isOneOf(name, SWITCHES) ? undefined : queue.pop()),
      })
    } else if (style === 'slash') {
      for (const part of name.replace(/^-+/, '').split('/').filter(Boolean)) {
        this.options.push({
          name: `/${part}`,
          value: attached ?? (valued.includes(`/${part}`) ? queue.pop() : undefined),
        })
      }
    } else if (name.startsWith('--') || valued.includes(name)) {
      // An exact name wins over an abbreviation, and we list only the valued ones: so short prefixes take no value.
      const takesValue = cut < 0 && (valued.includes(name) || (name.length > 9 && this.#isOneOf(name, valued)))
      this.options.push({ name, value: takesValue ? queue.pop() : attached })
    } else {
      // Either a bundle of letters or a long option with one dash, so it is recorded as both.
      if (name.length > 2) this.options.push({ name, value: attached })
      this.#addBundle(word, queue, valued)
    }
  }

  #addBundle(word: Word, queue: Word[], valued: string[]): void {
    for (let index = 1; /\w/.test(word.text.charAt(index)); index++) {
      const name = `-${word.text.charAt(index)}`
      if (valued.includes(name)) {
        const rest = word.text.slice(index + 1)
        this.options.push({ name, value: rest ? withText(word, rest) : queue.pop() })
        return
      }
      this.options.push({ name })
    }
  }
}
