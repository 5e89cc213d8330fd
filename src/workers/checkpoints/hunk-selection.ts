import type { Conflict, ConflictInFile } from '../../domain/checkpoints/conflicts.ts'
import { tiesOf } from '../../domain/checkpoints/moves.ts'
import { shownIndexPath } from '../../storage/checkpoints/git/index.ts'
import { movesAnything } from '../../storage/checkpoints/repository-moves.ts'
import { gitPathOf } from '../../storage/repository.ts'
import { movesAmong } from './moves.ts'
import { layerOf, type ReadAllLayers, undoLayerOf } from './net/layers.ts'
import { netChangeOf, type NetHunk, rangeOf } from './net/net-change.ts'
import type { FileHunk, NetSummary } from './net/net-summary.ts'
import { stepsTaking } from './net/portions.ts'
import { namedPath } from './path-names.ts'
import type { FileStep, RepositoryStep, RevertStep } from './steps.ts'
import { isPartUndone } from './stored-change.ts'

// Narrows an undo to some hunks: those that the request names, or those that have no conflict.

export function conflictsIn(
  file: { workspace: string; path: string },
  hunk: NetHunk,
  conflict: Conflict | undefined,
): ConflictInFile[] {
  return conflict ? [{ ...namedPath(file.workspace, file.path), ...conflict, lines: rangeOf(hunk) }] : []
}

/** `git mv` also stages its moves. Where a call did no more than that in git, that goes back with the last of them. */
function stagingOfMoves(hunks: FileHunk[]): RepositoryStep[] {
  const layers = hunks.flatMap(({ moved = [] }) => moved)
  return [...Map.groupBy(layers, ({ step }) => step.change)].flatMap(([change, own]) => {
    const paths = [...own, ...change.record.files.filter(({ path }) => isPartUndone(change, path))].map(
      ({ path }) => path,
    )
    return change.record.repositories.flatMap((repository) => {
      const { move, path, uncertain } = repository
      const names = new Set(paths.map((one) => gitPathOf(move.repository.top, one)))
      const rest = { ...move, index: move.index.filter(({ name }) => !names.has(shownIndexPath(name))) }
      return uncertain || movesAnything(rest) || isPartUndone(change, path) ? [] : { change, repository }
    })
  })
}

/** The steps that take back these hunks and those that must go with them, newest first. */
export function stepsOfHunks(summary: NetSummary, chosen: FileHunk[]): RevertStep[] {
  const hunks = [...new Set(chosen.flatMap((hunk) => [hunk, ...summary.requiredBy(hunk)]))]
  const files = [...Map.groupBy(hunks, ({ track }) => track)].flatMap(([track, ofTrack]) => {
    const move = ofTrack.find(({ moved }) => moved)
    return [...Map.groupBy(move ? [move] : ofTrack, ({ texts }) => texts)].flatMap(([texts, own]) => {
      const areLast = summary.hunksOf(track).every((hunk) => hunk.texts !== texts || own.includes(hunk))
      return stepsTaking(texts, own, areLast ? own[0]?.cancelled : [])
    })
  })
  return [...files, ...stagingOfMoves(hunks)].sort((a, b) => b.change.ts - a.change.ts)
}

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
  if (blocked.length === 0) return { steps, conflicts: [], leftIn: [] }
  const stepsByPath = Map.groupBy(steps, ({ file }) => file.path)
  const nets = blocked.map((path) => {
    const own = stepsByPath.get(path)?.toReversed() ?? []
    const net = netChangeOf(redo ? own.flatMap((step) => undoLayerOf(step)) : own.map(layerOf), readAll)
    const file = { path, workspace: own[0]?.change.record.workspace ?? '' }
    return { ...net, path, conflicts: net.hunks.flatMap((hunk) => conflictsIn(file, hunk, hunk.conflict)) }
  })
  const conflicts = nets.flatMap((net) => net.conflicts)
  const leftIn = nets.filter((net) => net.conflicts.length > 0).map(({ path }) => path)
  // Half a move is never taken, so a moved file with a conflict stays blocked as a whole.
  const moves = movesAmong(steps)
  const tied = tiesOf(moves)(leftIn)
  const moved = new Set(moves.flatMap(({ from, to }) => [from, to]).filter((path) => tied.has(path)))
  const narrowed = new Map<string, FileStep[]>()
  for (const { path, texts, hunks, cancelled } of redo ? [] : nets) {
    const clean = hunks.filter(({ conflict }) => !conflict)
    const goesOn = clean.length === hunks.length || (partial && clean.length > 0)
    if (goesOn && !moved.has(path)) narrowed.set(path, stepsTaking(texts, clean, cancelled))
  }
  if (narrowed.size === 0) return { steps, conflicts, leftIn }
  const all = [...steps.filter(({ file }) => !narrowed.has(file.path)), ...[...narrowed.values()].flat()]
  return { steps: all.sort((a, b) => b.change.ts - a.change.ts), conflicts, leftIn }
}
