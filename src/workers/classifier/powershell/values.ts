import type { Scope } from '../scope.ts'
import { inherited } from '../environment.ts'
import { withFacts, type ShellFacts } from '../steps.ts'
import { unknownFrom, LISTED, UNKNOWN, type Word } from '../word.ts'
import { callMethod, SCRIPT_BLOCK } from './dotnet.ts'
import type { Token } from './tokenize.ts'
import { variableKey } from './variables.ts'

/** Judges statements and returns their values. `prints` says whether the values reach the screen. */
type RunStatements = (tokens: Token[], scope: Scope, prints: boolean) => string[]

export const isOperator = (token: Token | undefined, pattern: RegExp): boolean =>
  token?.kind === 'operator' && pattern.test(token.text)

export function splitAt(tokens: Token[], pattern: RegExp): Token[][] {
  const runs: Token[][] = [[]]
  for (const token of tokens) {
    if (isOperator(token, pattern)) runs.push([])
    else runs.at(-1)?.push(token)
  }
  return runs.filter((run) => run.length > 0)
}

export const spanOfTokens = (tokens: Token[], scope: Scope): Word['span'] =>
  scope.span(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0)

/** Properties that stand for the same path or the same download as their owner does. */
const KEEPS_VALUE = /^(?:fullname|path|content|value|source|currentuser\w+|allusers\w+)$/
const COMPARISON = /^(?:!|-[ci]?(?:eq|ne|gt|ge|lt|le|(?:not)?(?:like|match|contains|in)|not|and|or|is))$/i

/** Works out PowerShell values. A value is a list of strings. */
export class Values {
  readonly #run: RunStatements

  constructor(run: RunStatements) {
    this.#run = run
  }

  /** A command's words: tokens that touch make one word, and a list makes several. */
  words(tokens: Token[], scope: Scope): Word[] {
    const runs: Token[][] = []
    for (const token of tokens) {
      const last = runs.at(-1)
      // `name(…)` is a command and its argument.
      const isArgument = token.kind === 'group' && token.text !== '$(' && last?.at(-1)?.kind === 'word'
      if (isOperator(token, /^,$/)) runs.push([])
      else if (last && !isArgument && (token.glued || isOperator(last.at(-1), /=/))) last.push(token)
      else runs.push([token])
    }
    return runs.flatMap((run) => {
      const terms = this.#terms(run, scope)
      const texts = terms.length === 1 ? (terms[0] ?? []) : [terms.map((term) => term.join(' ')).join('')]
      return run.length === 0
        ? []
        : texts.map((text) => ({ text, span: spanOfTokens(run, scope), glob: /[*?]/.test(text), matchesDots: true }))
    })
  }

  expression(tokens: Token[], scope: Scope): string[] {
    return splitAt(tokens, /^,$/).flatMap((item) => {
      const terms = this.#terms(item, scope)
      // A cast leaves the value as it is, unless it makes a truth value of it.
      const cast = terms.length === 2 && item[0]?.kind === 'type' ? terms.shift()?.[0] : undefined
      if (/^\[bool/i.test(cast ?? '')) return UNKNOWN
      if (terms.length === 1) return terms[0] ?? []
      const texts = terms.map((term) => term.join(' '))
      if (texts.every((text, index) => (text === '+') === (index % 2 === 1)))
        return texts.filter((text) => text !== '+').join('')
      return texts.some((text) => COMPARISON.test(text)) ? UNKNOWN : unknownFrom(texts.join(''))
    })
  }

  /** The value of each token, with the members, calls and indexes after it applied. */
  #terms(tokens: Token[], scope: Scope): string[][] {
    const terms: string[][] = []
    let start = 0
    for (const [index, token] of tokens.entries()) {
      const [before, next] = [tokens[index - 1], tokens[index + 1]]
      const receiver = terms.at(-1)?.join(' ') ?? UNKNOWN
      if (token.kind === 'member') {
        if (next?.glued && next.kind === 'group' && next.text === '(') continue
        const keepsValue = KEEPS_VALUE.test(token.text) || receiver === LISTED
        if (receiver.startsWith('[')) terms.splice(-1, 1, [token.text])
        else if (!keepsValue) terms.splice(-1, 1, [UNKNOWN])
      } else if (token.kind === 'group' && token.glued && token.text === '(' && before?.kind === 'member') {
        const span = scope.span(start, token.end)
        const values = splitAt(token.tokens, /^,$/).map((item) => ({
          text: this.#run(item, scope, false).join(' '),
          span,
        }))
        terms.splice(-1, 1, [callMethod(scope, { text: receiver, span }, before.text, values)])
      } else if (token.kind === 'group' && token.text === '[') {
        this.#run(token.tokens, scope, false)
        terms.splice(-1, 1, [unknownFrom(receiver)])
      } else {
        start = token.start
        terms.push(this.#value(token, scope))
      }
    }
    return terms
  }

  #value(token: Token, scope: Scope): string[] {
    switch (token.kind) {
      case 'variable':
        return valueOf(token.text, scope)
      case 'string':
        return [
          token.parts.map((part) => (typeof part === 'string' ? part : this.#value(part, scope).join(' '))).join(''),
        ]
      case 'group':
        if (token.text === '@{') return this.#table(token.tokens, scope)
        if (token.text !== '{') return this.#run(token.tokens, scope, false)
        this.block(token.tokens, scope)
        return [SCRIPT_BLOCK]
      default:
        return [token.text]
    }
  }

  /** Reads a block, which may or may not run. */
  block(tokens: Token[], scope: Scope, facts: ShellFacts = []): string[] {
    const inner = scope.subshell()
    inner.shell.facts = withFacts(inner.shell.facts, facts)
    const values = this.#run(tokens, inner, true)
    scope.adopt(inner)
    return values
  }

  /** A hash table, as the parameters that splatting would make of it. */
  #table(tokens: Token[], scope: Scope): string[] {
    return splitAt(tokens, /^[;\r\n]$/).flatMap(([key, , ...rest]) => {
      const [first = UNKNOWN, ...others] = this.#run(rest, scope, false)
      return [`-${key ? this.#value(key, scope).join('') : ''}:${first}`, ...others]
    })
  }
}

function valueOf(name: string, scope: Scope): string[] {
  const key = variableKey(name)
  const values = scope.shell.variables.get(key === 'psitem' ? '_' : key)
  if (values) {
    scope.scan.countWork(values.join('').length)
    // A loop's body is read once, so inside a string or a joined path all its items stand together.
    if (values.length > 1) scope.scan.uncertainValues.add(values.join(' ')).add(values.join('/'))
    return values
  }
  if (key.startsWith('env:')) return [inherited(key.slice(4), scope)]
  if (key === 'home' || key === 'pwd') return [inherited(key, scope)]
  if (key === 'profile') return [`${scope.scan.home}/Documents/PowerShell/profile.ps1`]
  if (key === 'psscriptroot') return [`${scope.shell.variables.get('0')?.[0] ?? `${scope.shell.cwd}/-`}/..`]
  return /^(?:true|false|null)$/.test(key) ? [key] : [UNKNOWN]
}
