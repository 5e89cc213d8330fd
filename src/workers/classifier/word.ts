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
/** The results of a search for processes, containers or keys. */
export const LISTED = '\uFDD4'
/** Any number of folders in a path, as in what `find` prints. */
export const ANY_DEPTH = '\uFDD5'
/** The start of a path that the call itself has just made, as with `mktemp`. */
export const TEMPORARY = '\uFDD6'
/** Git's own copy of a file or a tree. */
export const COMMITTED = '\uFDD7'
/** A patch that makes the uncommitted changes. */
export const UNCOMMITTED_PATCH = '\uFDD8'
/** A patch that takes the uncommitted changes back. */
export const REVERTING_PATCH = '\uFDD9'
/** A listing of the names of all variables. */
export const VARIABLE_NAMES = '\uFDDA'
/** Those of them that a search for secrets has left. */
export const SECRET_NAMES = '\uFDDB'
/** A file that a search has printed. It is repeated to tell which of the call's searches that was. */
export const SEARCH_RESULT = '\uFDDC'
/** What a secret store or a vault holds. */
export const STORED_SECRET = '\uFDDD'

const MARKER = /[\uFDD0-\uFDDD]/
const MARKERS = new RegExp(`${MARKER.source}+`, 'g')
const ONLY_MARKERS = /^\s*(?:[\uFDD0-\uFDDD]\s*)+$/
/** The markers that tell where text came from, which still holds after the text is transformed. */
const ORIGINS = [
  DOWNLOADED,
  SECRET,
  ENVIRONMENT,
  LISTED,
  COMMITTED,
  UNCOMMITTED_PATCH,
  REVERTING_PATCH,
  SECRET_NAMES,
  VARIABLE_NAMES,
  STORED_SECRET,
]
/** The start of a text is enough to tell whether any of it is known. */
const SAMPLE_LENGTH = 256

/** A piece of text after expansion: an argument, a stream between two programs, or the contents of a file. */
export interface Word {
  text: string
  /** Where it comes from in the tool's argument. */
  span: Span
  /** Its wildcards are expanded, since they were not quoted. */
  glob?: boolean
  /** Its wildcards match a leading dot, as they do in PowerShell and cmd. */
  matchesDots?: boolean
  /** No part of it is quoted, so it is no argument at all if it is empty. */
  isUnquoted?: boolean
  /** For a stream, the file that it is redirected from. */
  file?: Word
  /** For a stream, the file that `cat` prints. */
  printedFile?: Word
  /** It is the value of an option that names a certificate authority. */
  isAuthority?: boolean
}

export const isKnown = (text: string): boolean => !MARKER.test(text)

/** The text with an ellipsis for each part that is not known. */
export const withEllipses = (text: string): string => text.replace(MARKERS, '…')

/** Whether the text holds a secret variable, a secret store or the whole environment. */
export const carriesSecret = (text: string): boolean =>
  text.includes(SECRET) || text.includes(STORED_SECRET) || text.includes(ENVIRONMENT)

/** Whether nothing at all is known about `text`. */
export const isWhollyUnknown = (text: string): boolean => ONLY_MARKERS.test(text.slice(0, SAMPLE_LENGTH))

/** Stands for `text` after a transformation that we cannot follow. Only where it came from is still known. */
export function unknownFrom(text = ''): string {
  return ORIGINS.find((marker) => text.includes(marker)) ?? UNKNOWN
}

export const withText = (word: Word, text: string): Word => ({ ...word, text })

/** The span from the first of the words to the last. */
export function spanOf(words: readonly { span: Span }[]): Span {
  let start = Infinity
  let end = 0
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
