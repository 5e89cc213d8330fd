import { LimitExceeded, MAX_DEPTH } from '../limits.ts'

interface Place {
  start: number
  end: number
  /** No space stands between this token and the one before. */
  glued: boolean
}

type Shape =
  | { kind: 'word' | 'variable' | 'member' | 'type' | 'operator'; text: string }
  | { kind: 'string'; text: ''; parts: (string | Token)[] }
  /** `text` is the opening bracket. */
  | { kind: 'group'; text: string; tokens: Token[] }

export type Token = Place & Shape

export interface Tokenized {
  tokens: Token[]
  /** Where the first unclosed or stray quote or bracket is. */
  error?: number
}

// PowerShell takes typographic quotes and dashes for plain ones.
const SINGLE = /['\u2018-\u201B]/
const DOUBLE = /["\u201C-\u201E]/
const DASH = /^[\u2013-\u2015]/

const SPACE = /(?:[^\S\r\n]|`\r?\n)+/y
const COMMENT = /#[^\r\n]*|<#[^]*?(?:#>|$)/y
const OPERATOR = /&&|\|\||[\d*]?>>?(?:&\d)?|(?:[-+*/%]|\?\?)?=|[|;&,\r\n]/y
const OPENER = /[$@]?\(|@?\{/y
const VARIABLE = /\$\{([^}\n]{1,256})\}|[$@]((?:\w+:(?!:))?[\p{L}\p{Nd}_]+)|\$([?^$])/uy
const MEMBER = /(?:\??\.|::)(\w+)/y
const TYPE = /\[[a-z][\w.]{0,200}(?:\[[\w., ]{0,200}\])?\]/iy
/** The bracket that opens an attribute such as `[Parameter(Mandatory)]`. */
const ATTRIBUTE = /\[(?=[a-z][\w.]{0,200}\()/iy
/** After `--%`, only double quotes are special, up to a pipe or the end of the line. */
const VERBATIM_WORD = /(?:"[^"\r\n]*"?|&(?!&)|[^\s|&"])+/y
const HERE_STRING = /@(['"])[^\S\r\n]*\r?\n/y
const WORD_END = /[\s|;&,(){}>$'"\u2018-\u201E]/
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

/** Splits PowerShell into nested tokens. It throws only `LimitExceeded`, for nesting past the limit. */
export function tokenize(source: string): Tokenized {
  const tokenizer = new Tokenizer(source)
  const tokens = tokenizer.group('', 0)
  return { tokens, error: tokenizer.error }
}

/** How far back the start of a command is looked for, which keeps a long line from taking quadratic time. */
const MAX_LOOK_BACK = 64

/** Whether the last tokens are the arguments of a command, and not an expression or the left side of an assignment. */
function isInCommand(tokens: Token[]): boolean {
  const recent = tokens.slice(-MAX_LOOK_BACK)
  const at = recent.findLastIndex(({ kind, text }) => kind === 'operator' && /^[|;&\r\n]+$/.test(text))
  const statement = recent.slice(at + 1)
  if (recent[at]?.text === '&' || statement[0]?.kind === 'word') return true
  return statement.some(
    ({ kind, text }, index) => kind === 'operator' && text.endsWith('=') && statement[index + 1]?.kind === 'word',
  )
}

/** Whether a `#` that touches the last token is part of it, as in `echo a'b'#c` and `echo $a#b`. */
function isInBareArgument(tokens: Token[]): boolean {
  if (tokens.at(-1)?.kind === 'word') return true
  const first = tokens.slice(-MAX_LOOK_BACK).findLast(({ glued }) => !glued)
  return first?.kind !== 'string' && first?.kind !== 'group' && isInCommand(tokens)
}

/** Whether a line break after these tokens is no more than a space. */
function continuesLine(tokens: Token[], opener: string): boolean {
  const last = tokens.at(-1)
  if (last?.kind !== 'operator') return false
  return (
    /^(?:\|\|?|&&|[,\r\n])$/.test(last.text) || (last.text.endsWith('=') && (opener === '@{' || !isInCommand(tokens)))
  )
}

class Tokenizer {
  error: number | undefined
  readonly #source: string
  #at = 0

  constructor(source: string) {
    this.#source = source
  }

  /** The tokens up to the bracket that closes `opener`. */
  group(opener: string, depth: number): Token[] {
    if (depth > MAX_DEPTH) throw new LimitExceeded()
    const closer = { '(': ')', '{': '}', '[': ']' }[opener.slice(-1)]
    const opened = this.#at - opener.length
    const tokens: Token[] = []
    while (this.#at < this.#source.length) {
      const before = tokens.at(-1)
      const previous = before?.end === this.#at && before.kind !== 'operator' ? before : undefined
      if (this.#take(SPACE) || (!(previous && isInBareArgument(tokens)) && this.#skipComment())) continue
      const start = this.#at
      const char = this.#source.charAt(start)
      if (char === closer || char === ')' || char === '}') {
        this.#at++
        if (char === closer) return tokens
        this.error ??= start
        continue
      }
      const shape = this.#next(previous, opener, depth)
      if (/^[\r\n]$/.test(char) && continuesLine(tokens, opener)) continue
      tokens.push({ ...shape, start, end: this.#at, glued: previous !== undefined })
      if (shape.kind === 'word' && shape.text === '--%') this.#verbatim(tokens)
    }
    if (closer) this.error ??= opened
    return tokens
  }

  #skipComment(): boolean {
    const start = this.#at
    const comment = this.#take(COMMENT)?.[0]
    if (comment?.startsWith('<#') && !comment.endsWith('#>')) this.error ??= start
    return comment !== undefined
  }

  #verbatim(tokens: Token[]): void {
    while (this.#take(/[^\S\r\n]+/y)) {
      const start = this.#at
      const text = this.#take(VERBATIM_WORD)?.[0].replaceAll('"', '')
      if (text !== undefined)
        tokens.push({ kind: 'string', text: '', parts: [text], start, end: this.#at, glued: false })
    }
  }

  #next(previous: Token | undefined, within: string, depth: number): Shape {
    const char = this.#source.charAt(this.#at)
    const followsValue = previous !== undefined && previous.kind !== 'word'
    const member = followsValue && this.#take(MEMBER)
    if (member) return { kind: 'member', text: (member[1] ?? '').toLowerCase() }

    const opener = this.#take(OPENER)?.[0]
    if (opener) return { kind: 'group', text: opener, tokens: this.group(opener, depth + 1) }
    const type = this.#take(TYPE)?.[0]
    if (type) return { kind: 'type', text: type }
    if (this.#take(followsValue ? /\[/y : ATTRIBUTE))
      return { kind: 'group', text: '[', tokens: this.group('[', depth + 1) }

    const here = this.#take(HERE_STRING)?.[1]
    if (here) return this.#string(here === '"', here === '"' ? /\r?\n"@/y : /\r?\n'@/y, depth, true)
    if (SINGLE.test(char) || DOUBLE.test(char)) {
      this.#at++
      return DOUBLE.test(char)
        ? this.#string(true, /["\u201C-\u201E]/y, depth)
        : this.#string(false, /['\u2018-\u201B]/y, depth)
    }
    const variable = this.#variable()
    if (variable) return variable
    const operator = this.#take(OPERATOR)?.[0]
    return operator ? { kind: 'operator', text: operator } : this.#word(within)
  }

  #variable(): Shape | undefined {
    const found = this.#take(VARIABLE)
    return found && { kind: 'variable', text: found[1] ?? found[2] ?? found[3] ?? '' }
  }

  #word(within: string): Shape {
    const ends = (char: string): boolean =>
      WORD_END.test(char) || (char === ']' && within === '[') || (char === '=' && within === '@{')
    let text = ''
    do {
      if (this.#source[this.#at] === '`') this.#at++
      text += this.#source.charAt(this.#at++)
    } while (this.#at < this.#source.length && !ends(this.#source.charAt(this.#at)) && !this.#sees(SPACE))
    this.#at = Math.min(this.#at, this.#source.length)
    return { kind: 'word', text: text.replace(DASH, '-') }
  }

  #string(expands: boolean, closer: RegExp, depth: number, isHere = false): Shape {
    const opened = this.#at - 1
    const parts: (string | Token)[] = []
    let text = ''
    // The line break that opens an empty here-string also closes it.
    if (isHere && this.#take(expands ? /"@/y : /'@/y)) return { kind: 'string', text: '', parts }
    while (this.#at < this.#source.length) {
      const start = this.#at
      const char = this.#source.charAt(start)
      if (this.#take(closer)) {
        // A doubled quote stands for itself.
        if (isHere || !this.#take(closer)) return { kind: 'string', text: '', parts: [...parts, text] }
        text += char
        continue
      }
      const inner = expands && char === '$' ? this.#expansion(depth) : undefined
      if (inner) {
        parts.push(text, { ...inner, start, end: this.#at, glued: true })
        text = ''
      } else if (expands && char === '`' && start + 1 < this.#source.length) {
        const escaped = this.#source.charAt(start + 1)
        text += ESCAPES[escaped] ?? escaped
        this.#at += 2
      } else text += this.#source.charAt(this.#at++)
    }
    this.error ??= opened
    return { kind: 'string', text: '', parts: [...parts, text] }
  }

  #expansion(depth: number): Shape | undefined {
    return this.#take(/\$\(/y) ? { kind: 'group', text: '$(', tokens: this.group('$(', depth + 1) } : this.#variable()
  }

  #sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at
    return pattern.test(this.#source)
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#at
    const found = pattern.exec(this.#source) ?? undefined
    if (found) this.#at = pattern.lastIndex
    return found
  }
}
