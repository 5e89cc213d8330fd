import { BOM, type Edit, lineBreakOf, linesOf } from '../diff/lines.ts'
import { type Alignment, certainAlignment } from './align.ts'
import { unsettledLines } from './settled-ends.ts'

const LINE_BREAK = /\r?\n$/

/** Lines are compared without their line breaks, which are merged apart from them. */
export const withoutBreaks = (lines: string[]): string[] =>
  lines.map((line) => (line.endsWith('\n') ? line.slice(0, line.endsWith('\r\n') ? -2 : -1) : line))

/** A hunk is all that lies between two lines that were certainly kept, so it covers every place that it could slide to. */
function hunksOf(kept: Alignment, baseLength: number, wanted: string[]): Edit[] {
  const hunks: Edit[] = []
  let [start, wantedStart] = [0, 0]
  for (const [end, wantedEnd] of [...kept, [baseLength, wanted.length] as const]) {
    if (end > start || wantedEnd > wantedStart) hunks.push({ start, end, lines: wanted.slice(wantedStart, wantedEnd) })
    start = end + 1
    wantedStart = wantedEnd + 1
  }
  return hunks
}

/** As `withoutBreaks`, but a last line that has no break differs from one that has. */
export function comparableLines(lines: string[]): string[] {
  const bare = withoutBreaks(lines)
  if (lines.at(-1)?.endsWith('\n') === false) bare.push(`${bare.pop() ?? ''}\n`)
  return bare
}

/** The hunks that lead from `base` to `wanted`. */
export function hunksBetween(base: string, wanted: string): Edit[] {
  const { linesBefore, older, newer } = unsettledLines(base, wanted)
  const hunks = hunksOf(certainAlignment(comparableLines(older), comparableLines(newer)), older.length, newer)
  return hunks.map(({ start, end, lines }) => ({ start: start + linesBefore, end: end + linesBefore, lines }))
}

/** False when no line goes, and when a line that goes also comes, since the hunk can then be read in several ways. */
function replacesOutright(going: string[], coming: string[]): boolean {
  const comingLines = new Set(withoutBreaks(coming))
  return going.length > 0 && !going.some((line) => comingLines.has(line))
}

/** Gives a hunk of one text as it stands in a later one. `undefined` if it was touched, or its place is in doubt. */
export type Relocation = <Hunk extends Edit>(hunk: Hunk) => Hunk | undefined

function relocationBy(kept: Alignment, base: string[], current: string[]): Relocation {
  return (hunk) => {
    const { start, end, lines } = hunk
    const first = Math.max(0, start - 1)
    const shift = (kept.get(first) ?? NaN) - first
    // The hunk's lines and its two neighbours must all be kept, with nothing new between them.
    for (let index = first; index <= Math.max(first, Math.min(end, base.length - 1)); index++) {
      if (kept.get(index) !== index + shift) return undefined
    }
    // At an end of the file, later lines may touch the hunk. If it only puts lines back, nothing says which go first.
    const touchesLater = (start === 0 && shift > 0) || (end === base.length && end + shift < current.length)
    if (touchesLater && !replacesOutright(withoutBreaks(base.slice(start, end)), lines)) return undefined
    return { ...hunk, start: start + shift, end: end + shift }
  }
}

export function relocation(base: string[], current: string[]): Relocation {
  return relocationBy(certainAlignment(withoutBreaks(base), withoutBreaks(current)), base, current)
}

/** `hunks` are in order, and do not overlap. */
export function applyEdits(lines: string[], hunks: Edit[]): string[] {
  const parts = hunks.flatMap((hunk, n) => [lines.slice(hunks[n - 1]?.end ?? 0, hunk.start), hunk.lines])
  return [...parts, lines.slice(hunks.at(-1)?.end ?? 0)].flat()
}

/** Joins merged lines. The BOM and the kind of line break belong to the whole file, and the later choice of each wins. */
function joinLines(lines: string[], base: string, wanted: string, current: string): string {
  const choose = <T>(read: (text: string) => T): T => read(read(current) === read(base) ? wanted : current)
  // In a file that mixes both kinds, every line keeps its own.
  const lineBreak = lineBreakOf(current) && choose(lineBreakOf)
  const gainedLastBreak = current.endsWith('\n') && !base.endsWith('\n')
  const ended = lines.map((line, index) => {
    const needsBreak = !line.endsWith('\n') && (index < lines.length - 1 || gainedLastBreak)
    const whole = needsBreak ? line + (lineBreakOf(current) ?? '\n') : line
    return lineBreak ? whole.replace(LINE_BREAK, lineBreak) : whole
  })
  return (choose((text) => text.startsWith(BOM)) ? BOM : '') + ended.join('')
}

/** The text with these hunks, which take its kind of line break. */
export function withEdits(text: string, hunks: Edit[]): string {
  return joinLines(applyEdits(linesOf(text), hunks), text, text, text)
}

/**
 * Makes the change from `base` to `wanted` in `current`, which is `base` with later edits. A hunk is made when every
 * shortest alignment of the two puts it in the same place, and no later edit touches it or the line on either side.
 * `isWhole` is false if any other hunk was left out.
 */
export function mergeCleanHunks(base: string, wanted: string, current: string): { text: string; isWhole: boolean } {
  if (current === base) return { text: wanted, isWhole: true }
  const [baseLines, wantedLines, currentLines] = [linesOf(base), linesOf(wanted), linesOf(current)]
  const bareBase = withoutBreaks(baseLines)
  const inWanted = certainAlignment(bareBase, withoutBreaks(wantedLines))
  const inCurrent = certainAlignment(bareBase, withoutBreaks(currentLines))
  const relocate = relocationBy(inCurrent, baseLines, currentLines)
  const all = hunksOf(inWanted, baseLines.length, wantedLines)
  const clean = all.flatMap((hunk) => relocate(hunk) ?? [])

  // A line that nobody has touched since gets its wanted line break, even if nothing else in it changes.
  for (const [baseIndex, wantedIndex] of inWanted) {
    const [index, wantedLine] = [inCurrent.get(baseIndex), wantedLines[wantedIndex]]
    if (index !== undefined && wantedLine && currentLines[index] === baseLines[baseIndex])
      currentLines[index] = wantedLine
  }
  const text = joinLines(applyEdits(currentLines, clean), base, wanted, current)
  return { text, isWhole: clean.length === all.length }
}

/** The same, with all hunks or none. `undefined` is a conflict. */
export function mergeText(base: string, wanted: string, current: string): string | undefined {
  const { text, isWhole } = mergeCleanHunks(base, wanted, current)
  return isWhole ? text : undefined
}
