import type { ConflictInFile } from '../../domain/checkpoints/conflicts.ts'
import type { RevertRecord } from '../../storage/checkpoints/records.ts'
import { movesAnything } from '../../storage/checkpoints/repository-moves.ts'
import { shownIndexPath } from '../../storage/checkpoints/git/index.ts'
import { gitPathOf } from '../../storage/repository.ts'
import type { ChangeHistory } from './history.ts'
import { movesAmong, movesOf, withOtherEnds } from './moves.ts'
import { fileStepsOf, layerOf, type ReadAllLayers, sessionLayers, undoLayerOf } from './net/layers.ts'
import { netChangeOf, type NetHunk, rangeOf } from './net/net-change.ts'
import { type FileHunk, hunkIdStartOf, hunksOfFile, type NetFile, netFilesOf } from './net/net-files.ts'
import { stepsTaking } from './net/portions.ts'
import { namedPath } from './path-names.ts'
import type { FileStep, RepositoryStep, RevertStep } from './steps.ts'
import { isPartUndone, type StoredChange } from './stored-change.ts'

// Narrows an undo to some hunks: those that the request names, or those that have no conflict.

export interface ChosenHunk {
  file: NetFile
  hunk: FileHunk
}

export function conflictsIn({ workspace, path }: Pick<NetFile, 'workspace' | 'path'>, hunk: NetHunk): ConflictInFile[] {
  return hunk.conflict ? [{ ...namedPath(workspace, path), ...hunk.conflict, lines: rangeOf(hunk) }] : []
}

/** The hunks with these ids in the summary of `changes`, which are newest first. `undefined` if one is no longer there. */
export function findHunks(history: ChangeHistory, changes: StoredChange[], ids: string[]): ChosenHunk[] | undefined {
  const readAll = sessionLayers(history.changes)
  const wanted = new Set(ids)
  const found = netFilesOf(fileStepsOf(changes.toReversed()))
    .filter((file) => {
      const start = hunkIdStartOf(file)
      return ids.some((id) => id.startsWith(start))
    })
    .flatMap((file) => hunksOfFile(file, readAll).flatMap((hunk) => (wanted.has(hunk.id) ? { file, hunk } : [])))
  return found.length === wanted.size ? found : undefined
}

/** A move that replaced another file is two files in the summary. The moved one must go back, or it would be nowhere. */
function sourcesOfReplacingMoves(steps: FileStep[]): FileStep[] {
  const paths = new Set(steps.map(({ file }) => file.path))
  return steps.flatMap(({ change, file }) => {
    const from = file.before && movesOf(change).find(({ to }) => to === file.path)?.from
    const source = from && !paths.has(from) && change.record.files.find(({ path }) => path === from)
    return source && !isPartUndone(change, source.path) ? { change, file: source } : []
  })
}

/** `git mv` also stages its move. Where a call did no more than that in git, it goes back with the move. */
function stagingOfMoves(chosen: ChosenHunk[]): RepositoryStep[] {
  const moves = chosen.filter(({ file }) => file.source)
  const paths = moves.flatMap(({ file }) => [file.path, file.source?.path ?? ''])
  const changes = new Set(moves.flatMap(({ hunk }) => hunk.parts.map(({ layer }) => layer.step.change)))
  return [...changes].flatMap((change) =>
    change.record.repositories.flatMap((repository) => {
      const { move, path, uncertain } = repository
      const names = new Set(paths.map((one) => gitPathOf(move.repository.top, one)))
      const rest = { ...move, index: move.index.filter(({ name }) => !names.has(shownIndexPath(name))) }
      return uncertain || movesAnything(rest) || isPartUndone(change, path) ? [] : { change, repository }
    }),
  )
}

/** The steps that take back these hunks, newest first. */
export function stepsOfHunks(chosen: ChosenHunk[]): RevertStep[] {
  const files = [...Map.groupBy(chosen, ({ file }) => file).values()].flatMap((ofFile) => {
    const hunks = ofFile.map(({ hunk }) => hunk)
    const move = hunks.find(({ atSource }) => atSource)
    if (move?.atSource)
      return [...stepsTaking(move.texts, move.parts), ...stepsTaking(move.atSource.texts, move.atSource.parts)]
    return [...Map.groupBy(hunks, ({ texts }) => texts)].flatMap(([texts, own]) =>
      stepsTaking(
        texts,
        own.flatMap(({ parts }) => parts),
      ),
    )
  })
  return [...files, ...sourcesOfReplacingMoves(files), ...stagingOfMoves(chosen)].sort(
    (a, b) => b.change.ts - a.change.ts,
  )
}

export const placesOf = (chosen: ChosenHunk[]): RevertRecord['hunks'] =>
  chosen.map(({ file, hunk }) => ({ path: file.path, at: rangeOf(hunk) }))

interface Narrowing {
  /** The paths whose steps could not all be taken. */
  blocked: string[]
  readAll: ReadAllLayers
  redo: boolean
  partial: boolean
}

/**
 * Looks at the blocked paths hunk by hunk. A path goes on with its clean hunks if `partial` is set, or if all that was
 * in the way had been changed back already. `leftIn` has the paths with a conflict.
 */
export function narrowToCleanHunks(
  steps: FileStep[],
  { blocked, readAll, redo, partial }: Narrowing,
): { steps: FileStep[]; conflicts: ConflictInFile[]; leftIn: string[] } {
  const stepsByPath = Map.groupBy(steps, ({ file }) => file.path)
  const nets = blocked.map((path) => {
    const own = stepsByPath.get(path)?.toReversed() ?? []
    const net = netChangeOf(redo ? own.flatMap((step) => undoLayerOf(step)) : own.map(layerOf), readAll)
    const file = { path, workspace: own[0]?.change.record.workspace ?? '' }
    return { ...net, path, conflicts: net.hunks.flatMap((hunk) => conflictsIn(file, hunk)) }
  })
  const conflicts = nets.flatMap((net) => net.conflicts)
  const leftIn = nets.filter((net) => net.conflicts.length > 0).map(({ path }) => path)
  // Half a move is never taken, so a moved file with a conflict stays blocked as a whole.
  const moves = movesAmong(steps)
  const tied = withOtherEnds(leftIn, moves)
  const moved = new Set(moves.flatMap(({ from, to }) => [from, to]).filter((path) => tied.has(path)))
  const narrowed = new Map<string, FileStep[]>()
  for (const { path, texts, hunks, cancelled } of redo ? [] : nets) {
    const clean = hunks.filter(({ conflict }) => !conflict)
    const goesOn = clean.length === hunks.length || (partial && clean.length > 0)
    if (goesOn && !moved.has(path))
      narrowed.set(
        path,
        stepsTaking(
          texts,
          clean.flatMap(({ parts }) => parts),
          cancelled,
        ),
      )
  }
  if (narrowed.size === 0) return { steps, conflicts, leftIn }
  const all = [...steps.filter(({ file }) => !narrowed.has(file.path)), ...[...narrowed.values()].flat()]
  return { steps: all.sort((a, b) => b.change.ts - a.change.ts), conflicts, leftIn }
}
