import type { Conflict, LineRange } from '../../../domain/checkpoints/conflicts.ts'
import { changesContents, hasSameContents, isSameVersion, type Version } from '../../../storage/checkpoints/records.ts'
import { BOM, lineBreakOf } from '../../diff/lines.ts'
import { withCauses } from './causes.ts'
import { FileTexts } from './file-texts.ts'
import type { Layer, ReadAllLayers } from './layers.ts'
import { type CallPart, compose, isOfLines, isWhole, type LineRegion, locateAll, type Region } from './regions.ts'

// The net change of some calls to one file, in hunks, each with whether it can be taken out of the file on disk.

/** Regions with no more lines between them are one hunk, as in git, since their context would overlap. */
const MAX_GAP_LINES = 6

export interface NetHunk {
  parts: CallPart[]
  /** The version in which its regions stand. For a hunk without a conflict, it has the contents on disk. */
  after: Version | null
  /** Absent for a hunk that is the whole file, or changes no line. */
  regions?: LineRegion[]
  /** Without `regions`, the file as it was. */
  before?: Version | null
  conflict?: Conflict
}

export interface NetChange {
  texts: FileTexts
  hunks: NetHunk[]
  /** The parts that a later call or the person has changed back. An undo has nothing to write for them. */
  cancelled: CallPart[]
}

export function rangeOf({ regions }: NetHunk): LineRange | undefined {
  const [first, last] = [regions?.[0], regions?.at(-1)]
  // Lines that were only removed are named by the line above the gap.
  return first && last && { from: Math.max(Math.min(first.start + 1, first.end), 1), to: Math.max(last.end, 1) }
}

function hunksOf(regions: (Region & { conflict?: Conflict })[]): NetHunk[] {
  const hunks: NetHunk[] = []
  const startOf = (region: Region): number => (isWhole(region) ? -1 : region.start)
  for (const group of Map.groupBy(regions, ({ anchor }) => anchor?.id).values()) {
    let open: NetHunk | undefined
    for (const region of group.sort((a, b) => startOf(a) - startOf(b))) {
      const { anchor: after, parts, conflict } = region
      if (isWhole(region)) hunks.push({ after, parts, conflict, before: region.original })
      else if (open?.regions && region.start - (open.regions.at(-1)?.end ?? 0) <= MAX_GAP_LINES) {
        open.regions.push(region)
        for (const part of parts) open.parts.push(part)
      } else hunks.push((open = { after, parts: [...parts], conflict, regions: [region] }))
    }
  }
  return hunks
}

/** Those of the regions whose place in the `current` file reads as it did before them. */
function changedBack(texts: FileTexts, regions: Region[], current: Version | null): Region[] {
  const ofLines = [...Map.groupBy(regions.filter(isOfLines), ({ anchor }) => anchor)].flatMap(([anchor, group]) => {
    const lines = texts.read(anchor)?.lines ?? []
    const relocate = texts.relocation(
      texts.withEdits(
        anchor,
        group.sort((a, b) => a.start - b.start),
      ),
      current,
    )
    let shift = 0
    return group.filter(({ start, end, lines: original }) => {
      const redo = { start: start + shift, end: start + shift + original.length, lines: lines.slice(start, end) }
      shift += original.length - (end - start)
      return relocate(redo)
    })
  })
  return [...ofLines, ...regions.filter((region) => isWhole(region) && hasSameContents(region.original, current))]
}

/** All that a layer without an edit can change. */
function formOf(texts: FileTexts, version: Version | null): string {
  const text = texts.read(version)?.text ?? ''
  return JSON.stringify([version?.mode, lineBreakOf(text), text.startsWith(BOM), text.endsWith('\n')])
}

function formalHunkOf(texts: FileTexts, formal: Layer[], current: Version | null): NetHunk | undefined {
  const [first, last] = [formal[0], formal.at(-1)]
  if (!first || !last || (first !== last && formOf(texts, first.before) === formOf(texts, last.after))) return undefined
  if (formOf(texts, current) === formOf(texts, first.before) && texts.read(current)) return undefined
  const needsMerge = formal.some((layer) => changesContents(layer) && !hasSameContents(layer.before, layer.after))
  const reason = last.after && !current ? 'file-gone' : needsMerge && !texts.read(current) ? 'file-edited' : undefined
  const conflict: Conflict | undefined = reason && { reason }
  return { parts: formal.map((layer) => ({ layer })), before: last.before, after: last.after, conflict }
}

export function isExpired({ layer: { step, isUndo } }: CallPart): boolean {
  const { noSnapshot, isBulkExpired } = step.change
  return !isUndo && (noSnapshot !== undefined || (step.file.bulk === true && isBulkExpired === true))
}

/** `layers` are of one path, oldest first. `readAll` gives all that the session did there, to name what is in the way. */
export function netChangeOf(layers: Layer[], readAll: ReadAllLayers): NetChange {
  const texts = new FileTexts()
  texts.addLayers(layers)
  const inForce = layers.filter(({ before, after }) => !isSameVersion(before, after))
  const last = inForce.at(-1)
  if (!last) return { texts, hunks: [], cancelled: [] }
  const { regions, cancelled, formal } = compose(texts, inForce)
  const current = texts.readCurrent(last.path, last.after?.unsaved && last.after)
  const { found, lost } = locateAll(texts, regions, current)

  const stranded = withCauses(texts, lost, current, lost.length > 0 ? readAll(last.path) : [])
  // What a later call changed back is still this turn's doing, and comes again if that call is undone. The same holds
  // for a whole file that one of these layers has put back.
  const maybeBack = stranded.filter((region) => !region.conflict.call && !(isWhole(region) && found.length > 0))
  const settled = new Set(changedBack(texts, maybeBack, current))
  const formalHunk = formalHunkOf(texts, formal, current)
  const hunks = [
    ...hunksOf(stranded.filter((region) => !settled.has(region))),
    ...hunksOf(found),
    ...(formalHunk ? [formalHunk] : []),
  ]
  for (const hunk of hunks) if (hunk.parts.some(isExpired)) hunk.conflict = { reason: 'expired' }
  return {
    texts,
    hunks: hunks.sort((a, b) => (rangeOf(a)?.from ?? 0) - (rangeOf(b)?.from ?? 0)),
    cancelled: [
      ...cancelled,
      ...[...settled].flatMap(({ parts }) => parts),
      ...(formalHunk ? [] : formal.map((layer) => ({ layer }))),
    ],
  }
}
