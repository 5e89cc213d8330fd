import { BOM, linesOf } from '../diff/lines.ts'

// Most calls edit a few lines of a long file. Every shortest alignment keeps a line of the texts' common start that each
// has only once, and all the lines before it. The same holds at the end, so only the part in between need be aligned.

/** So many lines are tried on each side. */
const LANDMARK_TRIES = 8
/** Texts are compared in pieces of this length, which is far quicker than by the character. */
const STRIDE = 256

/** `pieceOf` gives the characters between two distances from one end of a text. */
function commonLength(
  a: string,
  b: string,
  most: number,
  pieceOf: (text: string, from: number, to: number) => string,
): number {
  let length = 0
  for (const step of [STRIDE, 1]) {
    while (length + step <= most && pieceOf(a, length, length + step) === pieceOf(b, length, length + step))
      length += step
  }
  return length
}

/** A search for the line's text also finds it inside longer lines, which only makes this more careful. */
function isLandmark(line: string, texts: string[]): boolean {
  const bare = line.trimEnd()
  return bare !== '' && texts.every((text) => !text.includes(bare, text.indexOf(bare) + 1))
}

/** The length of the whole lines at the start that need no aligning. */
function settledStart(a: string, b: string): number {
  const common = commonLength(a, b, Math.min(a.length, b.length), (text, from, to) => text.slice(from, to))
  let end = common === 0 ? 0 : a.lastIndexOf('\n', common - 1) + 1
  for (let tries = 0; tries < LANDMARK_TRIES && end > 1; tries++) {
    const start = a.lastIndexOf('\n', end - 2) + 1
    if (isLandmark(a.slice(start, end), [a, b])) return end
    end = start
  }
  return 0
}

/** The same at the end, which may be `most` long. */
function settledEnd(a: string, b: string, most: number): number {
  const common = commonLength(a, b, most, (text, from, to) => text.slice(text.length - to, text.length - from))
  let start = a.indexOf('\n', a.length - common) + 1
  for (let tries = 0; tries < LANDMARK_TRIES && start > 0; tries++) {
    const end = a.indexOf('\n', start) + 1
    if (end > 0 && isLandmark(a.slice(start, end), [a, b])) return a.length - start
    start = end
  }
  return 0
}

function countLines(text: string, end: number): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** The lines of each text that lie between their settled ends, and how many come before those. */
export function unsettledLines(
  olderText: string,
  newerText: string,
): { linesBefore: number; older: string[]; newer: string[] } {
  const [a = '', b = ''] = [olderText, newerText].map((text) => (text.startsWith(BOM) ? text.slice(1) : text))
  const start = settledStart(a, b)
  const end = settledEnd(a, b, Math.min(a.length, b.length) - start)
  // The BOM keeps `linesOf` from taking one off a line in the middle of the file.
  const middleOf = (text: string): string[] => linesOf(BOM + text.slice(start, text.length - end))
  return { linesBefore: countLines(a, start), older: middleOf(a), newer: middleOf(b) }
}
