import type { PatchHunk } from '../../domain/patch.ts'

// Predicts where the host will put a patch's hunks, for the preview alone. It looks for each after the one before,
// first exactly and then ever more loosely.

const PLAIN_PUNCTUATION: [RegExp, string][] = [
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/[\u2018-\u201B]/g, "'"],
  [/[\u201C-\u201F]/g, '"'],
  [/[\u00A0\u2002-\u200A\u202F\u205F\u3000]/g, ' '],
]

const LOOSER_FORMS: ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  (line) => PLAIN_PUNCTUATION.reduce((text, [fancy, plain]) => text.replace(fancy, plain), line.trim()),
]

/** The index of the first place at or after `from` that has the `wanted` lines, or -1. */
function findLines(lines: string[], wanted: string[], from: number): number {
  for (const formOf of LOOSER_FORMS) {
    const forms = wanted.map(formOf)
    const startsHere = (start: number): boolean => forms.every((form, n) => formOf(lines[start + n] ?? '') === form)
    for (let start = Math.max(from, 0); start + wanted.length <= lines.length; start++) {
      if (startsHere(start)) return start
    }
  }
  return -1
}

interface HunkPlace extends Pick<PatchHunk, 'oldLines' | 'newLines'> {
  start: number
}

function placeOf({ oldLines, newLines, atEnd }: PatchHunk, lines: string[], from: number): HunkPlace | undefined {
  const start = findLines(lines, oldLines, atEnd ? lines.length - oldLines.length : from)
  return start < 0 ? undefined : { start, oldLines, newLines }
}

/** A blank line at the end of a hunk may only separate it from the next. */
function withoutLastBlank(hunk: PatchHunk): PatchHunk {
  if (hunk.oldLines.at(-1) !== '') return hunk
  const newLines = hunk.newLines.at(-1) === '' ? hunk.newLines.slice(0, -1) : hunk.newLines
  return { ...hunk, oldLines: hunk.oldLines.slice(0, -1), newLines }
}

/** `text` has LF line breaks. `undefined` when a hunk matches nowhere. */
export function applyHunks(text: string, hunks: PatchHunk[]): string | undefined {
  let lines = text === '' ? [] : text.replace(/\n$/, '').split('\n')
  const places: HunkPlace[] = []
  let from = 0
  for (const hunk of hunks) {
    if (hunk.anchor !== undefined) {
      from = findLines(lines, [hunk.anchor], from) + 1
      if (from === 0) return undefined
    }
    if (hunk.oldLines.length === 0) {
      // Lines with no context go to the end, above a last blank line.
      places.push({ ...hunk, start: lines.length - Number(lines.at(-1) === '') })
      continue
    }
    const place = placeOf(hunk, lines, from) ?? placeOf(withoutLastBlank(hunk), lines, from)
    if (!place) return undefined
    places.push(place)
    from = place.start + place.oldLines.length
  }
  for (const { start, oldLines, newLines } of places.sort((a, b) => a.start - b.start).reverse()) {
    lines = lines.slice(0, start).concat(newLines, lines.slice(start + oldLines.length))
  }
  return lines.join('\n') + (lines.length === 0 || lines.at(-1) === '' ? '' : '\n')
}
