import { BOM, type Edit, lineBreakOf, linesOf } from '../diff/lines.ts'
import { type Alignment, certainAlignment } from './align.ts'

/** So many lines on each side of a hunk must be as the call left them. */
const CONTEXT_LINES = 3
const LINE_BREAK = /\r?\n$/

/** Lines are compared without their line breaks, which are merged apart from them. */
const withoutBreaks = (lines: string[]): string[] => lines.map((line) => line.replace(LINE_BREAK, ''))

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

/** Gives a search for the index at which a block starts in `lines`. It finds nothing unless there is exactly one. */
function uniqueBlockSearch(lines: string[]): (block: string[]) => number | undefined {
  const indexesByLine = Map.groupBy(lines.keys(), (index) => lines[index])
  return (block) => {
    // Only the places of the block's rarest line are tried, which keeps a file with thousands of hunks quick.
    const rarest = block
      .map((line, offset) => ({ offset, indexes: indexesByLine.get(line) ?? [] }))
      .reduce((best, next) => (next.indexes.length < best.indexes.length ? next : best))
    let found: number | undefined
    for (const index of rarest.indexes) {
      const start = index - rarest.offset
      if (!block.every((line, offset) => lines[start + offset] === line)) continue
      if (found !== undefined) return undefined
      found = start
    }
    return found
  }
}

/** False when no line goes, and when a line that goes also comes, since the hunk can then be read in several ways. */
function replacesOutright(going: string[], coming: string[]): boolean {
  const comingLines = new Set(withoutBreaks(coming))
  return going.length > 0 && !going.some((line) => comingLines.has(line))
}

/** Moves hunks of `base` to where their lines are in `current`. `undefined` if that is in doubt for any of them. */
function relocate(hunks: Edit[], base: string[], current: string[], kept: Alignment): Edit[] | undefined {
  const [findInBase, findInCurrent] = [uniqueBlockSearch(base), uniqueBlockSearch(current)]
  const moved: Edit[] = []
  for (const { start, end, lines } of hunks) {
    const blockStart = Math.max(0, start - CONTEXT_LINES)
    const block = base.slice(blockStart, end + CONTEXT_LINES)
    // A block that had a twin when the call ended may be gone now, and the one that is found may be the twin.
    if (block.length === 0 || findInBase(block) === undefined) return undefined
    const foundAt = findInCurrent(block)
    if (foundAt === undefined) return undefined

    // The block may be a copy, so the hunk's lines and its two neighbours must be the very ones that were kept.
    const shift = foundAt - blockStart
    for (let index = Math.max(0, start - 1); index <= Math.min(end, base.length - 1); index++) {
      if (kept.get(index) !== index + shift) return undefined
    }

    // At an end of the file, later lines may touch the hunk. If it only puts lines back, nothing says which go first.
    const touchesLater = (start === 0 && shift > 0) || (end === base.length && end + shift < current.length)
    if (touchesLater && !replacesOutright(base.slice(start, end), lines)) return undefined
    moved.push({ start: start + shift, end: end + shift, lines })
  }
  return moved
}

function applyEdits(lines: string[], hunks: Edit[]): string[] {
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

/**
 * Makes the change from `base` to `wanted` in `current`, which is `base` with later edits. `undefined` is a conflict.
 * Each hunk, with three lines on each side, must stand unchanged exactly once, and where the later edits left it.
 * So a hunk that someone has already taken back by hand is a conflict too.
 */
export function mergeText(base: string, wanted: string, current: string): string | undefined {
  if (current === base) return wanted
  const [baseLines, wantedLines, currentLines] = [linesOf(base), linesOf(wanted), linesOf(current)]
  const [bareBase, bareCurrent] = [withoutBreaks(baseLines), withoutBreaks(currentLines)]
  const inWanted = certainAlignment(bareBase, withoutBreaks(wantedLines))
  const inCurrent = certainAlignment(bareBase, bareCurrent)
  const hunks = relocate(hunksOf(inWanted, baseLines.length, wantedLines), bareBase, bareCurrent, inCurrent)
  if (!hunks) return undefined

  // A line that nobody has touched since gets its wanted line break, even if nothing else in it changes.
  for (const [baseIndex, wantedIndex] of inWanted) {
    const [index, wantedLine] = [inCurrent.get(baseIndex), wantedLines[wantedIndex]]
    if (index !== undefined && wantedLine && currentLines[index] === baseLines[baseIndex])
      currentLines[index] = wantedLine
  }
  return joinLines(applyEdits(currentLines, hunks), base, wanted, current)
}
