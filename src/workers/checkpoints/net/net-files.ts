import { digest } from '../../../domain/identity.ts'
import { hasContents, isSameVersion, type Version } from '../../../storage/checkpoints/records.ts'
import { type MoveEnd, pairMoves } from '../moves.ts'
import type { FileStep } from '../steps.ts'
import { type Layer, layerOf, type ReadAllLayers } from './layers.ts'
import { type NetChange, netChangeOf, type NetHunk } from './net-change.ts'
import type { CallPart } from './regions.ts'

// The files that some calls changed in all, each once. A moved file is one file.

const PATH_ID_LENGTH = 6
const HUNK_ID_LENGTH = 12

/** What the records alone tell of one file. */
export interface NetFile {
  path: string
  workspace: string
  ignored: boolean
  /** Oldest first. Those that are wholly undone are not among them. */
  layers: Layer[]
  before: Version | null
  after: Version | null
  /** The path that it was moved from, with what happened to it there. */
  source?: NetFile
}

export interface FileHunk extends NetHunk, Pick<NetChange, 'texts'> {
  id: string
  uncertain?: true
  /** For a move: all that an undo takes back at the old path. */
  atSource?: Pick<NetChange, 'texts'> & { parts: CallPart[] }
}

function netFileOf(path: string, steps: FileStep[]): NetFile[] {
  const layers = steps.map(layerOf).filter(({ before, after }) => !isSameVersion(before, after))
  const [first, last] = [layers[0], layers.at(-1)]
  // Where each call began with what the one before it left, and the last left what the first found, nothing need be read.
  if (!first || !last || layers.every(({ before }, n) => isSameVersion(before, layers.at(n - 1)?.after ?? null)))
    return []
  const { workspace } = last.step.change.record
  const ignored = layers.every(({ step }) => step.file.ignored)
  return [{ path, workspace, ignored, layers, before: first.before, after: last.after }]
}

const filesAmong = (steps: FileStep[]): NetFile[] =>
  [...Map.groupBy(steps, ({ file }) => file.path)].flatMap(([path, own]) => netFileOf(path, own))

export const hasNetChange = (steps: FileStep[]): boolean => filesAmong(steps).length > 0

function moveEndOf({ path, ignored, layers }: NetFile, side: 'before' | 'after'): MoveEnd[] {
  const layer = layers.at(side === 'before' ? -1 : 0)
  const version = layer?.[side] ?? null
  const isCertain = layers.every(({ step }) => !step.file.uncertain)
  return layer && isCertain && hasContents(version)
    ? [{ path, version, contents: layer.step.change.contents, isExactOnly: ignored }]
    : []
}

/** `steps` are oldest first. The files are in the order of their paths, with those that git ignores last. */
export function netFilesOf(steps: FileStep[]): NetFile[] {
  const all = filesAmong(steps)
  const files = new Map(all.map((file) => [file.path, file]))
  const gone = all.flatMap((file) => (file.before && !file.after ? moveEndOf(file, 'before') : []))
  const come = all.flatMap((file) => (file.after && !file.before ? moveEndOf(file, 'after') : []))
  for (const { from, to } of pairMoves(gone, come)) {
    const [source, target] = [files.get(from), files.get(to)]
    if (source && target) files.set(to, { ...target, before: source.before, source }).delete(from)
  }
  return [...files.values()].sort((a, b) => Number(a.ignored) - Number(b.ignored) || (a.path < b.path ? -1 : 1))
}

/** Every hunk's id starts with this, so that a request for a few hunks need not work out those of every file. */
export const hunkIdStartOf = ({ path }: NetFile): string => digest(path).slice(0, PATH_ID_LENGTH)

/** A call's edit is known by its place in the file that the call found, which no undo of another hunk shifts. */
function idOf(file: NetFile, { parts }: NetHunk): string {
  const places = parts.map(({ layer, edit }) =>
    [layer.step.change.record.id, edit?.startBefore, edit?.lines.length].join(),
  )
  return hunkIdStartOf(file) + digest(...places.sort()).slice(0, HUNK_ID_LENGTH)
}

function hunksOfLayers(file: NetFile, layers: Layer[], readAll: ReadAllLayers): FileHunk[] {
  const { texts, hunks } = netChangeOf(layers, readAll)
  return hunks.map((hunk) => ({ ...hunk, texts, id: idOf(file, hunk) }))
}

/** The move comes first, with the edits up to it. The later ones follow as hunks of their own. */
function hunksOfMove(file: NetFile, source: NetFile, readAll: ReadAllLayers): FileHunk[] {
  const [there, here] = [netChangeOf(source.layers, readAll), netChangeOf(file.layers, readAll)]
  const [arrival, ...later] = file.layers
  if (!arrival || there.hunks.length + here.hunks.length === 0) return []
  const before = there.hunks.find((hunk) => hunk.before && !hunk.after)?.before ?? source.before
  here.texts.add([before], there.texts.contents)
  const atSource = { texts: there.texts, parts: there.hunks.flatMap(({ parts }) => parts) }
  const parts = here.hunks.flatMap((hunk) => hunk.parts)
  const move: FileHunk = {
    id: idOf(file, { after: null, parts: [...atSource.parts, ...parts] }),
    texts: here.texts,
    parts,
    atSource,
    before,
    after: arrival.after,
    conflict: [...here.hunks, ...there.hunks].find(({ conflict }) => conflict)?.conflict,
  }
  return [move, ...hunksOfLayers(file, later, readAll)]
}

/** What may be the person's own edit is never added up with the agent's. */
export function hunksOfFile(file: NetFile, readAll: ReadAllLayers): FileHunk[] {
  if (file.source) return hunksOfMove(file, file.source, readAll)
  const layers = Map.groupBy(file.layers, ({ step }) => step.file.uncertain === true)
  return [
    ...hunksOfLayers(file, layers.get(false) ?? [], readAll),
    ...hunksOfLayers(file, layers.get(true) ?? [], readAll).map((hunk) => ({ ...hunk, uncertain: true as const })),
  ]
}
