import type { Scope } from '../scope.ts'
import { inherited } from '../variables.ts'
import { blur, DOWNLOADED, UNKNOWN } from '../word.ts'
import type { Call, Dialect, Effect, Value } from './dialect.ts'
import { deletes, evaluates, shell } from './effects.ts'
import { tokenize, type Token } from './tokenize.ts'

/** A reader for one of the languages that people pass to `-c` and `-e`. It returns the last value, as `node -p` prints. */
export function inlineReader(dialect: Dialect): (text: string, scope: Scope) => string {
  return (text, scope) => new InlineReader(dialect, scope).items(tokenize(text, dialect)).at(-1)?.text ?? ''
}

const NOTHING: Value = { text: UNKNOWN }
const MAX_NAME_LENGTH = 120
const DEFINES = /^(?:def|function|sub|class)$/
const ENDS_BARE_CALL = /^(?:if|unless|for|foreach|while|or|and|do|end|\|\||&&)$/

const isSymbol = (token: Token | undefined, pattern: RegExp): boolean =>
  token?.kind === 'symbol' && pattern.test(token.text)

/** The value of something computed from `values`: unknown, or a download if one went in. */
const derived = (...values: Value[]): Value =>
  values.some(({ text }) => text.includes(DOWNLOADED)) ? { text: DOWNLOADED } : NOTHING

/** A run of tokens, and how far it has been read. */
interface Cursor {
  tokens: Token[]
  at: number
}

/**
 * Follows strings and names through a program in one pass, and judges each call by the dialect's table. It knows no
 * grammar beyond brackets, dots and assignment, which is what lets one reader serve them all.
 */
class InlineReader {
  readonly #dialect: Dialect
  readonly #scope: Scope
  readonly #variables = new Map<string, Value>()
  readonly #effects = new Map<string, Effect | undefined>()
  readonly #dot: RegExp

  constructor(dialect: Dialect, scope: Scope) {
    this.#dialect = dialect
    this.#scope = scope
    this.#dot = dialect.concat === '.' ? /^(?:::|->)$/ : /^(?:\??\.|::)$/
  }

  /** The values between commas, semicolons and line ends. With `named`, those written `key=value` or `key: value` go there. */
  items(tokens: Token[], named?: Map<string, Value>): Value[] {
    const values: Value[] = []
    const cursor = { tokens, at: 0 }
    for (; cursor.at < tokens.length; cursor.at++) {
      const key = tokens[cursor.at]
      if (!key || isSymbol(key, /^[,;\n]$/)) continue
      if (key.text === 'from' && this.#dialect.language === 'python') this.#importFrom(cursor)
      else if (named && isSymbol(tokens[cursor.at + 1], /^(?:[=:]|=>)$/)) {
        const name = key.kind === 'string' ? this.#primary(key).text : key.text
        // Braces are blocks as well as objects. Only Python has keyword arguments with `=`.
        const isAssignment = tokens[cursor.at + 1]?.text === '=' && this.#dialect.language !== 'python'
        cursor.at += 2
        const value = this.#expression(cursor)
        named.set(name, value)
        if (isAssignment) this.#variables.set(name, value)
      } else values.push(this.#expression(cursor))
    }
    return values
  }

  /** `from os import remove as r, rmdir` */
  #importFrom(cursor: Cursor): void {
    let line = ''
    for (
      let token = cursor.tokens[cursor.at];
      token && !isSymbol(token, /^[;\n]$/);
      token = cursor.tokens[++cursor.at]
    ) {
      line += ` ${token.kind === 'group' ? token.tokens.map(({ text }) => text).join(' ') : token.text}`
    }
    const [module = '', names = ''] = line.replaceAll(' . ', '.').slice(' from '.length).split(' import ')
    for (const item of names.split(',')) {
      const [name = '', alias = name] = item.trim().split(' as ')
      this.#variables.set(alias, { text: UNKNOWN, name: `${module}.${name}`.slice(-MAX_NAME_LENGTH) })
    }
  }

  /** Reads up to the next separator, and leaves the cursor on it. */
  #expression(cursor: Cursor, inBareCall = false): Value {
    let value: Value | undefined
    let operator = ''
    const targets: Token[] = []
    for (
      let token = cursor.tokens[cursor.at];
      token && !isSymbol(token, /^[,;\n]$/);
      token = cursor.tokens[cursor.at]
    ) {
      if (inBareCall && ENDS_BARE_CALL.test(token.text)) break
      const [before, next] = [cursor.tokens[cursor.at - 1], cursor.tokens[cursor.at + 1]]
      if (token.kind === 'symbol') {
        if (/^[+.]?=$/.test(token.text) && before) targets.push(before)
        if (token.text === '=') value = undefined
        operator = token.text === '=' ? '' : token.text
        cursor.at++
      } else if (token.text === 'as' && next?.kind === 'name') {
        this.#variables.set(next.text, value ?? NOTHING)
        cursor.at += 2
      } else if (token.text === 'from' && before && next?.kind === 'string') {
        this.#bind(before, { text: UNKNOWN, name: this.#primary(next).text.replace(/^node:/, '') })
        cursor.at += 2
      } else {
        const adjacentStrings = token.kind === 'string' && before?.kind === 'string'
        value = this.#combine(value, adjacentStrings ? this.#dialect.concat : operator, this.#chain(cursor, token))
        operator = ''
      }
    }
    for (const target of targets) this.#bind(target, value ?? NOTHING)
    return value ?? NOTHING
  }

