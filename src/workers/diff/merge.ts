import { BOM, type Edit, editsBetween, lineBreakOf, linesOf, toLf } from './lines.ts'

const isSame = (a: Edit, b: Edit): boolean =>
  a.start === b.start && a.end === b.end && toLf(a.lines.join('')) === toLf(b.lines.join(''))

/** Edits may touch. Two insertions at one place overlap, since nothing says which comes first. */
const overlaps = (first: Edit, second: Edit): boolean =>
  second.start < first.end || (first.start === second.start && first.end === second.end)

/** The edits of `wanted` that are still to be made, moved to where their lines are now. */
function rebase(wanted: Edit[], later: Edit[]): Edit[] | undefined {
  const isLater = new Set(later)
  // The sort is stable, so of two equal edits the later one comes first.
  const all = [...later, ...wanted].sort((a, b) => a.start - b.start || a.end - b.end)
  const moved: Edit[] = []
  let shift = 0
  for (const [n, edit] of all.entries()) {
    const previous = all[n - 1]
    if (previous && isSame(previous, edit)) continue
    if (previous && overlaps(previous, edit)) return undefined
    if (isLater.has(edit)) shift += edit.lines.length - (edit.end - edit.start)
    else moved.push({ ...edit, start: edit.start + shift, end: edit.end + shift })
  }
  return moved
}

function apply(lines: string[], edits: Edit[]): string[] {
  const parts = edits.flatMap(({ start, lines: added }, n) => [lines.slice(edits[n - 1]?.end ?? 0, start), added])
  return [...parts, lines.slice(edits.at(-1)?.end ?? 0)].flat()
}

/**
 * Makes the change from `base` to `wanted` in `current`, which is `base` with later edits.
 * `undefined` when they overlap. The BOM and the kind of line break are merged as properties of the whole file.
 */
export function merge(base: string, wanted: string, current: string): string | undefined {
  const [baseLines, currentLines] = [linesOf(base), linesOf(current)]
  const edits = rebase(editsBetween(baseLines, linesOf(wanted)), editsBetween(baseLines, currentLines))
  if (!edits) return undefined

  const pick = <T>(read: (text: string) => T): T => read(read(current) === read(base) ? wanted : current)
  const lineBreak = pick(lineBreakOf)
  const lines = apply(currentLines, edits).map((line, n, all) => {
    // What was the last line may now have others after it.
    const ended = line.endsWith('\n') || n === all.length - 1 ? line : line + (lineBreakOf(current) ?? '\n')
    return lineBreak ? ended.replace(/\r?\n$/, lineBreak) : ended
  })
  return (pick((text) => text.startsWith(BOM)) ? BOM : '') + lines.join('')
}
