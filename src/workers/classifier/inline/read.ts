import { inherited } from '../environment.ts'
import type { Scope } from '../scope.ts'
import { DOWNLOADED, UNKNOWN, unknownFrom } from '../word.ts'
import { CallJudge } from './calls.ts'
import { Cursor, isSymbol } from './cursor.ts'
import type { Dialect, Value } from './dialect.ts'
import { shell } from './effects.ts'
import { tokenizeCode, type CodeToken } from './tokenize.ts'
import { applyOperator, derivedFrom, UNKNOWN_VALUE } from './values.ts'

/** A reader for one of the languages that people pass to `-c` and `-e`. It returns the last value, as `node -p` prints. */
export function inlineReader(dialect: Dialect): (text: string, scope: Scope) => string {
  return (text, scope) =>
    new InlineReader(dialect, scope, text).readList(tokenizeCode(text, dialect)).at(-1)?.text ?? ''
}

/** Only the end of a long chain of members is kept as its name, since that is what the dialects' patterns look at. */
const MAX_NAME_LENGTH = 120
/** How many tokens after a call are searched for the rest of its chain. */
const MAX_LOOKAHEAD = 32

const SEPARATOR = /^[,;\n]$/
const STATEMENT_END = /^[;\n]$/
const LINE_BREAK = /^\n$/
const KEY_SEPARATOR = /^(?:[=:]|=>)$/
const ASSIGNMENT = /^[+.]?=$/
const NEGATION = /^(?:!|not)$/
const DEFINITION_KEYWORD = /^(?:def|function|sub|class)$/
/** What ends the arguments of a call without brackets, as in `unlink $file or die`. */
const ENDS_BARE_CALL = /^(?:if|unless|for|foreach|while|or|and|do|end|\|\||&&)$/

/** A value in a chain such as `a.b().c`, with the value that it is a member of. */
interface ChainLink {
  value: Value
  receiver: Value
}

/**
 * Follows strings and names through a program in one pass, and has each call judged. It knows no grammar beyond
 * brackets, dots and assignment, which is what lets one reader serve every language.
 */
class InlineReader {
  readonly #dialect: Dialect
  readonly #scope: Scope
  readonly #judge: CallJudge
  readonly #variables = new Map<string, Value>()
  readonly #memberOperator: RegExp
  /** The first tokens of the chains that stand after `!` or `not`. */
  readonly #negated = new Set<CodeToken>()

  constructor(dialect: Dialect, scope: Scope, text: string) {
    this.#dialect = dialect
    this.#scope = scope
    this.#judge = new CallJudge(dialect, scope, text)
    // Where a dot joins strings, members are reached with an arrow.
    this.#memberOperator = dialect.concat === '.' ? /^(?:::|->)$/ : /^(?:\??\.|::)$/
  }

  /** Reads the values between commas, semicolons and line ends. Those written `key=value` or `key: value` go to `named`. */
  readList(tokens: CodeToken[], named?: Map<string, Value>): Value[] {
    const values: Value[] = []
    const cursor = new Cursor(tokens)
    for (let token = cursor.peek(); token; cursor.advance(), token = cursor.peek()) {
      if (isSymbol(token, SEPARATOR)) continue
      if (token.text === 'from' && this.#dialect.language === 'python') this.#readPythonImport(cursor)
      else if (named && isSymbol(cursor.peek(1), KEY_SEPARATOR)) this.#readNamedValue(cursor, token, named)
      else values.push(this.#readExpression(cursor))
    }
    return values
  }

  #readNested(tokens: CodeToken[], named?: Map<string, Value>): Value[] {
    return this.#scope.scan.nested(() => this.readList(tokens, named))
  }

  #readNamedValue(cursor: Cursor, key: CodeToken, named: Map<string, Value>): void {
    const name = key.kind === 'string' ? this.#valueOf(key).text : key.text
    // Braces are blocks as well as objects. Only Python has keyword arguments with `=`.
    const isAssignment = cursor.peek(1)?.text === '=' && this.#dialect.language !== 'python'
    cursor.advance(2)
    const value = this.#readExpression(cursor)
    named.set(name, value)
    if (isAssignment) this.#variables.set(name, value)
  }

