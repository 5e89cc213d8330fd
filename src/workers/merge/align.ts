/** The comparison's table has a cell for each pair of a removed and an added line. This many take 36 MB. */
const MAX_TABLE_CELLS = 9_000_000

/** For the index of a line in the older text, its index in the newer. The entries are in the order of the lines. */
export type Alignment = Map<number, number>

/** A shortest edit: its size, and the most lines that can be kept after so many removals and additions. */
interface EditTable {
  removed: number
  added: number
  mostKept: (removed: number, added: number) => number
}

/** Myers' table of furthest-reaching paths, indexed by removals and additions so that a file that only grew is cheap. */
function fillTable(older: string[], newer: string[], rows: number, columns: number): EditTable['mostKept'] {
  const cells = new Int32Array(rows * columns)
  const mostKept = (removed: number, added: number): number =>
    removed < 0 || added < 0 ? -1 : (cells[removed * columns + added] ?? -1)
  for (let removed = 0; removed < rows; removed++) {
    for (let added = 0; added < columns; added++) {
      let kept = Math.max(0, mostKept(removed - 1, added), mostKept(removed, added - 1))
      while (removed + kept < older.length && older[removed + kept] === newer[added + kept]) kept++
      cells[removed * columns + added] = kept
    }
  }
  return mostKept
}

/** Doubles the table until it holds a whole edit. `undefined` when the texts differ in too many lines to compare. */
function shortestEdit(older: string[], newer: string[]): EditTable | undefined {
  const growth = newer.length - older.length
  const leastRemoved = Math.max(0, -growth)
  for (let spare = 1; ; spare *= 2) {
    const rows = leastRemoved + spare
    const columns = rows + growth
    if (rows * columns > MAX_TABLE_CELLS) return undefined
    const mostKept = fillTable(older, newer, rows, columns)
    for (let removed = leastRemoved; removed < rows; removed++) {
      const added = removed + growth
      if (removed + mostKept(removed, added) >= older.length) return { removed, added, mostKept }
    }
  }
}

/** Walks one shortest edit back from the end, and takes the `preferred` step wherever it is possible. */
function trace(older: string[], newer: string[], table: EditTable, preferred: 'remove' | 'add'): Alignment {
  const pairs: [number, number][] = []
  let { removed, added } = table
  let kept = older.length - removed
  while (kept > 0) {
    const canRemove = table.mostKept(removed - 1, added) >= kept
    const canAdd = table.mostKept(removed, added - 1) >= kept
    const [olderIndex, newerIndex] = [removed + kept - 1, added + kept - 1]
    if (preferred === 'remove' && canRemove) removed--
    else if (preferred === 'add' && canAdd) added--
    else if (older[olderIndex] === newer[newerIndex]) {
      pairs.push([olderIndex, newerIndex])
      kept--
    } else if (canRemove) removed--
    else added--
  }
  return new Map(pairs.reverse())
}

/** The lines that also occur in `other`, and where each of them stands. No other line can have been kept. */
function sharedLines(lines: string[], other: string[]): { lines: string[]; indexes: number[] } {
  const known = new Set(other)
  return {
    lines: lines.filter((line) => known.has(line)),
    indexes: lines.flatMap((line, index) => (known.has(line) ? [index] : [])),
  }
}

/**
 * The lines that are certain to have been kept: those that every shortest edit pairs in the same way.
 * An ordinary diff picks one of those edits, and among repeated lines its pick is a guess about who wrote which.
 * All shortest edits lie between the two that are traced here, so what these two share, all share.
 * No line is certain in texts that differ too much to compare.
 */
export function certainAlignment(olderLines: string[], newerLines: string[]): Alignment {
  const older = sharedLines(olderLines, newerLines)
  const newer = sharedLines(newerLines, olderLines)
  const certain: Alignment = new Map()
  const table = shortestEdit(older.lines, newer.lines)
  if (!table) return certain

  const otherExtreme = trace(older.lines, newer.lines, table, 'add')
  for (const [from, to] of trace(older.lines, newer.lines, table, 'remove')) {
    const [olderIndex, newerIndex] = [older.indexes[from], newer.indexes[to]]
    if (otherExtreme.get(from) !== to || olderIndex === undefined || newerIndex === undefined) continue
    certain.set(olderIndex, newerIndex)
  }
  return certain
}
