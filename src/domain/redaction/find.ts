import type { Span } from '../risk.ts'
import { PRIVATE_KEY, TOKEN, TOKEN_PREFIX } from '../secret-shapes.ts'
import { codeDetector, literalParts } from './hidden-code.ts'
import { matchesOf, type Secret } from './rule.ts'
import { RULE_GROUPS } from './rules/index.ts'
import { MASK } from './syntax.ts'
import { isPlaceholder } from './words.ts'

/** A line of a key's body. Only the last line may be short. The `n` of an escaped line break is not part of it. */
const BASE64_LINE = /(?<!\\)(?:[A-Za-z\d+/=]{16,}|[A-Za-z\d+/]{2,15}(?:=+|(?=\s*$)))/g

function spansOf(global: RegExp, text: string, offset: number): Span[] {
  return matchesOf(global, text).map(({ index, 0: found }) => ({
    start: offset + index,
    end: offset + index + found.length,
  }))
}

function privateKeyLines(text: string): Span[] {
  return matchesOf(PRIVATE_KEY, text).flatMap(({ index, 0: key, 1: body = '' }) => {
    const end = index + key.length
    // A body that runs into a mask has been masked already, and the word before the mask is not its last line.
    return text.startsWith(MASK, end) ? [] : spansOf(BASE64_LINE, body, end - body.length)
  })
}

/** Gives the line that holds `index` and the lines on either side, since a value may be a line away from its name. */
function linesAround(text: string, index: number): Span {
  const previousBreak = text.lastIndexOf('\n', index)
  const nextBreak = text.indexOf('\n', index)
  const start = previousBreak <= 0 ? 0 : text.lastIndexOf('\n', previousBreak - 1) + 1
  const end = nextBreak < 0 ? -1 : text.indexOf('\n', nextBreak + 1)
  return { start, end: end < 0 ? text.length : end }
}

function passagesWith(keyword: RegExp, text: string): Span[] {
  const passages: Span[] = []
  keyword.lastIndex = 0
  for (let match = keyword.exec(text); match; match = keyword.exec(text)) {
    passages.push(linesAround(text, match.index))
    const lineEnd = text.indexOf('\n', match.index)
    if (lineEnd < 0) break
    keyword.lastIndex = lineEnd + 1
  }
  return merge(passages)
}

function tokens(text: string): Span[] {
  return passagesWith(TOKEN_PREFIX, text).flatMap(({ start, end }) => spansOf(TOKEN, text.slice(start, end), start))
}

function secretsByContext(text: string): Secret[] {
  const secrets: Secret[] = []
  for (const { keyword, rules } of RULE_GROUPS) {
    for (const { start: offset, end } of passagesWith(keyword, text)) {
      const passage = text.slice(offset, end)
      for (const secret of rules.flatMap((rule) => rule.find(passage))) {
        const value = passage.slice(secret.start, secret.end)
        if (value.includes(MASK) || isPlaceholder(value)) continue
        secrets.push({ ...secret, start: offset + secret.start, end: offset + secret.end })
      }
    }
  }
  return secrets
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = []
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end)
    else merged.push(span)
  }
  return merged
}

/** Gives the spans to mask, in order and without overlaps. `whole` is false if one of them may be code. */
export function findSecrets(text: string): { spans: Span[]; whole: boolean } {
  const keyLines = privateKeyLines(text)
  const spans = [...tokens(text), ...keyLines]
  const mayBeCode = codeDetector(text)
  // Anything can follow the first line of a key, including commands.
  let whole = keyLines.length === 0
  for (const secret of secretsByContext(text)) {
    const parts = literalParts(text, secret)
    if (whole && parts.length > 0 && mayBeCode(secret)) whole = false
    for (const part of parts) spans.push(part)
  }
  return { spans: merge(spans), whole }
}
