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
  -notypeinformation -asbytestream -container -update -list -notmatch -allmatches -online -resolve -leaf -parent -descending -unique -autosize`)

/** `/name`, `/name:value`, `/s/q`, `//name` as Git Bash needs it, or `-name`. A path such as `/tmp/x` is none of them. */
const SLASH_OPTION = /^(?:\/\/?|--?)[\w?-]+(?:$|[:=]|\/\w(?:\/|$))/
const CMDLET_PARAMETER = /^-[a-z?]/i

/**
 * Only the options that take a value are listed, so a short prefix of one may really be another option's whole name, as
 * `--force` is of `--force-create`. An abbreviation is trusted to take a value from this length on.
 */
const MIN_VALUED_ABBREVIATION = 10

const parsedLists = new Map<string, string[]>()

/** The lists are constants in the tables, so each is split once. */
function listOf(options = ''): string[] {
  let list = parsedLists.get(options)
  if (!list) parsedLists.set(options, (list = wordsOf(options)))
  return list
}

/** A command's words, sorted into options and operands the way its program would. */
export class Arguments {
  /** The options of the last subcommand, or of the program if it has none. */
  options: Option[] = []
  /** The options that stand before a subcommand. */
  globals: Option[] = []
  readonly operands: Word[] = []
  /** Operands that follow an option we know nothing about, and so may be its value. */
  readonly doubtful = new Set<Word>()
  /** How many operands stand before `--`, if there is one. */
  dashes: number | undefined
  syntax: Syntax
  #lowerCaseOperands: string[] | undefined

  constructor(words: readonly Word[], syntax: Syntax) {
    this.syntax = syntax
    const remaining = words.toReversed()
    let takesOptions = true
    let followsValuelessOption = false
    for (let word = remaining.pop(); word; word = remaining.pop()) {
      if (takesOptions && word.text === '--') {
        takesOptions = false
        followsValuelessOption = false
        this.dashes = this.operands.length
      } else if (takesOptions && this.#isOption(word.text)) {
        this.#addOption(word, remaining)
        const added = this.options.at(-1)
        followsValuelessOption = !added?.value
        if (this.syntax.final) takesOptions = !listOf(this.syntax.final).includes(added?.name ?? '')
      } else {
        if (followsValuelessOption && !syntax.subcommands) this.doubtful.add(word)
        followsValuelessOption = false
        this.operands.push(word)
        const isSubcommand = this.#enterSubcommand(word.text)
        if (!isSubcommand && this.syntax.stops) takesOptions = false
      }
    }
  }

  /** Many patterns are tried on one command, so these are worked out once. */
  get lowerCaseOperands(): string[] {
    return (this.#lowerCaseOperands ??= this.operands.map(({ text }) => text.toLowerCase()))
  }

  /** Whether any of the options in the list is given. */
  has(options: string): boolean {
    if (this.options.length === 0) return false
    const names = listOf(options)
    return this.options.some((option) => this.#isOneOf(option.name, names))
  }

  /** The given options that are in the list. */
  find(options: string, among = this.options): Option[] {
    if (among.length === 0) return []
    const names = listOf(options)
    return among.filter((option) => this.#isOneOf(option.name, names))
  }

  values(options: string, among = this.options): Word[] {
    const values: Word[] = []
    for (const { value } of this.find(options, among)) if (value) values.push(value)
    return values
  }

  /** The last value given, which is the one that programs use. */
  value(options: string): Word | undefined {
    return this.values(options).at(-1)
  }

  /** An operand's text, or an empty string. */
  operand(index: number): string {
    return this.operands[index]?.text ?? ''
  }

  #isOneOf(given: string, names: string[]): boolean {
    if (names.includes(given)) return true
    const mayBeAbbreviated = this.syntax.style === 'cmdlet' || (this.syntax.abbreviates && given.startsWith('--'))
    return mayBeAbbreviated === true && names.some((name) => name.startsWith(given))
  }

  #isOption(text: string): boolean {
    if (this.syntax.style === 'slash') return SLASH_OPTION.test(text)
    if (this.syntax.style === 'cmdlet') return CMDLET_PARAMETER.test(text)
    return text.length > 1 && text.startsWith('-')
  }

  /** Switches to a subcommand's syntax, if the current one has subcommands. */
  #enterSubcommand(name: string): boolean {
    const { subcommands } = this.syntax
    if (!subcommands) return false
    const known = Object.hasOwn(subcommands, name)
    this.syntax = (known ? subcommands[name] : subcommands['*']) ?? {}
    this.globals = this.globals.concat(this.options)
    this.options = []
    return true
  }

  /** Adds the options in `word`. One that takes a value takes it off the end of `remaining`. */
  #addOption(word: Word, remaining: Word[]): void {
    const { style } = this.syntax
    const separatorAt = word.text.search(style ? /[:=]/ : /=/)
    const hasSeparator = separatorAt >= 0
    const written = hasSeparator ? word.text.slice(0, separatorAt) : word.text
    const attachedText = hasSeparator ? word.text.slice(separatorAt + 1) : ''
    const attached = attachedText === '' ? undefined : withText(word, attachedText)
    const name = style ? written.toLowerCase() : written
    const valued = listOf(this.syntax.valued)

    if (style === 'cmdlet') {
      const isSwitch = !hasSeparator && !valued.includes(name) && this.#isOneOf(name, SWITCHES)
      this.options.push({ name, value: attached ?? (isSwitch ? undefined : remaining.pop()) })
    } else if (style === 'slash') {
      // `/s/q` is two options.
      for (const part of name.replace(/^-+/, '').split('/').filter(Boolean)) {
        const takesValue = valued.includes(`/${part}`)
        this.options.push({ name: `/${part}`, value: attached ?? (takesValue ? remaining.pop() : undefined) })
      }
    } else if (name.startsWith('--') || valued.includes(name)) {
      const isValued = valued.includes(name) || (name.length >= MIN_VALUED_ABBREVIATION && this.#isOneOf(name, valued))
      this.options.push({ name, value: isValued && !hasSeparator ? remaining.pop() : attached })
    } else {
      // `-name` is either a long option with one dash or a bundle of letters, so it is recorded as both.
      const hasSeveralLetters = name.length > '-x'.length
      if (hasSeveralLetters) this.options.push({ name, value: attached })
      this.#addLetters(word, remaining, valued)
    }
  }

  /** Adds each letter of `-xvf`. The first that takes a value takes the rest of the word, or else the next word. */
  #addLetters(word: Word, remaining: Word[], valued: string[]): void {
    for (let index = 1; /\w/.test(word.text.charAt(index)); index++) {
      const name = `-${word.text.charAt(index)}`
      if (valued.includes(name)) {
        const rest = word.text.slice(index + 1)
        this.options.push({ name, value: rest ? withText(word, rest) : remaining.pop() })
        return
      }
      this.options.push({ name })
    }
  }
}
