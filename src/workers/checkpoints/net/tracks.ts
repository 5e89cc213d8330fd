import { hasContents, isSameVersion, type Version } from '../../../storage/checkpoints/records.ts'
import { type MoveEnd, movesOf, pairMoves, plainMovesOf } from '../moves.ts'
import type { FileStep } from '../steps.ts'
import { type Layer, layerOf } from './layers.ts'

// Follows each file through the calls that changed it, also from one path to another. It needs only the records.

/** What one call did to a file. A move has a layer at each end, its source first. */
export interface TrackLink {
  before: Version | null
  after: Version | null
  from: string
  path: string
  layers: Layer[]
}

/** One file, under the path that it has last. */
export interface Track extends Omit<TrackLink, 'layers'> {
  workspace: string
  ignored: boolean
  /** Oldest first. Those that are wholly undone are not among them. */
  links: TrackLink[]
}

export const layersOf = (links: TrackLink[]): Layer[] => links.flatMap(({ layers }) => layers)
export const isMove = ({ from, path }: Pick<TrackLink, 'from' | 'path'>): boolean => from !== path

const linkOf = (layer: Layer): TrackLink => ({
  before: layer.before,
  after: layer.after,
  from: layer.path,
  path: layer.path,
  layers: [layer],
})

function moveLinkOf(source: TrackLink, target: TrackLink): TrackLink {
  return {
    before: source.before,
    after: target.after,
    from: source.from,
    path: target.path,
    layers: layersOf([source, target]),
  }
}

/** `steps` are oldest first. No move from or to a path in `apart` is followed. */
function linksByPath(steps: FileStep[], apart: Set<string>): Map<string, TrackLink[]> {
  const byPath = new Map<string, TrackLink[]>()
  const append = (link: TrackLink): void => {
    const links = byPath.get(link.from) ?? []
    links.push(link)
    byPath.delete(link.from)
    byPath.set(link.path, links)
  }
  for (const [change, own] of Map.groupBy(steps, (step) => step.change)) {
    const layers = own.map(layerOf).filter(({ before, after }) => !isSameVersion(before, after))
    const links = new Map(layers.map((layer) => [layer.path, linkOf(layer)]))
    for (const { from, to } of links.size > 1 ? plainMovesOf(change) : []) {
      const [source, target] = [links.get(from), links.get(to)]
      // A path is listed once, so a file that is moved to where another was deleted goes on as that one.
      if (source && target && !byPath.has(to) && !apart.has(from) && !apart.has(to))
        links.set(to, moveLinkOf(source, target)).delete(from)
    }
    links.forEach(append)
  }
  return byPath
}

/** Where each call began with what the one before it left, and the last left what the first found, nothing need be read. */
function leadsNowhere(links: TrackLink[]): boolean {
  const isOneKind = new Set(layersOf(links).map(({ step }) => step.file.uncertain)).size === 1
  const isRing = links.every(({ before }, n) => isSameVersion(before, links.at(n - 1)?.after ?? null))
  return isOneKind && isRing && (links[0]?.from === links.at(-1)?.path || links[0]?.before === null)
}

function trackOf(links: TrackLink[]): Track[] {
  const layers = layersOf(links)
  const [first, last, lastLayer] = [links[0], links.at(-1), layers.at(-1)]
  if (!first || !last || !lastLayer || leadsNowhere(links)) return []
  const { workspace } = lastLayer.step.change.record
  const ignored = layers.every(({ step }) => step.file.ignored)
  return [{ from: first.from, path: last.path, before: first.before, after: last.after, workspace, ignored, links }]
}

/** Where one file has been moved to the place that another left, as in a swap, each path is followed by itself. */
function unpairedTracksOf(steps: FileStep[], apart = new Set<string>()): Track[] {
  const byPath = linksByPath(steps, apart)
  const targets = new Set([...new Set(steps.map(({ change }) => change))].flatMap(movesOf).map(({ to }) => to))
  const crossing = [...byPath.values()].flatMap((links) => {
    const others = links.filter(isMove).flatMap(({ from }) => (targets.has(from) && byPath.get(from)) || [])
    return others.some((other) => !links.includes(other)) ? layersOf([...links, ...others]).map(({ path }) => path) : []
  })
  return crossing.length > 0
    ? unpairedTracksOf(steps, new Set([...apart, ...crossing]))
    : [...byPath.values()].flatMap(trackOf)
}

export const hasNetChange = (steps: FileStep[]): boolean => unpairedTracksOf(steps).length > 0

function moveEndOf({ path, ignored, links }: Track, side: 'before' | 'after'): MoveEnd[] {
  const layer = layersOf(links).at(side === 'before' ? -1 : 0)
  const version = layer?.[side] ?? null
  if (!layer || layer.step.file.uncertain || !hasContents(version)) return []
  return [{ path, version, contents: layer.step.change.contents, isExactOnly: ignored }]
}

/** `steps` are oldest first. The files are in the order of their paths, with those that git ignores last. */
export function tracksOf(steps: FileStep[]): Track[] {
  const all = unpairedTracksOf(steps)
  const tracks = new Map(all.map((track) => [track.path, track]))
  const gone = all.flatMap((track) => (track.before && !track.after ? moveEndOf(track, 'before') : []))
  const come = all.flatMap((track) => (track.after && !track.before ? moveEndOf(track, 'after') : []))
  // One call may have made the copy, and another deleted the original.
  for (const { from, to } of pairMoves(gone, come)) {
    const [earlier, [arrival, ...later]] = [tracks.get(from)?.links ?? [], tracks.get(to)?.links ?? []]
    const departure = earlier.at(-1)
    if (!departure || !arrival) continue
    for (const path of [from, to]) tracks.delete(path)
    for (const moved of trackOf([...earlier.slice(0, -1), moveLinkOf(departure, arrival), ...later]))
      tracks.set(to, moved)
  }
  return [...tracks.values()].sort((a, b) => Number(a.ignored) - Number(b.ignored) || (a.path < b.path ? -1 : 1))
}
