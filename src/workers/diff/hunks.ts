import type { Diff, DiffLine, Hunk } from '../../domain/changes.ts'
import { redact } from '../../domain/redaction.ts'
import { editsBetween, lineBreakOf, linesOf, toLf } from './lines.ts'

const CONTEXT_LINES = 3

interface Side {
  lines: string[]
  /** Line for line, since a mask never covers a line break. Redacted as a whole, to catch a key of many lines. */
  shown: string[]
}

const sideOf = (text: string): Side => ({ lines: linesOf(text), shown: linesOf(redact(text)) })

function lineOf(kind: DiffLine['kind'], text = '', numbers: Pick<DiffLine, 'oldLine' | 'newLine'>): DiffLine {
  return text.endsWith('\n')
    ? { kind, ...numbers, text: toLf(text).slice(0, -1) }
    : { kind, ...numbers, text, noNewline: true }
}

/** Compares the real lines and shows the redacted ones, so that a changed secret still shows as a change. */
function hunksOf(older: Side, newer: Side): Hunk[] {
  const hunks: Hunk[] = []
  let [oldAt, newAt] = [0, 0]
  let lines: DiffLine[] = []

  function addContext(upTo: number): void {
    while (oldAt < upTo) {
      // A line may be known as a secret on one side only.
      const text = older.shown[oldAt] === older.lines[oldAt] ? newer.shown[newAt] : older.shown[oldAt]
      lines.push(lineOf('context', text, { oldLine: ++oldAt, newLine: ++newAt }))
    }
  }

  const edits = editsBetween(older.lines, newer.lines)
  for (const [n, { start, end, lines: added }] of edits.entries()) {
    const skipped = start - CONTEXT_LINES - oldAt
    if (n === 0 || skipped > 0) {
      oldAt += Math.max(skipped, 0)
      newAt += Math.max(skipped, 0)
      hunks.push({ oldStart: oldAt + 1, oldLines: 0, newStart: newAt + 1, newLines: 0, lines: (lines = []) })
    }
    addContext(start)
    while (oldAt < end) lines.push(lineOf('remove', older.shown[oldAt], { oldLine: ++oldAt }))
    for (const last = newAt + added.length; newAt < last;) {
      lines.push(lineOf('add', newer.shown[newAt], { newLine: ++newAt }))
    }
    addContext(Math.min(end + CONTEXT_LINES, edits[n + 1]?.start ?? older.lines.length))
  }
  return hunks.map((hunk) => ({
    ...hunk,
    oldLines: hunk.lines.filter(({ kind }) => kind !== 'add').length,
    newLines: hunk.lines.filter(({ kind }) => kind !== 'remove').length,
  }))
}

/** Safe to send to the browser. `before` is null for a file that did not exist. */
export function diffOf(path: string, before: string | null, after: string): Diff {
  const hunks = hunksOf(sideOf(before ?? ''), sideOf(after))
  const count = (kind: DiffLine['kind']): number =>
    hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.kind === kind).length, 0)
  const diff: Diff = {
    path: redact(path),
    created: before === null,
    added: count('add'),
    removed: count('remove'),
    hunks,
  }
  const lineBreak = lineBreakOf(after)
  if (lineBreak && before?.includes('\n') && lineBreakOf(before) !== lineBreak) {
    diff.lineBreaks = lineBreak === '\n' ? 'to-lf' : 'to-crlf'
  }
  return diff
}
