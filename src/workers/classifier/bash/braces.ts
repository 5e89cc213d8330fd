import { LimitExceeded } from '../limits.ts'
import { UNKNOWN } from '../word.ts'

export const MAX_ALTERNATIVES = 1024

/** The alternatives of a brace expansion such as `{a,b{c,d}}`. A range is one unknown word. */
export function expandBraces(text: string): string[] {
  const done: string[] = []
  const pending = [text]
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (done.length + pending.length > MAX_ALTERNATIVES || next.length > MAX_ALTERNATIVES * 8) throw new LimitExceeded()
    const innermost = /\{([^{}]*)\}/.exec(next)
    if (!innermost) {
      done.push(next)
      continue
    }
    const [whole, list = ''] = innermost
    const [before, after] = [next.slice(0, innermost.index), next.slice(innermost.index + whole.length)]
    const choices = list.includes(',') ? list.split(',') : [UNKNOWN]
    pending.push(...choices.reverse().map((choice) => before + choice + after))
  }
  return [...new Set(done)]
}
