import type { Span } from '../../src/domain/risk.ts'

export interface Piece {
  text: string
  /** Inside a risky span. */
  marked: boolean
  /** `text` names a character that would not show, or would reorder its neighbours. */
  escaped: boolean
}

/**
 * Controls, bidi and zero-width marks, fillers, and spaces that a shell does not split on.
 * Not tab or line feed, nor the selector that colours an emoji.
 */
const INVISIBLE =
  /((?![\t\n ])(?!(?<=\p{Extended_Pictographic})\uFE0F)[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u

function nameOf(character: string): string {
  if (character === '\r') return 'CR'
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`
}

/** Cuts `text` where its look changes. Spans may overlap, or lie past its end. */
export function piecesOf(text: string, spans: readonly Span[] = []): Piece[] {
  const edges = spans.flatMap(({ start, end }) => [start, end]).filter((edge) => edge < text.length)
  const cuts = [...new Set([0, ...edges])].sort((a, b) => a - b)
  return cuts.flatMap((from, index) => {
    const marked = spans.some(({ start, end }) => start <= from && from < end)
    return text
      .slice(from, cuts[index + 1])
      .split(INVISIBLE)
      .map((part, place) => ({ text: place % 2 ? nameOf(part) : part, marked, escaped: place % 2 === 1 }))
      .filter((piece) => piece.text !== '')
  })
}

/** For places that take plain text only, such as a notification. */
export function visibleText(text: string): string {
  return piecesOf(text)
    .map((piece) => (piece.escaped ? `⟨${piece.text}⟩` : piece.text))
    .join('')
}
