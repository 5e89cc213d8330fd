import type { Classification } from '../../domain/risk.ts'

/** The panel fetches its questions again with every frame, and an answer can take a walk through many files. */
const KEPT_MS = 1000

/** Gives the last answer about a classification again while it is being worked out, and for a moment after that. */
export function withRecentAnswer<T>(ask: (of: Classification) => Promise<T>): (of: Classification) => Promise<T> {
  let last: { of: Classification; answer: Promise<T>; until: number } | undefined
  return (of) => {
    if (last?.of === of && performance.now() < last.until) return last.answer
    const asked = { of, answer: ask(of), until: Infinity }
    last = asked
    return asked.answer.finally(() => (asked.until = performance.now() + KEPT_MS))
  }
}
