import { changesContents, hasSameContents, isSameVersion, type Version } from '../../../storage/checkpoints/records.ts'
import type { Edit } from '../../diff/lines.ts'
import { applyEdits, comparableLines, hunksBetween } from '../../merge/index.ts'
import type { FileTexts } from './file-texts.ts'
import type { Layer } from './layers.ts'

// Adds up the changes of several calls to one file. Edits that touch each other become one region, and a region that
// reads as it did at first is no change at all. Whatever happened between two calls is somebody else's, so a region is
// carried over that gap only where it certainly stands untouched. Otherwise it stays in the version that last had it.

/** One edit of one call, or without `edit` all that the call did to the file. */
export interface CallPart {
  layer: Layer
  /** It leads from the layer's `after` back to its `before`. `of` is how many the layer has. */
  edit?: Edit & { of: number; startBefore: number }
}

interface Anchored {
  /** The latest version in which it is known to stand. */
  anchor: Version | null
  parts: CallPart[]
}

/** As an edit, it takes its lines out of `anchor` and puts back what was there at first. */
export type LineRegion = Anchored & Edit

/** A file that was created or deleted, or is no text, can only go back whole. */
export type FileRegion = Anchored & { original: Version | null }

export type Region = LineRegion | FileRegion

export const isWhole = (region: Region): region is FileRegion => 'original' in region
export const isOfLines = (region: Region): region is LineRegion => !isWhole(region)

export interface Composition {
  regions: Region[]
  /** The parts that others have changed back. */
  cancelled: CallPart[]
  /** The layers that change no line, but permissions, line breaks or a folder. */
  formal: Layer[]
}

/** The region as it stands in `version`, if it does. */
export function locate<Of extends Region>(texts: FileTexts, region: Of, version: Version | null): Of | undefined {
  if (isWhole(region)) return hasSameContents(region.anchor, version) ? region : undefined
  const moved = texts.relocation(region.anchor, version)(region as Of & LineRegion)
  return moved && { ...moved, anchor: version }
}

const touch = (a: Region, b: Region): boolean => isWhole(a) || isWhole(b) || (a.start <= b.end && b.start <= a.end)
const byStart = (a: Edit, b: Edit): number => a.start - b.start || a.end - b.end

/** Sorts regions into those that stand in `version` and the rest. Of two that claim the same lines, the later one has them. */
export function locateAll(
  texts: FileTexts,
  regions: Region[],
  version: Version | null,
): { found: Region[]; lost: Region[] } {
  const found: Region[] = []
  const lost: Region[] = []
  for (const group of [...Map.groupBy(regions, ({ anchor }) => anchor).values()].reverse()) {
    const later = [...found]
    for (const region of group) {
      const moved = locate(texts, region, version)
      if (moved && !later.some((other) => touch(moved, other))) found.push(moved)
      else lost.unshift(region)
    }
  }
  return { found, lost }
}

/** One of a layer's edits, by the lines that it replaced. */
interface Replacement extends Edit {
  growth: number
  parts: CallPart[]
}

function replacementsOf(layer: Layer, before: string, after: string): Replacement[] {
  const edits = hunksBetween(after, before)
  let shift = 0
  return edits.map((edit) => {
    const start = edit.start - shift
    const growth = edit.end - edit.start - edit.lines.length
    shift += growth
    const parts = [{ layer, edit: { ...edit, of: edits.length, startBefore: start } }]
    return { start, end: start + edit.lines.length, lines: edit.lines, growth, parts }
  })
}

/** Groups the spans that overlap, or have no line between them. */
function touchingGroups<Span extends Edit>(spans: Span[]): { start: number; end: number; members: Span[] }[] {
  const groups: { start: number; end: number; members: Span[] }[] = []
  for (const span of spans.toSorted(byStart)) {
    const last = groups.at(-1)
    if (!last || span.start > last.end) groups.push({ start: span.start, end: span.end, members: [span] })
    else {
      last.end = Math.max(last.end, span.end)
      last.members.push(span)
    }
  }
  return groups
}

function addEdits(layer: Layer, before: { lines: string[] }, found: LineRegion[], edits: Replacement[]): LineRegion[] {
  let shift = 0
  return touchingGroups<LineRegion | Replacement>([...found, ...edits]).map(({ start, end, members }) => {
    const earlier = members.flatMap((one) =>
      'anchor' in one ? { ...one, start: one.start - start, end: one.end - start } : [],
    )
    const startAfter = start + shift
    for (const one of members) shift += 'growth' in one ? one.growth : 0
    // A region by itself, or an edit by itself, already has its lines.
    const lines =
      (members.length === 1 ? members[0]?.lines : undefined) ?? applyEdits(before.lines.slice(start, end), earlier)
    return {
      anchor: layer.after,
      start: startAfter,
      end: end + shift,
      lines,
      parts: members.flatMap(({ parts }) => parts),
    }
  })
}

function addWhole(texts: FileTexts, layer: Layer, found: Region[]): FileRegion {
  const earlier = found.find(isWhole)
  const original = earlier ? earlier.original : texts.withEdits(layer.before, found.filter(isOfLines).sort(byStart))
  return { anchor: layer.after, original, parts: [...found.flatMap(({ parts }) => parts), { layer }] }
}

function changesNothing(texts: FileTexts, region: Region): boolean {
  if (isWhole(region)) return isSameVersion(region.original, region.anchor)
  const { anchor, start, end, lines } = region
  if (end - start !== lines.length) return false
  return (
    comparableLines(texts.read(anchor)?.lines.slice(start, end) ?? []).join('\n') === comparableLines(lines).join('\n')
  )
}

/** `layers` are of one path, oldest first. */
export function compose(texts: FileTexts, layers: Layer[]): Composition {
  const composition: Composition = { regions: [], cancelled: [], formal: [] }
  /** The regions that did not stand in the last layer. Only somebody else's edit can have put one back. */
  let stranded: Region[] = []
  for (const [n, layer] of layers.entries()) {
    const followsGap = !hasSameContents(layers[n - 1]?.after ?? null, layer.before)
    const { found, lost } = locateAll(
      texts,
      followsGap ? [...stranded, ...composition.regions] : composition.regions,
      layer.before,
    )
    stranded = followsGap ? lost : [...stranded, ...lost]
    composition.regions = found
    const isInWhole = found.some(isWhole)
    const [before, after] = isInWhole ? [] : [texts.read(layer.before), texts.read(layer.after)]
    const edits = before && after && replacementsOf(layer, before.text, after.text)
    const isFormal = !changesContents(layer) || hasSameContents(layer.before, layer.after) || edits?.length === 0
    if (isFormal && !isInWhole) {
      composition.formal.push(layer)
      continue
    }
    const added: Region[] = edits
      ? addEdits(layer, before, found.filter(isOfLines), edits)
      : [addWhole(texts, layer, found)]
    composition.regions = []
    // Only a region that this layer shares with an earlier one can have become nothing.
    const mayCancel = ({ parts }: Region): boolean =>
      parts.some((part) => part.layer === layer) && parts.some((part) => part.layer !== layer)
    for (const region of added) {
      if (mayCancel(region) && changesNothing(texts, region))
        composition.cancelled = composition.cancelled.concat(region.parts)
      else composition.regions.push(region)
    }
  }
  return { ...composition, regions: [...stranded, ...composition.regions] }
}
