import type { NoSnapshot } from '../../../domain/checkpoints/changes.ts'
import type { Diff, DiffLine } from '../../../domain/checkpoints/diff.ts'
import type { SummaryHunk } from '../../../domain/checkpoints/summary.ts'
import { MASK } from '../../../domain/redaction.ts'
import { diffOf, MAX_DIFF_BYTES } from '../../diff/hunks.ts'
import { type Edit, editsBetween } from '../../diff/lines.ts'
import { withEdits } from '../../merge/index.ts'
import { diffBetween } from '../file-views.ts'
import { type NetHunk, rangeOf } from '../net/net-change.ts'
import type { FileTexts } from '../net/file-texts.ts'
import type { NetSummary } from '../net/net-summary.ts'
import { isMove, type Track } from '../net/tracks.ts'
import { namedPath } from '../path-names.ts'
import { callNameOf } from '../stored-change.ts'

// The lines of net hunks, read forwards and masked.

export type HunkLines = Pick<SummaryHunk, 'lines' | 'added' | 'removed' | 'masked' | 'cut' | 'noDiff'>
/** `counted` gives no lines, which spares the masking. */
export type Detail = 'counted' | 'masked' | 'revealed'
type DrawnHunk = NetHunk & { texts: FileTexts }

const withoutLines = (noDiff: NoSnapshot): HunkLines => ({ lines: [], added: 0, removed: 0, noDiff })

function linesOfWhole({ texts, before = null, after, conflict }: DrawnHunk, path: string, detail: Detail): HunkLines {
  const diff = diffBetween({ path, before, after }, texts.contents, detail !== 'masked')
  if (typeof diff === 'string') return withoutLines(conflict?.reason === 'expired' ? 'expired' : diff)
  const { added, removed, masked, cut } = diff
  if (detail === 'counted') return { lines: [], added, removed }
  return { lines: diff.hunks.flatMap(({ lines }) => lines), added, removed, masked, cut }
}

function countsOf(edits: Edit[]): Pick<HunkLines, 'added' | 'removed'> {
  const added = edits.reduce((sum, edit) => sum + edit.lines.length, 0)
  return { added, removed: edits.reduce((sum, edit) => sum + edit.end - edit.start, 0) }
}

function linesAmong(diff: Diff, { regions = [] }: NetHunk, edits: Edit[]): HunkLines {
  const [start, end] = [regions[0]?.start ?? 0, regions.at(-1)?.end ?? 0]
  const own = diff.hunks.filter(({ newStart, newLines }) => newStart - 1 <= end && newStart - 1 + newLines >= start)
  const lines = own.flatMap((hunk): DiffLine[] => hunk.lines)
  const { added, removed } = countsOf(edits)
  const isCut = lines.filter(({ kind }) => kind !== 'context').length < added + removed
  const isMasked = diff.masked && lines.some(({ text }) => text.includes(MASK))
  return { lines, added, removed, masked: isMasked || undefined, cut: isCut || undefined }
}

/** The edits of each hunk, read forwards. They are in order, and `newer` is the text in which all stand. */
function editsOf(hunks: NetHunk[], newer: string[]): Edit[][] {
  let shift = 0
  // Each region is compared by itself, so that no line outside it can be shown as the agent's.
  return hunks.map(({ regions = [] }) =>
    regions.flatMap(({ start, end, lines }) => {
      const offset = start + shift
      shift += lines.length - (end - start)
      return editsBetween(lines, newer.slice(start, end)).map((edit) => ({
        ...edit,
        start: edit.start + offset,
        end: edit.end + offset,
      }))
    }),
  )
}

/** Hunks that stand in the same version are drawn in one pass, since masking reads the whole text. */
function linesOfRegions(hunks: DrawnHunk[], path: string, detail: Detail): HunkLines[] {
  const [first] = hunks
  const newer = first && (first.after?.size ?? 0) <= MAX_DIFF_BYTES ? first.texts.read(first.after) : undefined
  if (!newer) return hunks.map(() => withoutLines('too-large'))
  const edits = editsOf(hunks, newer.lines)
  if (detail === 'counted') return edits.map((own) => ({ lines: [], ...countsOf(own) }))
  const older = withEdits(
    newer.text,
    hunks.flatMap(({ regions = [] }) => regions),
  )
  const diff = diffOf(path, older, newer.text, { reveal: detail === 'revealed', edits: edits.flat() })
  return hunks.map((hunk, n) => linesAmong(diff, hunk, edits[n] ?? []))
}

/** The lines of each of one file's hunks. */
export function linesOfHunks<Hunk extends DrawnHunk>(
  hunks: Hunk[],
  path: string,
  detail: Detail = 'masked',
): Map<Hunk, HunkLines> {
  const drawn = new Map<Hunk, HunkLines>()
  for (const hunk of hunks) if (!hunk.regions) drawn.set(hunk, linesOfWhole(hunk, path, detail))
  for (const ofTexts of Map.groupBy(
    hunks.filter(({ regions }) => regions),
    ({ texts }) => texts,
  ).values()) {
    for (const group of Map.groupBy(ofTexts, ({ after }) => after?.id).values()) {
      const lines = linesOfRegions(group, path, detail)
      for (const [n, hunk] of group.entries()) drawn.set(hunk, lines[n] ?? withoutLines('damaged'))
    }
  }
  return drawn
}

export function summaryHunksOf(summary: NetSummary, track: Track, detail: Detail = 'masked'): SummaryHunk[] {
  const hunks = summary.hunksOf(track)
  const drawn = linesOfHunks(hunks, track.path, detail)
  return hunks.map((hunk) => {
    const { id, parts, moved, uncertain } = hunk
    const layers = (moved ?? parts.map(({ layer }) => layer)).toSorted((a, b) => a.ts - b.ts)
    const otherPaths = summary
      .requiredBy(hunk)
      .flatMap((other) => (other.track === track ? [] : [other.track.from, other.track.path]))
    const others = new Set(otherPaths.map((path) => namedPath(track.workspace, path).name))
    return {
      id,
      calls: [...new Set(layers.map(({ step }) => step.change))].map(callNameOf),
      at: rangeOf(hunk),
      ...(drawn.get(hunk) ?? withoutLines('damaged')),
      moves: (moved && isMove(track) && track.before && track.after && true) || undefined,
      goesWith: others.size > 0 ? [...others] : undefined,
      uncertain,
      conflict: summary.conflictOf(hunk),
    }
  })
}
