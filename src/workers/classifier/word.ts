import type { Span } from '../../domain/risk.ts'

// Text that is only known at run time is a marker inside a string, so it survives concatenation, pipes and being
// parsed again by an inner shell. The markers are Unicode noncharacters, which no real command holds.
export const UNKNOWN = '\uFDD0'
/** What a URL returns. */
export const DOWNLOADED = '\uFDD1'
/** The value of a secret variable. */
export const SECRET = '\uFDD2'
/** A listing of all environment variables. */
export const ENVIRONMENT = '\uFDD3'
/** Whatever a search for processes, containers or keys turns up. */
export const LISTED = '\uFDD4'

const MARKER = /[\uFDD0-\uFDD4]/

/** A piece of text after expansion: an argument, a stream between two programs, or the contents of a file. */
export interface Word {
  text: string
  /** Where it comes from in the tool's argument. */
  span: Span
  /** Its wildcards are live. */
  glob?: boolean
  /** For a stream, the file that it is redirected from. */
  file?: Word
}

export const isKnown = (text: string): boolean => !MARKER.test(text)

/** Whether nothing at all is known about `text`. */
export const isWhollyUnknown = (text: string): boolean => /^\s*(?:[\uFDD0-\uFDD4]\s*)+$/.test(text.slice(0, 256))

/** What is left of `text` after a transformation that we cannot follow: only where it came from. */
export function blur(text = ''): string {
  return [DOWNLOADED, SECRET, ENVIRONMENT, LISTED].find((marker) => text.includes(marker)) ?? UNKNOWN
}

export const withText = (word: Word, text: string): Word => ({ ...word, text })

export function spanOf(words: readonly { span: Span }[]): Span {
  let [start, end] = [Infinity, 0]
  for (const { span } of words) {
    start = Math.min(start, span.start)
    end = Math.max(end, span.end)
  }
  return { start: Math.min(start, end), end }
}

export function joinWords(words: readonly Word[], separator = ' '): Word {
  return { text: words.map(({ text }) => text).join(separator), span: spanOf(words) }
}

export function splitWord(word: Word, separator: RegExp = /\s+/): Word[] {
  return word.text
    .split(separator)
    .filter(Boolean)
    .map((text) => withText(word, text))
}

/** Tables write their lists as one string of names. */
export const wordsOf = (list: string): string[] => list.split(/\s+/).filter(Boolean)
