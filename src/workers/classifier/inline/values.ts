import { DOWNLOADED, STORED_SECRET, UNKNOWN } from '../word.ts'
import type { Value } from './dialect.ts'

export const UNKNOWN_VALUE: Value = { text: UNKNOWN }

/** The value of something computed from `values`: unknown, or a download or a stored secret if one went in. */
export function derivedFrom(...values: Value[]): Value {
  const origin = [DOWNLOADED, STORED_SECRET].find((marker) => values.some(({ text }) => text.includes(marker)))
  return origin ? { text: origin } : UNKNOWN_VALUE
}

/** The value of `left operator right`. `concat` is the language's operator for joining strings. */
export function applyOperator(left: Value | undefined, operator: string, right: Value, concat: string): Value {
  // Without an operator, what came before was a keyword such as `await`, or the other side of a conditional.
  if (operator === '' || operator === ':') return left ? { ...right, isLiteral: false } : right
  // A spread such as `*args` or `...args` keeps its value.
  if (!left) return operator === '*' || operator === '.' ? right : derivedFrom(right)
  if (operator === concat || operator === '+=') {
    if (left.list) return { text: UNKNOWN, list: left.list.concat(right.list ?? UNKNOWN_VALUE) }
    return { text: left.text + right.text }
  }
  // Python's `pathlib` joins paths with a slash, and its strings are formatted with a percent sign.
  if (operator === '/') return { text: `${left.text}/${right.text}` }
  if (operator === '%') return { text: left.text.replace(/%[sdr]/g, UNKNOWN) }
  return derivedFrom(left, right)
}
