import type { Diff, DiffLine, Hunk } from '../../domain/checkpoints/diff.ts'
import { redact } from '../../domain/redaction.ts'
import { type Edit, editsBetween, lineBreakOf, linesOf, toLf } from './lines.ts'

export const CONTEXT_LINES = 3
/** A larger file is only summarised. */
export const MAX_DIFF_BYTES = 4 * 1024 * 1024
/** Nobody reads more than this in a panel. */
export const MAX_SHOWN_LINES = 5000
/** What separates a value from the name or the quotes around it. */
const WORD_BREAK = /[\s"'`=:,;@()[\]{}<>]+/

interface Side {
  lines: string[]
  /** Line for line, since a mask never covers a line break. Redacted as a whole, to catch a key of many lines. */
  shown: string[]
}

function sideOf(text: string, reveal: boolean): Side {
  return { lines: linesOf(text), shown: linesOf(reveal ? text : redact(text)) }
}

/** The words of line `n` that its masks hide. */
function hiddenWords({ lines, shown }: Side, n: number): string[] {
  if (lines[n] === shown[n]) return []
  const visible = new Set(shown[n]?.split(WORD_BREAK))
  return (lines[n] ?? '').split(WORD_BREAK).filter((word) => !visible.has(word))
}

/** Marks the lines of a hunk whose masks hide a value that the hunk's other side does not have. */
function markChangedValues({ lines }: Hunk, older: Side, newer: Side): void {
  const changed = lines.filter(({ kind }) => kind !== 'context')
  const hiddenIn = ({ oldLine, newLine = 0 }: DiffLine): string[] =>
    oldLine ? hiddenWords(older, oldLine - 1) : hiddenWords(newer, newLine - 1)
  const hiddenOn = (kind: DiffLine['kind']): Set<string> =>
    new Set(changed.filter((line) => line.kind === kind).flatMap(hiddenIn))
  const [removed, added] = [hiddenOn('remove'), hiddenOn('add')]
  // A value that is only added or only removed already reads as a change.
  if (removed.size === 0 || added.size === 0) return
  for (const line of changed) {
    const otherSide = line.kind === 'add' ? removed : added
    if (hiddenIn(line).some((word) => !otherSide.has(word))) line.maskedValueChanged = true
  }
}

function isMasked({ oldLine, newLine }: DiffLine, older: Side, newer: Side): boolean {
  const differs = ({ lines, shown }: Side, line?: number): boolean => !!line && lines[line - 1] !== shown[line - 1]
  return differs(older, oldLine) || differs(newer, newLine)
}

/** The hunks as far as `MAX_SHOWN_LINES` reach. */
function shortened(hunks: Hunk[]): Hunk[] {
  let room = MAX_SHOWN_LINES
  return hunks.flatMap((hunk) => {
    const lines = hunk.lines.slice(0, Math.max(room, 0))
    room -= hunk.lines.length
    return lines.length > 0 ? { ...hunk, lines } : []
  })
}

function lineOf(kind: DiffLine['kind'], text = '', numbers: Pick<DiffLine, 'oldLine' | 'newLine'>): DiffLine {
  return text.endsWith('\n')
    ? { kind, ...numbers, text: toLf(text).slice(0, -1) }
    : { kind, ...numbers, text, noNewline: true }
}

/** Compares the real lines and shows the redacted ones, so that a changed secret still shows as a change. */
function hunksOf(older: Side, newer: Side, edits: Edit[]): Hunk[] {
  const hunks: Hunk[] = []
  // How many lines of each side have been passed, which is also the index of the next one.
  let [oldPassed, newPassed] = [0, 0]

  function addLine(kind: DiffLine['kind']): void {
    // A context line may be known as a secret on one side only, and then that side's masked text is shown.
    const isMaskedInOlder = older.shown[oldPassed] !== older.lines[oldPassed]
    const showsOlder = kind === 'remove' || (kind === 'context' && isMaskedInOlder)
    const text = showsOlder ? older.shown[oldPassed] : newer.shown[newPassed]
    if (kind !== 'add') oldPassed += 1
    if (kind !== 'remove') newPassed += 1
    const numbers = { ...(kind !== 'add' && { oldLine: oldPassed }), ...(kind !== 'remove' && { newLine: newPassed }) }
    hunks.at(-1)?.lines.push(lineOf(kind, text, numbers))
  }

  for (const [n, { start, end, lines: added }] of edits.entries()) {
    const skipped = Math.max(start - CONTEXT_LINES - oldPassed, 0)
    if (n === 0 || skipped > 0) {
      oldPassed += skipped
      newPassed += skipped
      hunks.push({ oldStart: oldPassed + 1, oldLines: 0, newStart: newPassed + 1, newLines: 0, lines: [] })
    }
    const addedEnd = newPassed + (start - oldPassed) + added.length
    const contextEnd = Math.min(end + CONTEXT_LINES, edits[n + 1]?.start ?? older.lines.length)
    while (oldPassed < start) addLine('context')
    while (oldPassed < end) addLine('remove')
    while (newPassed < addedEnd) addLine('add')
    while (oldPassed < contextEnd) addLine('context')
  }
  return hunks.map((hunk) => ({
    ...hunk,
    oldLines: hunk.lines.filter(({ kind }) => kind !== 'add').length,
    newLines: hunk.lines.filter(({ kind }) => kind !== 'remove').length,
  }))
}

interface DiffOptions {
  reveal?: boolean
  /** The edits from the older text to the newer, where they are known better than a comparison could tell. */
  edits?: Edit[]
}

/** Secrets are masked unless `reveal` is set. Null stands for a file that does not exist. */
export function diffOf(
  path: string,
  before: string | null,
  after: string | null,
  { reveal = false, edits }: DiffOptions = {},
): Diff {
  const [older, newer] = [sideOf(before ?? '', reveal), sideOf(after ?? '', reveal)]
  const allHunks = hunksOf(older, newer, edits ?? editsBetween(older.lines, newer.lines))
  const allLines = allHunks.flatMap(({ lines }) => lines)
  const hunks = shortened(allHunks)
  for (const hunk of hunks) markChangedValues(hunk, older, newer)
  const diff: Diff = {
    path: redact(path),
    created: before === null,
    added: allLines.filter(({ kind }) => kind === 'add').length,
    removed: allLines.filter(({ kind }) => kind === 'remove').length,
    hunks,
  }
  if (after === null) diff.deleted = true
  if (allLines.length > MAX_SHOWN_LINES) diff.cut = true
  if (hunks.some(({ lines }) => lines.some((line) => isMasked(line, older, newer)))) diff.masked = true
  const lineBreaks = changeOfLineBreaks(before ?? '', after ?? '')
  if (lineBreaks) diff.lineBreaks = lineBreaks
  return diff
}

export function changeOfLineBreaks(before: string, after: string): Diff['lineBreaks'] {
  const lineBreak = lineBreakOf(after)
  if (!lineBreak || !before.includes('\n') || lineBreakOf(before) === lineBreak) return undefined
  return lineBreak === '\n' ? 'to-lf' : 'to-crlf'
}
