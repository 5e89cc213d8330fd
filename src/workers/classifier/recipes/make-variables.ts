import { inherited } from '../environment.ts'
import type { Scope } from '../scope.ts'
import { isKnown, UNKNOWN, wordsOf } from '../word.ts'
import { FUNCTIONS, replacePattern, shellOutput } from './make-functions.ts'
import { choices, combinations, fromEnvironment, type Choices } from './values.ts'

interface Variable {
  /** Text that is expanded at each use. A value that was expanded when it was assigned has its `$` doubled. */
  texts: Choices
  isSimple: boolean
  /** It comes from the command line or an `override`, so ordinary assignments leave it alone. */
  isFixed: boolean
}

export interface Assignment {
  name: string
  operator: string
  text: string
  isFixed?: boolean
  /** It stands under a condition that cannot be decided, so the variable may also keep its value. */
  isUncertain?: boolean
}

const BUILT_IN = new Map(
  Object.entries({
    MAKE: 'make',
    RM: 'rm -f',
    CC: 'cc',
    CXX: 'c++',
    CPP: 'cc -E',
    AR: 'ar',
    AS: 'as',
    LD: 'ld',
    FC: 'f77',
    LEX: 'lex',
    YACC: 'yacc',
    SHELL: '/bin/sh',
  }),
)
/** Make's other variables, whose values depend on its version or on how it was started. */
const UNKNOWN_BUILT_IN = /^(?:MAKE\w+|\.[A-Z_]+|[@<^+?*|%][DF]?)$/
/** `COMPILE.c`, `LINK.o` and their like start the compiler. */
const COMPILER_LINE = /^(?:COMPILE|LINK)\.\w+$/

/** Expanding text costs this many times less than reading it as code. */
const EXPANSION_DISCOUNT = 8

const escaped = (text: string): string => text.split('$').join('$$')

/** The index of the first of `characters` outside any bracket, or -1. A closing bracket is found where it has no opening one. */
export function indexOutsideBrackets(text: string, characters: string, from = 0): number {
  let depth = 0
  for (let index = from; index < text.length; index++) {
    const character = text.charAt(index)
    if (depth === 0 && characters.includes(character)) return index
    if (character === '(' || character === '{') depth++
    else if (depth > 0 && (character === ')' || character === '}')) depth--
  }
  return -1
}

export function splitArguments(text: string, count = Infinity): string[] {
  const values: string[] = []
  let start = 0
  while (values.length < count - 1) {
    const comma = indexOutsideBrackets(text, ',', start)
    if (comma < 0) break
    values.push(text.slice(start, comma))
    start = comma + 1
  }
  return [...values, text.slice(start)]
}

/** What the variables of one Makefile share. */
export interface MakeContext {
  scope: Scope
  /** Reads the text of an `$(eval …)` as part of the Makefile. */
  evaluate(text: string): void
  /** A part of the Makefile could not be read, so a variable that seems to be unset may not be. */
  isIncomplete: boolean
}

/** Make's variables and their expansion. A target, a `foreach` and a `call` each have their own on top of the file's. */
export class MakeVariables {
  readonly #own = new Map<string, Variable>()
  readonly #context: MakeContext
  readonly #outer: MakeVariables | undefined

  constructor(context: MakeContext, outer?: MakeVariables) {
    this.#context = context
    this.#outer = outer
  }

