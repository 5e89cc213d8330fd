import { basename } from 'node:path'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import { type ChangeRecord, hasContents, type RecordedFile, type Version } from '../../storage/checkpoints/records.ts'
import { textOf } from '../../storage/checkpoints/user-files.ts'
import type { StoredChange } from './stored-change.ts'

// Finds the files that were moved. A checkpoint only sees that one path has gone and another has come.

/** Past this many pairs, a file is compared line by line only with the one other of its name. */
const MAX_COMPARED_PAIRS = 400
const MAX_COMPARED_BYTES = 1024 * 1024
/** A file that was edited on its way is the same one if it keeps more than this share of its lines, as for git. */
const LEAST_SHARE = 0.5

/** A file as it was when it left a path, or when it came to one. */
export interface MoveEnd {
  path: string
  version: Version
  contents: ContentLookup
  /** It is paired only with a file of the very same contents. */
  isExactOnly?: boolean
}

export interface FileMove {
  from: string
  to: string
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

/** The moves that one call made. One may have replaced a file that was there. */
export function movesOf({ record, contents }: StoredChange): FileMove[] {
  const endOf = ({ path, before, after, ignored }: RecordedFile, version: Version | null): MoveEnd[] =>
    hasContents(version)
      ? [{ path, version, contents, isExactOnly: ignored ?? (before !== null && after !== null) }]
      : []
  const moves =
    movesByRecord.get(record) ??
    pairMoves(
      record.files.flatMap((file) => (file.after ? [] : endOf(file, file.before))),
      record.files.flatMap((file) => (file.after?.id === file.before?.id ? [] : endOf(file, file.after))),
    )
  movesByRecord.set(record, moves)
  return moves
}

/** These paths, and all that the moves tie to them. A file may have been moved several times. */
export function withOtherEnds(paths: Iterable<string>, moves: FileMove[]): Set<string> {
  const ends = moves.flatMap(({ from, to }) => [
    { path: from, other: to },
    { path: to, other: from },
  ])
  const endsByPath = Map.groupBy(ends, ({ path }) => path)
  const tied = new Set(paths)
  // A set visits what is added during the loop.
  for (const path of tied) for (const { other } of endsByPath.get(path) ?? []) tied.add(other)
  return tied
}

/** The moves of all the changes that these steps belong to. */
export function movesAmong(steps: { change: StoredChange }[]): FileMove[] {
  return [...new Set(steps.map(({ change }) => change))].flatMap(movesOf)
}
