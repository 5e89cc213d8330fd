import type { Diff, DiffLine } from '../domain/checkpoints/diff.ts'
import { printableLines } from '../domain/printable.ts'

const SIGNS: Record<DiffLine['kind'], string> = { add: '+', remove: '-', context: ' ' }

export function diffLine({ kind, text, maskedValueChanged }: DiffLine): string {
  return SIGNS[kind] + printableLines(text) + (maskedValueChanged ? '  (masked value changed)' : '')
}

/** A diff for reading. Its secrets are masked, so it is no patch to apply. */
export function diffLines({ hunks, lineBreaks, cut }: Diff): string[] {
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: changed }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...changed.map(diffLine),
  ])
  return [...lines, ...diffNotes({ lineBreaks, cut })]
}

export function diffNotes({ lineBreaks, cut }: Pick<Diff, 'lineBreaks' | 'cut'>): string[] {
  return [
    ...(lineBreaks ? [`Line breaks become ${lineBreaks === 'to-lf' ? 'LF' : 'CRLF'}.`] : []),
    ...(cut ? ['The change is too long to show whole.'] : []),
  ]
}