  /** Assigns to a name, or takes a module apart as in `const { rm: remove } = require('fs')`. */
  #bind(target: Token, value: Value): void {
    if (target.kind === 'name') this.#variables.set(target.text, value)
    if (target.kind !== 'group' || target.text !== '{') return
    for (const [index, { kind, text }] of target.tokens.entries()) {
      const renames = /^(?::|as)$/.test(target.tokens[index - 1]?.text ?? '')
      if (kind === 'name')
        this.#variables.set(text, this.#member(value, renames ? (target.tokens[index - 2]?.text ?? '') : text))
    }
  }

  #combine(left: Value | undefined, operator: string, right: Value): Value {
    // Without an operator, what came before was a keyword such as `await`.
    if (operator === '' || operator === ':') return right
    if (!left) return operator === '*' || operator === '.' ? right : derived(right)
    if (operator === this.#dialect.concat || operator === '+=') {
      return left.list
        ? { text: UNKNOWN, list: left.list.concat(right.list ?? NOTHING) }
        : { text: left.text + right.text }
    }
    if (operator === '/') return { text: `${left.text}/${right.text}` }
    return operator === '%' ? { text: left.text.replace(/%[sdr]/g, UNKNOWN) } : derived(left, right)
  }

  /** A value with the members, calls and indexes that follow it. */
  #chain(cursor: Cursor, first: Token): Value {
    const { tokens } = cursor
    const isDefinition = DEFINES.test(tokens[cursor.at++ - 1]?.text ?? '')
    let value = this.#primary(first)
    let receiver = NOTHING
    for (let token = tokens[cursor.at]; token; token = tokens[cursor.at]) {
      // A chain may go on after a line break.
      const skip = isSymbol(token, /^\n$/) ? 1 : 0
      const member = tokens[cursor.at + skip + 1]
      const touches = token.start === tokens[cursor.at - 1]?.end
      if (isSymbol(tokens[cursor.at + skip], this.#dot) && member?.kind === 'name') {
        ;[receiver, value] = [value, this.#member(value, member.text)]
        cursor.at += skip + 2
      } else if (token.kind === 'group' && token.text === '(') {
        const named = new Map<string, Value>()
        const values = this.#inside(token.tokens, named)
        value = isDefinition ? NOTHING : this.#call(value, { receiver, values, named }, first.start, token.end)
        cursor.at++
      } else if (token.kind === 'group' && touches && (token.text === '[' || this.#dialect.language === 'perl')) {
        const [key = NOTHING] = this.#inside(token.tokens)
        ;[receiver, value] = [value, this.#member(value, key.text === UNKNOWN ? (key.name ?? '') : key.text)]
        cursor.at++
      } else break
    }
    return this.#dialect.bareCalls && !isDefinition ? this.#bareCall(cursor, value, receiver, first) : value
  }

  #bareCall(cursor: Cursor, callee: Value, receiver: Value, first: Token): Value {
    if (cursor.tokens[cursor.at - 1]?.kind !== 'name' || !this.#effectOf(callee)) return callee
    if (isSymbol(cursor.tokens[cursor.at], /^(?:=>?|:)$/)) return callee
    const values: Value[] = []
    this.#scope.scan.nested(() => {
      while (cursor.at < cursor.tokens.length && cursor.tokens[cursor.at]?.kind !== 'symbol') {
        values.push(this.#expression(cursor, true))
        if (!isSymbol(cursor.tokens[cursor.at], /^,$/)) break
        cursor.at++
      }
    })
    return this.#call(
      callee,
      { receiver, values, named: new Map() },
      first.start,
      cursor.tokens[cursor.at - 1]?.end ?? first.end,
    )
  }

  #inside(tokens: Token[], named?: Map<string, Value>): Value[] {
    return this.#scope.scan.nested(() => this.items(tokens, named))
  }

  #primary(token: Token): Value {
    if (token.kind === 'string') {
      const text = token.parts
        .map((part) => (typeof part === 'string' ? part : (this.#inside(part)[0] ?? NOTHING).text))
        .join('')
      return token.shell
        ? this.#apply(shell, { receiver: NOTHING, values: [{ text }], named: new Map() }, token.start, token.end)
        : { text }
    }
    if (token.kind === 'group') {
      const fields = token.text === '{' ? new Map<string, Value>() : undefined
      const list = this.#inside(token.tokens, fields)
      return token.text === '(' && list.length === 1 ? (list[0] ?? NOTHING) : { text: UNKNOWN, list, fields }
    }
    const known = this.#variables.get(token.text)
    this.#scope.scan.spend((known?.text.length ?? 0) + (known?.list?.length ?? 0))
    return known ?? { text: token.text === DOWNLOADED ? DOWNLOADED : UNKNOWN, name: token.text }
  }

  #member(owner: Value, key: string): Value {
    const name = `${owner.name ?? '?'}.${key}`.slice(-MAX_NAME_LENGTH)
    const isVariable = this.#dialect.environment.test(owner.name ?? '') && !/^(?:get|fetch)$/.test(key)
    if (name === 'sys.executable' || name === 'process.execPath')
      return { text: name.startsWith('sys') ? 'python' : 'node' }
    if (key === 'stdin') return { text: blur(this.#scope.stdin?.text), name }
    return { text: isVariable ? inherited(key, this.#scope) : derived(owner).text, name }
  }

  #effectOf({ name }: Value): Effect | undefined {
    if (name === undefined) return undefined
    if (!this.#effects.has(name))
      this.#effects.set(name, this.#dialect.calls.find(([pattern]) => pattern.test(name))?.[1])
    return this.#effects.get(name)
  }

  #call(callee: Value, given: Pick<Call, 'receiver' | 'values' | 'named'>, start: number, end: number): Value {
    for (const value of given.values) {
      for (const [key, field] of value.fields ?? []) given.named.set(key, field)
      // A function that is passed on, as in `map(os.remove, files)`, will be called.
      const passed = this.#effectOf(value)
      if (passed === deletes || passed === evaluates)
        this.#apply(passed, { ...given, values: [derived(given.receiver)] }, start, end)
    }
    const effect = this.#effectOf(callee)
    const result = effect ? this.#apply(effect, given, start, end) : derived(callee, ...given.values)
    return result.name === undefined && callee.name !== undefined ? { ...result, name: `${callee.name}()` } : result
  }

  #apply(effect: Effect, given: Pick<Call, 'receiver' | 'values' | 'named'>, start: number, end: number): Value {
    const result = effect({
      ...given,
      language: this.#dialect.language,
      scope: this.#scope,
      span: this.#scope.span(start, end),
    })
    return typeof result === 'string' ? { text: result } : (result ?? derived(given.receiver, ...given.values))
  }
}
