import type { Conflict } from '../../../domain/checkpoints/conflicts.ts'
import { hasSameContents, type Version } from '../../../storage/checkpoints/records.ts'
import { blockerOf } from '../plan.ts'
import { callNameOf } from '../stored-change.ts'
import { withCauses } from './causes.ts'
import { FileTexts } from './file-texts.ts'
import type { Layer, ReadAllLayers } from './layers.ts'
import { isExpired, netChangeOf, type NetHunk } from './net-change.ts'
import type { CallPart } from './regions.ts'
import { isMove, layersOf, type TrackLink, type Track } from './tracks.ts'

// The hunks of one file. Its moves are one hunk, together with the edits between them and right before them.

export interface TrackHunk extends NetHunk {
  texts: FileTexts
  /** The parts of the same calls that have been changed back. Hunks that were worked out together share this list. */
  cancelled: CallPart[]
  uncertain?: true
  /** For a move: the layers that it shows. Its `parts` also have those of the later edits, which cannot stay without it. */
  moved?: Layer[]
}

const partsOfLinks = (links: TrackLink[]): CallPart[] => layersOf(links).map((layer) => ({ layer }))

/** What may be the person's own edit is never added up with the agent's. */
function hunksAtOnePath(links: TrackLink[], readAll: ReadAllLayers): TrackHunk[] {
  return [undefined, true as const].flatMap((uncertain) => {
    const layers = layersOf(links).filter(({ step }) => step.file.uncertain === uncertain)
    const { texts, hunks, cancelled } = netChangeOf(layers, readAll)
    return hunks.map((hunk) => ({ ...hunk, texts, cancelled, uncertain }))
  })
}

/** Splits links wherever somebody else has changed the file between two of them. */
function runsOf(links: TrackLink[]): TrackLink[][] {
  const runs: TrackLink[][] = []
  for (const [n, link] of links.entries()) {
    if (n > 0 && hasSameContents(links[n - 1]?.after ?? null, link.before)) runs.at(-1)?.push(link)
    else runs.push([link])
  }
  return runs
}

/** Why these links cannot all be taken back. `changed-back` when the file is already where and as it was. */
function obstacleToMove(
  texts: FileTexts,
  links: TrackLink[],
  readAll: ReadAllLayers,
): Conflict | 'changed-back' | undefined {
  const [run = [], next] = runsOf(links)
  const [first, end, last] = [run[0], run.at(-1), links.at(-1)]
  if (!first || !end || !last) return undefined
  const parts = partsOfLinks(run)
  const causeAt = (path: string, expected: Version | null, found: Version | null): Conflict | undefined =>
    hasSameContents(expected, found)
      ? undefined
      : withCauses(texts, [{ anchor: expected, original: null, parts }], found, readAll(path))[0]?.conflict
  if (partsOfLinks(links).some(isExpired)) return { reason: 'expired' }
  const current = texts.readCurrent(last.path, last.after?.unsaved && last.after)
  const earlierPaths = links.map(({ from }) => from).filter((path) => path !== last.path)
  const taken = [...new Set(earlierPaths)].flatMap((path) => causeAt(path, null, texts.readCurrent(path)) ?? [])
  const conflict = causeAt(end.path, end.after, next?.[0] ? next[0].before : current) ?? taken[0]
  const isBack = conflict && !conflict.call && !current && hasSameContents(texts.readCurrent(first.from), first.before)
  return isBack ? 'changed-back' : conflict
}

function hunksOfMovedFile(track: Track, readAll: ReadAllLayers): TrackHunk[] {
  const runs = runsOf(track.links)
  // A file that is new or gone is one hunk in any case.
  const firstRun = track.before ? runs.findIndex((run) => run.some(isMove)) : 0
  const links = runs.slice(firstRun).flat()
  const lastMove = links.findLastIndex(isMove)
  const shownCount =
    track.before && track.after ? lastMove + 1 : lastMove + (runsOf(links.slice(lastMove))[0]?.length ?? 1)

  const texts = new FileTexts()
  texts.addLayers(layersOf(links))
  const conflict = obstacleToMove(texts, links, readAll)
  const uncertain = layersOf(links.slice(0, shownCount)).some(({ step }) => step.file.uncertain) || undefined
  const moves = runsOf(links.slice(0, shownCount)).flatMap((run, n): TrackHunk[] => {
    const [before, after] = [run[0]?.before ?? null, run.at(-1)?.after ?? null]
    if (conflict === 'changed-back' || (n > 0 && hasSameContents(before, after))) return []
    const common = { texts, before, after, conflict, uncertain, cancelled: [] }
    return [
      n === 0
        ? { ...common, parts: partsOfLinks(links), moved: layersOf(run) }
        : { ...common, parts: partsOfLinks(run) },
    ]
  })
  return [
    ...hunksAtOnePath(runs.slice(0, firstRun).flat(), readAll),
    ...moves,
    ...hunksAtOnePath(links.slice(shownCount), readAll),
  ]
}

/** A deleted file cannot come back while a file stands in the place of a folder above it, or a folder in its own. */
function blockedReturnOf({ from }: Track, { before, after }: NetHunk, readAll: ReadAllLayers): Conflict | undefined {
  const blocker = before && !before.folder && !after ? blockerOf(from) : undefined
  if (blocker === undefined) return undefined
  const maker = readAll(blocker).findLast((layer) => !layer.before && layer.after && !layer.isUndo)
  return { reason: 'place-taken', call: maker && callNameOf(maker.step.change) }
}

export function hunksOfTrack(track: Track, readAll: ReadAllLayers): TrackHunk[] {
  const hunks = track.links.some(isMove) ? hunksOfMovedFile(track, readAll) : hunksAtOnePath(track.links, readAll)
  return hunks.map((hunk) => ({ ...hunk, conflict: hunk.conflict ?? blockedReturnOf(track, hunk, readAll) }))
}