  /** Reads `from os import remove as r, rmdir`. */
  #readPythonImport(cursor: Cursor): void {
    const words: string[] = []
    for (let token = cursor.peek(); token && !isSymbol(token, STATEMENT_END); cursor.advance(), token = cursor.peek()) {
      words.push(token.kind === 'group' ? token.tokens.map(({ text }) => text).join(' ') : token.text)
    }
    const [module = '', names = ''] = words.slice(1).join(' ').replaceAll(' . ', '.').split(' import ')
    for (const item of names.split(',')) {
      const [name = '', alias = name] = item.trim().split(' as ')
      this.#variables.set(alias, { text: UNKNOWN, name: `${module}.${name}`.slice(-MAX_NAME_LENGTH) })
    }
  }

  /** Reads up to the next separator, and leaves the cursor on it. */
  #readExpression(cursor: Cursor, isBareArgument = false): Value {
    const { concat } = this.#dialect
    const assignedTo: CodeToken[] = []
    let value: Value | undefined
    let operator = ''
    for (let token = cursor.peek(); token && !isSymbol(token, SEPARATOR); token = cursor.peek()) {
      if (isBareArgument && ENDS_BARE_CALL.test(token.text)) break
      const { previous } = cursor
      const next = cursor.peek(1)
      if (token.kind === 'symbol') {
        if (previous && ASSIGNMENT.test(token.text)) assignedTo.push(previous)
        if (token.text === '=') value = undefined
        operator = token.text === '=' ? '' : token.text
        cursor.advance()
      } else if (token.text === 'as' && next?.kind === 'name') {
        this.#variables.set(next.text, value ?? UNKNOWN_VALUE)
        cursor.advance(2)
      } else if (token.text === 'from' && previous && next?.kind === 'string') {
        // JavaScript's `import { rm } from 'node:fs'`.
        const module = this.#valueOf(next).text.replace(/^node:/, '')
        this.#assign(previous, {
          text: UNKNOWN,
          name: module.startsWith('.') && previous.kind === 'name' ? previous.text : module,
        })
        cursor.advance(2)
      } else {
        const areAdjacentStrings = token.kind === 'string' && previous?.kind === 'string'
        value = applyOperator(
          value,
          areAdjacentStrings ? concat : operator,
          this.#readChain(cursor, token, operator === '|>' ? value : undefined),
          concat,
        )
        operator = ''
      }
    }
    for (const target of assignedTo) this.#assign(target, value ?? UNKNOWN_VALUE)
    return value ?? UNKNOWN_VALUE
  }

  /** Assigns to a name, or takes a module apart as in `const { rm: remove } = require('fs')`. */
  #assign(target: CodeToken, value: Value): void {
    if (target.kind === 'name') this.#variables.set(target.text, value)
    if (target.kind !== 'group' || target.text !== '{') return
    for (const [index, { kind, text }] of target.tokens.entries()) {
      const isRenamed = /^(?::|as)$/.test(target.tokens[index - 1]?.text ?? '')
      const member = isRenamed ? (target.tokens[index - 2]?.text ?? '') : text
      if (kind === 'name') this.#variables.set(text, this.#memberOf(value, member))
    }
  }

  /** Reads a value with the members, calls and indexes that follow it. A `piped` value is the call's first argument. */
  #readChain(cursor: Cursor, first: CodeToken, piped?: Value): Value {
    if (NEGATION.test(cursor.previous?.text ?? '')) this.#negated.add(first)
    const isDefinition = DEFINITION_KEYWORD.test(cursor.previous?.text ?? '')
    cursor.advance()
    let link: ChainLink = { value: this.#valueOf(first), receiver: UNKNOWN_VALUE }
    for (let token = cursor.peek(); token; token = cursor.peek()) {
      // A chain may go on after a line break.
      const offset = isSymbol(token, LINE_BREAK) ? 1 : 0
      const member = cursor.peek(offset + 1)
      const touchesPrevious = token.start === cursor.previous?.end
      if (isSymbol(cursor.peek(offset), this.#memberOperator) && member?.kind === 'name') {
        link = { value: this.#memberOf(link.value, member.text), receiver: link.value }
        cursor.advance(offset + 2)
      } else if (token.kind === 'group' && token.text === '(') {
        const named = new Map<string, Value>()
        const values = (piped ? [piped] : []).concat(this.#readNested(token.tokens, named))
        cursor.advance()
        link.value = isDefinition ? UNKNOWN_VALUE : this.#call(cursor, first, link, values, named)
      } else if (token.kind === 'string' && touchesPrevious && this.#dialect.language === 'javascript') {
        // A tagged template, such as sql`…`, is a call.
        cursor.advance()
        link.value = this.#call(cursor, first, link, [this.#valueOf(token)])
      } else if (
        token.kind === 'group' &&
        touchesPrevious &&
        (token.text === '[' || this.#dialect.language === 'perl')
      ) {
        const [key = UNKNOWN_VALUE] = this.#readNested(token.tokens)
        const name = key.text === UNKNOWN ? (key.name ?? '') : key.text
        link = { value: this.#memberOf(link.value, name), receiver: link.value }
        cursor.advance()
      } else break
    }
    return this.#dialect.bareCalls && !isDefinition ? this.#readBareCall(cursor, first, link) : link.value
  }

  /** Reads the arguments of a call without brackets, if the chain ends in a function that matters. */
  #readBareCall(cursor: Cursor, first: CodeToken, link: ChainLink): Value {
    // In `unlink: true` the name is a key, and in `drop_table :orders` a symbol follows it.
    const isSymbolArgument = cursor.peek()?.text === ':' && cursor.peek()?.start !== cursor.previous?.end
    const isKey = isSymbol(cursor.peek(), KEY_SEPARATOR) && !isSymbolArgument
    if (cursor.previous?.kind !== 'name' || isKey || !this.#judge.matters(link.value)) return link.value
    const values: Value[] = []
    this.#scope.scan.nested(() => {
      if (isSymbolArgument) cursor.advance()
      while (cursor.peek() && cursor.peek()?.kind !== 'symbol') {
        values.push(this.#readExpression(cursor, true))
        if (!isSymbol(cursor.peek(), /^,$/)) break
        cursor.advance()
      }
    })
    return this.#call(cursor, first, link, values)
  }

  /** Judges a call whose chain starts at `first`, and whose arguments end just before the cursor. */
  #call(cursor: Cursor, first: CodeToken, link: ChainLink, values: Value[], named = new Map<string, Value>()): Value {
    const span = this.#scope.span(first.start, cursor.previous?.end ?? first.end)
    return this.#judge.call(link.value, {
      receiver: link.receiver,
      values,
      named,
      span,
      followedBy: this.#membersAhead(cursor),
      isNegated: this.#negated.has(first),
    })
  }

  #membersAhead(cursor: Cursor): string[] {
    const names: string[] = []
    for (let offset = 0; offset < MAX_LOOKAHEAD; offset++) {
      const token = cursor.peek(offset)
      const isMember = token?.kind === 'name' && isSymbol(cursor.peek(offset - 1), this.#memberOperator)
      if (isMember) names.push(token.text)
      else if (token?.kind !== 'group' && !isSymbol(token, this.#memberOperator) && !isSymbol(token, LINE_BREAK)) break
    }
    return names
  }

  /** The value of one token: a string, a bracketed group or a name. */
  #valueOf(token: CodeToken): Value {
    if (token.kind === 'string') {
      const texts = token.parts.map((part) =>
        typeof part === 'string' ? part : (this.#readNested(part)[0]?.text ?? UNKNOWN),
      )
      const value = { text: texts.join(''), isLiteral: token.parts.length === 1 }
      if (!token.shell) return value
      const span = this.#scope.span(token.start, token.end)
      return this.#judge.apply(shell, {
        receiver: UNKNOWN_VALUE,
        values: [value],
        named: new Map(),
        followedBy: [],
        span,
      })
    }
    if (token.kind === 'group') {
      const fields = token.text === '{' ? new Map<string, Value>() : undefined
      const list = this.#readNested(token.tokens, fields)
      const isParenthesized = token.text === '(' && list.length === 1
      return isParenthesized ? (list[0] ?? UNKNOWN_VALUE) : { text: UNKNOWN, list, fields }
    }
    const known = this.#variables.get(token.text)
    if (!known) return { text: token.text === DOWNLOADED ? DOWNLOADED : UNKNOWN, name: token.text }
    this.#scope.scan.countWork(known.text.length + (known.list?.length ?? 0))
    return { ...known, isLiteral: false, list: known.list?.map((item) => ({ ...item, isLiteral: false })) }
  }

  #memberOf(owner: Value, key: string): Value {
    const name = `${owner.name ?? '?'}.${key}`.slice(-MAX_NAME_LENGTH)
    if (name === 'sys.executable') return { text: 'python' }
    if (name === 'process.execPath') return { text: 'node' }
    if (key === 'stdin') return { text: unknownFrom(this.#scope.stdin?.text), name }
    const isVariable = this.#dialect.environment.test(owner.name ?? '') && !/^(?:get|fetch)$/.test(key)
    return { text: isVariable ? inherited(key, this.#scope) : derivedFrom(owner).text, name }
  }
}
