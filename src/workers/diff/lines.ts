import { diffArrays } from 'diff'

/** Finding the shortest edit costs the square of its length, so a longer one counts as one block. */
const MAX_EDIT_LINES = 3000

export const BOM = '\uFEFF'

/** `lines` of the newer text take the place of `[start, end)` in the older. */
export interface Edit {
  start: number
  end: number
  lines: string[]
}

export const toLf = (text: string): string => text.replaceAll('\r\n', '\n')

/** Each with its line break, if it has one. A BOM belongs to no line. */
export function linesOf(text: string): string[] {
  return text.slice(text.startsWith(BOM) ? 1 : 0).match(/[^\n]*\n|[^\n]+/g) ?? []
}

/** `undefined` for a text with both kinds, or neither. */
export function lineBreakOf(text: string): '\n' | '\r\n' | undefined {
  const hasCrlf = text.includes('\r\n')
  if (hasCrlf === /(?<!\r)\n/.test(text)) return undefined
  return hasCrlf ? '\r\n' : '\n'
}

/** In order. Lines that differ only in the kind of their line break are the same. */
export function editsBetween(older: string[], newer: string[]): Edit[] {
  const [a, b] = [older.map(toLf), newer.map(toLf)]
  const shorter = Math.min(a.length, b.length)
  let head = 0
  while (head < shorter && a[head] === b[head]) head++
  let tail = 0
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++

  const [oldEnd, newEnd] = [a.length - tail, b.length - tail]
  const parts = diffArrays(a.slice(head, oldEnd), b.slice(head, newEnd), { maxEditLength: MAX_EDIT_LINES })
  if (!parts) return [{ start: head, end: oldEnd, lines: newer.slice(head, newEnd) }]

  const edits: Edit[] = []
  let [oldAt, newAt] = [head, head]
  let current: Edit | undefined
  for (const { added, removed, count } of parts) {
    if (!added && !removed) {
      current = undefined
    } else if (!current) {
      current = { start: oldAt, end: oldAt, lines: [] }
      edits.push(current)
    }
    if (current && added) current.lines = current.lines.concat(newer.slice(newAt, newAt + count))
    if (current && removed) current.end += count
    if (!added) oldAt += count
    if (!removed) newAt += count
  }
  return edits
}
