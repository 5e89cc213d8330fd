import { LimitExceeded, MAX_DEPTH } from '../limits.ts'
import type { Dialect } from './dialect.ts'

export type CodeToken = { start: number; end: number; text: string } & (
  | { kind: 'name' | 'symbol' | 'inert' }
  | { kind: 'string'; parts: (string | CodeToken[])[]; shell: boolean }
  /** `text` is the opening bracket. */
  | { kind: 'group'; tokens: CodeToken[] }
)

const SPACE = /(?:[^\S\n]|\\\n)+/y
const NAME = /[$@]?[\p{L}\w$\uFDD0-\uFDDB]+/uy
const BANG = /!(?![=~])/y
const SYMBOL = /::|->|=>|\|>|\?\.|[=!<>]=+|[-+*/|&]=|\|\||&&|[^]/y
/** A regular expression literal. The bounds keep a stray slash from costing a search through the whole text. */
const REGEX = /\/(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,100}\]){1,300}\//y
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|([nt\\'"`$]))/gi

function unescape(text: string): string {
  return text.replace(ESCAPE, (_, byte?: string, unit?: string, letter?: string) =>
    letter ? ({ n: '\n', t: '\t' }[letter] ?? letter) : String.fromCharCode(parseInt(byte ?? unit ?? '', 16)),
  )
}

/** Splits a program into names, strings and bracketed groups, without comments. It accepts any text. */
export function tokenizeCode(source: string, dialect: Dialect, offset = 0, depth = 0): CodeToken[] {
  const top: CodeToken[] = []
  const open: Extract<CodeToken, { kind: 'group' }>[] = []
  let at = 0
  const take = (pattern: RegExp | undefined): RegExpExecArray | undefined => {
    if (!pattern) return undefined
    pattern.lastIndex = at
    const found = pattern.exec(source) ?? undefined
    if (found) at = pattern.lastIndex
    return found
  }

  while (at < source.length) {
    if (take(SPACE) ?? take(dialect.comment)) continue
    if (depth + open.length > MAX_DEPTH) throw new LimitExceeded()
    const group = open.at(-1)
    const tokens = group?.tokens ?? top
    const start = offset + at
    const place = (text: string): { start: number; end: number; text: string } => ({ start, end: offset + at, text })
    const before = tokens.at(-1)
    const mayBeRegex =
      dialect.language !== 'python' &&
      (!before || before.kind === 'symbol' || /^(?:if|unless|return|split|grep)$/.test(before.text))

    const quote = take(dialect.quote)
    if (quote) {
      const [opening, delimiter = opening.slice(-1)] = quote
      const end = endOfString(source, at, delimiter)
      const parts = partsOf(opening, source.slice(at, end), dialect, offset + at, depth + open.length)
      at = Math.min(end + delimiter.length, source.length)
      tokens.push({ ...place(''), kind: 'string', shell: dialect.runs?.test(opening) ?? false, parts })
    } else if (take(dialect.inert) ?? (mayBeRegex && take(REGEX))) tokens.push({ ...place(''), kind: 'inert' })
    else {
      const name = take(NAME)?.[0]
      // Ruby's and Elixir's `delete!` does what `delete` does.
      if (name && dialect.bareCalls) take(BANG)
      const text = name ?? take(SYMBOL)?.[0] ?? ''
      if (/^[([{]$/.test(text)) {
        const inner = { ...place(text), kind: 'group' as const, tokens: [] }
        tokens.push(inner)
        open.push(inner)
      } else if (group && /^[)\]}]$/.test(text)) {
        group.end = offset + at
        open.pop()
      } else if (text !== '\n' || !group || group.text === '{')
        tokens.push({ ...place(text), kind: name ? 'name' : 'symbol' })
    }
  }
  return top
}

function endOfString(source: string, start: number, delimiter: string): number {
  const closer = { '(': ')', '{': '}', '[': ']' }[delimiter] ?? delimiter
  let open = 1
  for (let at = start; at < source.length; at++) {
    if (source[at] === '\\') at++
    else if (source.startsWith(closer, at) && --open === 0) return at
    else if (closer !== delimiter && source[at] === delimiter) open++
  }
  return source.length
}

function partsOf(
  opening: string,
  body: string,
  dialect: Dialect,
  offset: number,
  depth: number,
): (string | CodeToken[])[] {
  const literal = /^b?r/i.test(opening) ? (text: string): string => text : unescape
  if (!dialect.interpolates.test(opening)) return [literal(body)]

  const parts: (string | CodeToken[])[] = []
  let done = 0
  for (const { 0: whole, 1: code = whole, index } of body.matchAll(dialect.placeholder)) {
    const start = offset + index + whole.indexOf(code)
    parts.push(literal(body.slice(done, index)), tokenizeCode(code, dialect, start, depth + 1))
    done = index + whole.length
  }
  return [...parts, literal(body.slice(done))]
}
