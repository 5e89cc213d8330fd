import { basename } from 'node:path'
import type { FileMove } from '../../domain/checkpoints/moves.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import {
  type ChangeRecord,
  hasContents,
  hasSameContents,
  type RecordedFile,
  type Version,
} from '../../storage/checkpoints/records.ts'
import { textOf } from '../../storage/checkpoints/user-files.ts'
import type { StoredChange } from './stored-change.ts'

// Finds the files that were moved. A checkpoint only sees that one path has gone and another has come.

/** Past this many pairs, a file is compared line by line only with the one other of its name. */
const MAX_COMPARED_PAIRS = 400
export const MAX_COMPARED_BYTES = 1024 * 1024
/** A file that was edited on its way is the same one if it keeps more than this share of its lines, as for git. */
const LEAST_SHARE = 0.5

/** In a call that edits more files than this, a move over one of them is seen only if the contents are the same. */
const MAX_COMPARED_EDITS = 20

/** A file as it was when it left a path, or when it came to one. */
export interface MoveEnd {
  path: string
  version: Version
  contents: ContentLookup
  /** It is paired only with a file of the very same contents. */
  isExactOnly?: boolean
}

function distinctLinesOf({ version, contents }: MoveEnd): Set<string> {
  const bytes = version.size <= MAX_COMPARED_BYTES && !version.link ? contents(version.id) : undefined
  return new Set((bytes && textOf(bytes))?.match(/\S.*/g))
}

function sharedShare(one: Set<string>, other: Set<string>): number {
  return [...one].filter((line) => other.has(line)).length / Math.max(one.size, other.size, 1)
}

/** Pairs each file that has gone with one that has come, first by the same contents and then by similar ones. */
export function pairMoves(gone: MoveEnd[], come: MoveEnd[]): FileMove[] {
  const moves: FileMove[] = []
  const [sources, targets] = [new Set(gone), new Set(come)]
  const linesByEnd = new Map<MoveEnd, Set<string>>()
  const linesOf = (end: MoveEnd): Set<string> =>
    linesByEnd.get(end) ?? linesByEnd.set(end, distinctLinesOf(end)).get(end) ?? new Set()

  /** Only ends with the same key are looked at, and one without a key never is. */
  function pairBy(
    keyOf: (end: MoveEnd) => string | false,
    choose: (source: MoveEnd, among: MoveEnd[]) => MoveEnd | undefined,
  ): void {
    const byKey = Map.groupBy(targets, keyOf)
    for (const source of sources) {
      const key = keyOf(source)
      const target = key === false ? undefined : choose(source, byKey.get(key) ?? [])
      if (!target) continue
      moves.push({ from: source.path, to: target.path })
      sources.delete(source)
      targets.delete(target)
    }
  }
  const next = (_source: MoveEnd, among: MoveEnd[]): MoveEnd | undefined => among.shift()
  function mostAlike(source: MoveEnd, among: MoveEnd[]): MoveEnd | undefined {
    if (among.length > 1 && sources.size * among.length > MAX_COMPARED_PAIRS) return undefined
    const scored = among
      .filter((end) => targets.has(end))
      .map((end) => ({ end, share: sharedShare(linesOf(source), linesOf(end)) }))
    return scored.filter(({ share }) => share > LEAST_SHARE).sort((a, b) => b.share - a.share)[0]?.end
  }

  pairBy(({ path, version }) => `${version.id} ${basename(path)}`, next)
  // All empty files are alike, so those count only under the same name.
  pairBy(({ version }) => version.size > 0 && version.id, next)
  pairBy(({ path, isExactOnly }) => !isExactOnly && basename(path), mostAlike)
  if (sources.size * targets.size <= MAX_COMPARED_PAIRS) pairBy(({ isExactOnly }) => !isExactOnly && 'any', mostAlike)
  return moves
}

/** Records never change, and finding an edited move reads contents. */
const movesByRecord = new WeakMap<ChangeRecord, FileMove[]>()

function endOf(contents: ContentLookup, file: RecordedFile, side: 'before' | 'after'): MoveEnd[] {
  const { path, before, after, ignored } = file
  const version = file[side]
  if (!hasContents(version) || hasSameContents(before, after)) return []
  // A file that was only edited may well be like another, or be left empty as others are.
  if (before && after && version.size === 0) return []
  return [{ path, version, contents, isExactOnly: ignored }]
}

/** Whether a call left nothing of what the file held, or little. An edit leaves most, and a copy made before it is a backup. */
export function isReplaced(contents: ContentLookup, { path, before, after }: RecordedFile): boolean {
  if (!before || !after) return true
  const [older, newer] = [before, after].map((version) => distinctLinesOf({ path, version, contents }))
  return !older || !newer || sharedShare(older, newer) <= LEAST_SHARE
}

/** The moves that one call made. */
export function movesOf({ record, contents }: StoredChange): FileMove[] {
  const known = movesByRecord.get(record)
  if (known) return known
  const edited = new Map(record.files.filter(({ before, after }) => before && after).map((file) => [file.path, file]))
  const mayHaveReplaced = edited.size < record.files.length && edited.size <= MAX_COMPARED_EDITS
  const replaced = new Set([...edited.values()].filter((file) => mayHaveReplaced && isReplaced(contents, file)))
  // Files that have gone or come are paired ahead of those that only have other contents.
  const files = record.files.toSorted((a, b) => Number(edited.has(a.path)) - Number(edited.has(b.path)))
  const endsOn = (side: 'before' | 'after'): MoveEnd[] =>
    files.flatMap((file) =>
      endOf(contents, file, side).map((end) =>
        edited.has(file.path) && !replaced.has(file) ? { ...end, isExactOnly: true } : end,
      ),
    )
  const pairs = pairMoves(endsOn('before'), endsOn('after'))
  const targets = new Set(pairs.map(({ to }) => to))
  const moves = pairs.flatMap((move): FileMove[] => {
    const source = edited.get(move.from)
    if (source && !targets.has(move.from) && !isReplaced(contents, source)) return []
    return [(source ?? edited.has(move.to)) ? { ...move, isEntangled: true } : move]
  })
  movesByRecord.set(record, moves)
  return moves
}

export const plainMovesOf = (change: StoredChange): FileMove[] =>
  movesOf(change).filter(({ isEntangled }) => !isEntangled)

/** The moves that these steps' calls made: each by itself, or two together, as with a copy and a deletion. */
export function movesAmong(steps: { change: StoredChange; file?: RecordedFile }[]): FileMove[] {
  const changes = [...new Set(steps.map(({ change }) => change))]
  const inOneCall = changes.flatMap(movesOf)
  if (changes.length < 2) return inOneCall
  const [sources, targets] = [new Set(inOneCall.map(({ from }) => from)), new Set(inOneCall.map(({ to }) => to))]
  const filesByPath = Map.groupBy(
    steps.toSorted((a, b) => a.change.ts - b.change.ts),
    ({ file }) => file?.path,
  )
  const [gone, come]: [MoveEnd[], MoveEnd[]] = [[], []]
  for (const own of filesByPath.values()) {
    const [first, last] = [own[0], own.at(-1)]
    if (!first?.file || !last?.file) continue
    if (!last.file.after && !sources.has(last.file.path)) gone.push(...endOf(last.change.contents, last.file, 'before'))
    if (!first.file.before && last.file.after && !targets.has(first.file.path))
      come.push(...endOf(first.change.contents, first.file, 'after'))
  }
  return [...inOneCall, ...pairMoves(gone, come)]
}
