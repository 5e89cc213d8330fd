import { findSecrets } from './redaction/find.ts'
import { MAX_PASSES } from './redaction/limits.ts'
import { MASK } from './redaction/syntax.ts'
import type { Span } from './risk.ts'

export { MASK }

interface Redaction {
  text: string
  /** False when a masked value may have been code rather than one word of data. */
  whole: boolean
  /** Gives the place in `text` of a span of the original. */
  map(span: Span): Span
}

function replaceSpans(original: string, spans: Span[]): string {
  let text = ''
  let copiedUpTo = 0
  for (const { start, end } of spans) {
    text += original.slice(copiedUpTo, start) + MASK
    copiedUpTo = end
  }
  return text + original.slice(copiedUpTo)
}

/** An offset inside a masked span moves to `offsetInMask` of its mask. */
function moveOffset(offset: number, spans: Span[], offsetInMask: number): number {
  let shift = 0
  for (const { start, end } of spans) {
    if (offset <= start) break
    if (offset < end) return start + shift + offsetInMask
    shift += MASK.length - (end - start)
  }
  return offset + shift
}

function moveSpan({ start, end }: Span, spans: Span[]): Span {
  return { start: moveOffset(start, spans, 0), end: moveOffset(end, spans, MASK.length) }
}

/** Masks literal secrets. Line breaks, operators and substitutions are left standing. */
export function redactMapped(original: string): Redaction {
  const passes: Span[][] = []
  let text = original
  let whole = true
  // A mask can bring a label closer to another value, so the result is searched again until nothing changes.
  while (passes.length < MAX_PASSES) {
    const found = findSecrets(text)
    if (found.spans.length === 0) break
    passes.push(found.spans)
    text = replaceSpans(text, found.spans)
    whole &&= found.whole
  }
  return { text, whole, map: (span) => passes.reduce(moveSpan, span) }
}

export function redact(text: string): string {
  return redactMapped(text).text
}

/** Enough to hold the whole of any secret that starts within a summary, so that it is masked before it is cut. */
const SEARCHED_FOR_SUMMARY = 8000

/** The masked start of a text that may be very long. */
export function redactedStart(text: string, chars: number): string {
  return redact(text.slice(0, SEARCHED_FOR_SUMMARY)).slice(0, chars)
}
