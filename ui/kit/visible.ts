import type { Span } from '../../src/domain/risk.ts'

export interface Piece {
  text: string
  /** Whether the piece lies inside a risky span. */
  marked: boolean
  /** `text` names a character that would not show, or would reorder its neighbours. */
  escaped: boolean
}

/** Control characters, bidi and zero-width marks, fillers, and all kinds of space. */
const BLANK = /[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u.source
const ASCII_SPACE = /[\t\n ]/u.source
const EMOJI_COLOUR_SELECTOR = /(?<=\p{Extended_Pictographic})\uFE0F/u.source
/** A Chinese or Japanese letter, a full-width form, or a full-width space. */
const WIDE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u3000\uFF01-\uFF60]/u.source
/** Beside wide text a full-width space is ordinary. Between two ASCII words it only imitates a space. */
const SPACE_IN_WIDE_TEXT = `(?<=${WIDE})\\u3000|\\u3000(?=${WIDE})`

/** It captures the character, so that `split` keeps it. */
const INVISIBLE = new RegExp(`((?!${ASCII_SPACE}|${EMOJI_COLOUR_SELECTOR}|${SPACE_IN_WIDE_TEXT})${BLANK})`, 'u')

function nameOf(character: string): string {
  if (character === '\r') return 'CR'
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`
}

/** Splits `text` at the ends of spans and around invisible characters. Spans may overlap, or lie past its end. */
export function piecesOf(text: string, spans: readonly Span[] = []): Piece[] {
  const edges = spans.flatMap(({ start, end }) => [start, end]).filter((edge) => edge < text.length)
  const cuts = [...new Set([0, ...edges])].sort((a, b) => a - b)
  return cuts.flatMap((from, index) => {
    const marked = spans.some(({ start, end }) => start <= from && from < end)
    return text
      .slice(from, cuts[index + 1])
      .split(INVISIBLE)
      .map((part, position) => {
        const escaped = position % 2 === 1
        return { text: escaped ? nameOf(part) : part, marked, escaped }
      })
      .filter((piece) => piece.text !== '')
  })
}

/** Names the invisible characters in plain text, for places without markup, such as a notification. */
export function visibleText(text: string): string {
  return piecesOf(text)
    .map((piece) => (piece.escaped ? `⟨${piece.text}⟩` : piece.text))
    .join('')
}
