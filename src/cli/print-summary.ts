import { conflictText, linesText } from '../domain/checkpoints/conflicts.ts'
import { followsGap } from '../domain/checkpoints/diff.ts'
import { plainGitLines, refLines } from '../domain/checkpoints/git-lines.ts'
import { UNCERTAIN_IN_GIT } from '../domain/checkpoints/git-texts.ts'
import type { SummaryFile, SummaryHunk, SummaryRef, SummaryReply } from '../domain/checkpoints/summary.ts'
import { goesWithText, REFUSAL_TEXTS, UNCERTAIN_TEXT } from '../domain/checkpoints/texts.ts'
import { plural } from '../domain/language.ts'
import { printable, printableLines } from '../domain/printable.ts'
import type { NetPatch, PatchNote } from '../workers/checkpoints/summary/patch.ts'
import { diffLine, diffNotes } from './print-diff.ts'
import { describeCall, describeFile, describeLimits } from './stored-changes.ts'

function describeHunk({ at, calls, lines, noDiff, cut, uncertain, goesWith, conflict }: SummaryHunk): string[] {
  return [
    `@@ ${at ? `${linesText(at).en} ` : ''}by ${calls.map(describeCall).join('; ')}`,
    ...lines.flatMap((line, n) => [...(followsGap(lines, n) ? ['@@'] : []), diffLine(line)]),
    ...diffNotes({ cut }),
    ...(noDiff && noDiff !== 'unchanged' ? [REFUSAL_TEXTS[noDiff].en] : []),
    ...(uncertain ? [`${UNCERTAIN_TEXT.en}.`] : []),
    ...(goesWith ? [printable(goesWithText(goesWith).en)] : []),
    ...(conflict ? [printable(`It cannot be undone now. ${conflictText(conflict).en}`)] : []),
  ]
}

/** As in the panel, the files that git ignores are only named. */
function describeSummaryFile(file: SummaryFile): string[] {
  const heading = `${describeFile(file)}  +${file.added} -${file.removed}`
  return file.ignored ? [heading] : ['', heading, ...diffNotes(file), ...file.hunks.flatMap(describeHunk)]
}

function describeRef(ref: SummaryRef): string[] {
  const [first = '', ...rest] = plainGitLines(refLines(ref, 'done'), 'en')
  const notes = [
    ref.repository !== '.git' && ref.repository,
    ref.uncertain && UNCERTAIN_IN_GIT.en.toLowerCase(),
  ].filter(Boolean)
  return [notes.length > 0 ? `${first}  (${notes.join(', ')})` : first, ...rest]
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines.map((line) => `  ${printable(line)}`)] : []

export function describeSummary({ files, fileCount, refs, outward, leftOut, caveats }: SummaryReply): string[] {
  const total = (side: 'added' | 'removed'): number =>
    files.reduce((sum, file) => sum + (file.ignored ? 0 : file[side]), 0)
  return [
    fileCount > 0
      ? `${plural(fileCount, 'file')} changed, +${total('added')} -${total('removed')}`
      : 'No file is changed.',
    ...section(
      'Left this machine, and cannot be undone:',
      outward.map(({ text, summary }) => `${text.en}  [${summary}]`),
    ),
    ...section('In git:', refs.flatMap(describeRef)),
    ...files.filter(({ ignored }) => !ignored).flatMap(describeSummaryFile),
    ...section('Ignored by git:', files.filter(({ ignored }) => ignored).flatMap(describeSummaryFile)),
    ...section('Also:', [...describeLimits([], leftOut), ...caveats.map(({ en }) => en)]),
  ]
}

const PATCH_NOTES: Record<PatchNote, string> = {
  outside: 'is not in the patch: it lies outside the project',
  ignored: 'is not in the patch: git ignores it',
  uncertain: 'is not in the patch: it may be your own edit',
  'not-saved': 'is not in the patch: no copy of it is saved',
  mixed: 'is in the patch with an edit of yours, which a later call built on',
  'partly-uncertain': 'is in the patch without the edits that may be your own',
}
const LISTED_NOTES = 20

/** A pipe or a file gets the exact bytes. A terminal must not be sent a file's control characters. */
export async function printPatch({ patch, notes }: NetPatch): Promise<void> {
  for (const { name, note } of notes.slice(0, LISTED_NOTES))
    console.error(printable(`dsh-review-hub: ${name} ${PATCH_NOTES[note]}`))
  if (notes.length > LISTED_NOTES)
    console.error(`dsh-review-hub: and ${notes.length - LISTED_NOTES} more; --summary lists them`)
  const output = process.stdout.isTTY ? printableLines(new TextDecoder().decode(patch)) : patch
  await new Promise((resolve) => process.stdout.write(output, resolve))
}
