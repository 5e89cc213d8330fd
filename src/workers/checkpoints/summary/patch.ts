import type { SummaryRequest } from '../../../domain/checkpoints/summary.ts'
import { patchBetween, type PatchedFile } from '../../../storage/checkpoints/git/index.ts'
import { withScratch } from '../../../storage/checkpoints/layout.ts'
import { hasContents, hasSameContents, isFolderPath, type Version } from '../../../storage/checkpoints/records.ts'
import { isWithin, realFolderOf, repositoryRootOf } from '../../../storage/paths.ts'
import { gitPathOf } from '../../../storage/repository.ts'
import { mergeCleanHunks } from '../../merge/index.ts'
import { changesOfTurn, readHistory } from '../history.ts'
import { FileTexts } from '../net/file-texts.ts'
import { fileStepsOf } from '../net/layers.ts'
import { NetSummary } from '../net/net-summary.ts'
import { versionWithout } from '../net/portions.ts'
import { isMove, layersOf, type TrackLink, type Track } from '../net/tracks.ts'
import { namedPath } from '../path-names.ts'
import type { FileStep } from '../steps.ts'
import { isPartUndone } from '../stored-change.ts'

// The net change as a patch against the files as they were before it. It is not masked, or it would not apply.

/** Why a file is not in the patch. The last two say that it is there with more, or less, than the summary shows. */
export type PatchNote = 'outside' | 'ignored' | 'uncertain' | 'not-saved' | 'mixed' | 'partly-uncertain'

export interface NetPatch {
  patch: Uint8Array
  notes: { name: string; note: PatchNote }[]
  damagedRecords?: number
}

/** What the links make of the file, without what others did between them. An edit that a later call built on stays. */
function agentsVersion(
  texts: FileTexts,
  start: Version | null,
  links: TrackLink[],
): { version: Version | null; isMixed: boolean } {
  let version = start
  let isMixed = false
  for (const { before, after } of links) {
    if (hasSameContents(version, before)) {
      version = after
    } else if (!hasSameContents(before, after)) {
      const [base, wanted, current] = [texts.read(before), texts.read(version), texts.read(after)]
      const merged = base && wanted && current && mergeCleanHunks(base.text, wanted.text, current.text)
      version = after && merged ? texts.withText(after, merged.text) : after
      isMixed ||= after !== null && !merged?.isWhole
    }
  }
  return { version, isMixed }
}

interface PatchSides {
  sides?: PatchedFile[][]
  note?: PatchNote
}

/** The track's links, without what may be the person's and what has been changed back. */
function agentsLinks(summary: NetSummary, track: Track): { texts: FileTexts; links: TrackLink[] } {
  const texts = new FileTexts()
  const cancelled = Map.groupBy(new Set(summary.hunksOf(track).flatMap((hunk) => hunk.cancelled)), ({ layer }) => layer)
  texts.addLayers(layersOf(track.links))
  const links = track.links.flatMap((link) => {
    const [layer] = link.layers
    if (!layer || link.layers.some(({ step }) => step.file.uncertain)) return []
    return isMove(link) ? link : { ...link, after: versionWithout(texts, layer, cancelled.get(layer) ?? []) }
  })
  return { texts, links }
}

function sidesOf(root: string, summary: NetSummary, track: Track, earliest?: FileStep): PatchSides {
  if (summary.hunksOf(track).length === 0 || isFolderPath(track.path)) return {}
  if (track.ignored) return { note: 'ignored' }
  const { texts, links } = agentsLinks(summary, track)
  const [first, last] = [links[0], links.at(-1)]
  if (!first || !last) return { note: 'uncertain' }

  // A call that has been undone since still shows in the file that the next one found.
  const wasUndone = earliest?.file.before && first.before && isPartUndone(earliest.change, first.from)
  if (wasUndone) texts.add([earliest.file.before], earliest.change.contents)
  const start = wasUndone ? earliest.file.before : first.before
  const { version, isMixed } = agentsVersion(texts, start, links)
  const ends = [
    { path: first.from, version: start },
    { path: last.path, version },
  ]
  const sides: PatchedFile[][] = []
  for (const { path, version: side } of ends) {
    const bytes = hasContents(side) ? texts.contents(side.id) : undefined
    if (side && !bytes) return { note: 'not-saved' }
    sides.push(side && bytes && isWithin(path, root) ? [{ ...side, name: gitPathOf(root, path), bytes }] : [])
  }
  if (!isWithin(last.path, root)) return { sides, note: 'outside' }
  return { sides, note: isMixed ? 'mixed' : links.length < track.links.length ? 'partly-uncertain' : undefined }
}

export async function readPatch(storageRoot: string, { session, turn }: SummaryRequest): Promise<NetPatch> {
  const history = readHistory(storageRoot, session)
  const changes = changesOfTurn(history, turn)
  const last = changes.at(-1)?.record
  if (!last) return { patch: new Uint8Array(), notes: [] }
  const workspace = realFolderOf(last.call.sessionWorkspace ?? last.workspace)
  // Inside a repository, `git apply` reads the paths of a patch from its top.
  const root = repositoryRootOf(workspace) ?? workspace
  const summary = new NetSummary(history, changes)
  const stepsByPath = Map.groupBy(fileStepsOf(changes), ({ file }) => file.path)
  const files = summary.tracks.map((track) => {
    const sides = sidesOf(root, summary, track, stepsByPath.get(track.from)?.[0])
    summary.forget(track)
    return { name: namedPath(root, track.path).name, ...sides }
  })
  const side = (index: number): PatchedFile[] => files.flatMap(({ sides }) => sides?.[index] ?? [])
  const listed = new Set(summary.tracks.map(({ path }) => path))
  const leftOut = changes.flatMap(({ record }) => record.leftOut).filter(({ path }) => !listed.has(path))
  const unsaved = leftOut.map(({ path }) => namedPath(root, path).name)
  return {
    patch: await withScratch((scratch) => patchBetween(side(0), side(1), scratch)),
    damagedRecords: history.damaged,
    notes: [
      ...files.flatMap(({ name, note }) => (note ? { name, note } : [])),
      ...[...new Set(unsaved)].map((name) => ({ name, note: 'not-saved' as const })),
    ],
  }
}