  get names(): string[] {
    return [...(this.#outer?.names ?? []), ...this.#own.keys()]
  }

  with(values: Record<string, string> = {}): MakeVariables {
    const inner = new MakeVariables(this.#context, this)
    for (const [name, value] of Object.entries(values)) inner.set(name, value)
    return inner
  }

  set(name: string, value: string): void {
    this.#own.set(name, { texts: [escaped(value)], isSimple: true, isFixed: false })
  }

  assign({ name, operator, text, isFixed = false, isUncertain }: Assignment): void {
    const before = this.#get(name)
    if (before?.isFixed && !isFixed) return
    const isSimple = operator === '+=' ? before?.isSimple === true : operator !== '=' && operator !== '?='
    const expanded = isSimple ? this.expand(text) : []
    const output = operator === '!=' ? expanded.map((line) => shellOutput(this.#context.scope, line)) : expanded
    let texts = isSimple ? output.map(escaped) : [text]
    if (operator === '+=') texts = combinations([this.#textsOf(name), texts]).map((parts) => parts.join(' ').trim())
    if (operator === '?=') {
      const given = fromEnvironment(this.#context.scope, name)
      if (before || (!given && BUILT_IN.has(name))) return
      if (given) texts = [escaped(given.value), ...(given.mayBeUnset ? texts : [])]
    }
    this.#own.set(name, { texts: choices(isUncertain ? [...this.#textsOf(name), ...texts] : texts), isSimple, isFixed })
  }

  valueOf(name: string): Choices {
    const texts = this.#textsOf(name)
    const expandAll = (): Choices => choices(texts.flatMap((text) => this.expand(text)))
    return this.#context.scope.scan.unlessRecursive(texts, expandAll) ?? [UNKNOWN]
  }

  expand(text: string): Choices {
    const { scan } = this.#context.scope
    scan.countWork(text.length / EXPANSION_DISCOUNT + 1)
    const parts: Choices[] = []
    let at = 0
    for (let start = text.indexOf('$'); start >= 0; start = text.indexOf('$', at)) {
      const next = text.charAt(start + 1)
      const closer = { '(': ')', '{': '}' }[next]
      const end = closer ? indexOutsideBrackets(text, closer, start + 2) : start + 1
      if (end < 0) return [UNKNOWN]
      const reference = closer ? text.slice(start + 2, end) : next
      parts.push([text.slice(at, start)], next === '$' ? ['$'] : scan.nested(() => this.#reference(reference)))
      at = end + 1
    }
    const results = combinations([...parts, [text.slice(at)]]).map((way) => way.join(''))
    for (const result of results) scan.countWork(result.length / EXPANSION_DISCOUNT)
    return results
  }

  #get(name: string): Variable | undefined {
    return this.#own.get(name) ?? (this.#outer ? this.#outer.#get(name) : undefined)
  }

  #textsOf(name: string): Choices {
    const { scope, isIncomplete } = this.#context
    const variable = this.#get(name)
    if (variable) return variable.texts
    if (!isKnown(name) || UNKNOWN_BUILT_IN.test(name)) return [UNKNOWN]
    const given = name === 'SHELL' ? undefined : fromEnvironment(scope, name)
    const builtIn = COMPILER_LINE.test(name) ? 'cc' : BUILT_IN.get(name)
    // Whichever compiler the environment names, it is a compiler.
    if (given && (builtIn === undefined || isKnown(given.value))) return [escaped(given.value)]
    return [builtIn ?? (isIncomplete ? inherited(name, scope) : '')]
  }

  /** What stands between the brackets of `$(…)`. */
  #reference(text: string): Choices {
    const [, name, rest = ''] = /^([a-z-]+)\s+(.*)/s.exec(text) ?? []
    if (name !== undefined) return this.#call(name, rest)
    return choices(
      this.expand(text).flatMap((reference) => {
        const [, variable, from = '', to = ''] = /^([^:]*):([^=]*)=(.*)/s.exec(reference) ?? []
        if (variable === undefined) return this.valueOf(reference)
        const stem = from.includes('%') ? '' : '%'
        return this.valueOf(variable).map((value) => replacePattern(stem + from, stem + to, value))
      }),
    )
  }

  #call(name: string, text: string): Choices {
    const context = this.#context
    const ways = (count?: number): string[][] =>
      combinations(splitArguments(text, count).map((value) => this.expand(value)))
    const [first = '', second = '', third = ''] = splitArguments(text, 3)
    const apply = (test: string): Choices => {
      if (!isKnown(test)) return [...this.expand(second), ...this.expand(third)]
      return this.expand(test.trim() === '' ? third : second)
    }
    const repeat = (list: string): Choices => {
      const rounds = wordsOf(list).map((word) => this.with({ [first.trim()]: word }).expand(third))
      return combinations(rounds).map((way) => way.join(' '))
    }
    switch (name) {
      case 'if':
        return choices(this.expand(first).flatMap(apply))
      case 'or':
        return choices(ways().map((values) => values.find((value) => value.trim() !== '') ?? ''))
      case 'foreach':
        return choices(this.expand(second).flatMap(repeat))
      case 'call':
        return choices(
          ways().flatMap((values) => this.with(Object.fromEntries(values.entries())).valueOf(values[0]?.trim() ?? '')),
        )
      case 'eval':
        for (const code of this.expand(text)) context.evaluate(code)
        return ['']
      default: {
        const [count, known] = FUNCTIONS.get(name) ?? []
        return choices(ways(count).map((values) => known?.(values, context.scope) ?? UNKNOWN))
      }
    }
  }
}
