import { isAbsolute } from 'node:path'
import { tiesOf } from '../../domain/checkpoints/moves.ts'
import type { RevertSelection } from '../../domain/checkpoints/revert.ts'
import { isFolderPath } from '../../storage/checkpoints/records.ts'
import { type ChangeHistory, changesOfTurn, findChange } from './history.ts'
import { movesAmong } from './moves.ts'
import { choosesBy, spellingsOf } from './path-names.ts'
import { partOf, type RevertStep } from './steps.ts'
import { fileUndosInForce, isPartUndone, type StoredChange, undosInForce } from './stored-change.ts'

// Turns the calls, turns and files that a request chooses into steps. Its hunks are chosen in hunk-selection.ts.

/** In the order in which they are taken: newest first for an undo, oldest first for a redo. */
export function selectChanges(history: ChangeHistory, selection: RevertSelection): StoredChange[] {
  const { turn, lastTurn = Infinity, hunks, undoId, redo } = selection
  if (undoId !== undefined) return history.changes.filter((change) => change.history.some(({ ts }) => ts === undoId))
  if (hunks) return changesOfTurn(history, turn).toReversed()
  if (turn === undefined) return [findChange(history, selection) ?? []].flat()
  const changes = history.changes.filter(
    ({ record: { call } }) => (call.turn ?? -1) >= turn && (call.turn ?? -1) <= lastTurn,
  )
  return redo ? changes : changes.reverse()
}

/** Gives the paths that some names choose, with the other ends of their moves, and the first name that chooses none. */
function pathChooser(steps: RevertStep[]): (names: string[]) => { paths: Set<string>; unknown?: string } {
  const spellings = new Map(
    steps.map((step) => [partOf(step).path, spellingsOf(step.change.record.workspace, partOf(step).path)]),
  )
  const bySpelling = Map.groupBy(
    [...spellings].flatMap(([path, names]) => names.map((name) => ({ path, name }))),
    ({ name }) => name,
  )
  function pathsOf(name: string): string[] {
    const exact = bySpelling.get(name)?.map(({ path }) => path) ?? []
    // A folder can be listed by itself, for its permissions. Its full path, as the panel sends it, means only that.
    if (exact.length > 0 && (isAbsolute(name) || !exact.some(isFolderPath))) return exact
    const chooses = choosesBy(name)
    return [...spellings].flatMap(([path, names]) => (chooses(names) ? path : []))
  }
  const withOtherEnds = tiesOf(movesAmong(steps))
  return (names) => {
    const chosen = names.map(pathsOf)
    return {
      paths: withOtherEnds(chosen.flat()),
      unknown: names[chosen.findIndex(({ length }) => length === 0)],
    }
  }
}

/** The files and repositories that the request chooses, or the first entry of `paths` or `except` that names none of them. */
export function selectParts(
  changes: StoredChange[],
  { paths, except = [], filesOnly }: RevertSelection,
): RevertStep[] | string {
  const steps = changes.flatMap((change): RevertStep[] => [
    ...change.record.files.map((file) => ({ change, file })),
    ...(filesOnly ? [] : change.record.repositories.map((repository) => ({ change, repository }))),
  ])
  if (!paths && except.length === 0) return steps
  const choose = pathChooser(steps)
  const [wanted, unwanted] = [paths && choose(paths), choose(except)]
  const isChosen = (path: string): boolean => (wanted?.paths.has(path) ?? true) && !unwanted.paths.has(path)
  return wanted?.unknown ?? unwanted.unknown ?? steps.filter((step) => isChosen(partOf(step).path))
}

/** One step for each undo that is reversed, the latest undo first. The redo of a rewind leaves alone what was undone by itself. */
function redoSteps(
  { reverts }: ChangeHistory,
  steps: RevertStep[],
  { turn, lastTurn, undoId }: RevertSelection,
): RevertStep[] {
  const lastUndoOf = (step: RevertStep): number => undosInForce(step.change, partOf(step).path).at(-1)?.ts ?? 0
  const only = lastTurn === undefined ? undoId : steps.reduce((latest, step) => Math.max(latest, lastUndoOf(step)), 0)
  const reversed = steps.flatMap((step) => {
    const { path } = partOf(step)
    const undos = undosInForce(step.change, path)
    // An earlier undo of a file's hunks can only be reversed after the later ones.
    const lastKept = undos.findLastIndex(({ ts, source }) => {
      if (only !== undefined) return ts !== only
      return turn !== undefined && !(source?.rewind !== undefined && reverts.has(source))
    })
    const ofFile = fileUndosInForce(step.change, path)
    return undos.map(({ ts }, n) => ({ ts, step: { ...step, reverses: ofFile[n] } })).slice(lastKept + 1)
  })
  return reversed.sort((a, b) => b.ts - a.ts).map(({ step }) => step)
}

/** The steps that are still to be taken. */
export function openSteps(history: ChangeHistory, steps: RevertStep[], selection: RevertSelection): RevertStep[] {
  if (selection.redo) return redoSteps(history, steps, selection)
  return steps.filter((step) => !isPartUndone(step.change, partOf(step).path))
}

/**
 * Sets apart the changes that may be the user's own. One is taken if the request chooses its file, and no
 * certain change to that file is among `steps`. A redo only reverses what was chosen before, so it takes them all.
 */
export function withoutUncertain(
  steps: RevertStep[],
  { paths = [], include, redo, turn, hunks }: RevertSelection,
): { taken: RevertStep[]; unchosen: RevertStep[] } {
  const uncertainSteps = steps.filter((step) => partOf(step).uncertain)
  if (redo || hunks || uncertainSteps.length === 0) return { taken: steps, unchosen: [] }
  const takesNamed = include === undefined && turn === undefined
  const certainPaths = new Set(steps.map(partOf).flatMap(({ path, uncertain }) => (uncertain ? [] : path)))
  // A folder in `paths` narrows the undo. It does not say that each file in it is the agent's.
  const spelled = new Set(
    uncertainSteps.flatMap((step) => spellingsOf(step.change.record.workspace, partOf(step).path)),
  )
  const wanted = pathChooser(uncertainSteps)([
    ...paths.filter((name) => spelled.has(name) && !name.endsWith('/')),
    ...(include ?? []),
  ]).paths
  const taken: RevertStep[] = []
  const unchosen: RevertStep[] = []
  for (const step of steps) {
    const { path, uncertain, named } = partOf(step)
    if (!uncertain || (takesNamed && named)) taken.push(step)
    else if (certainPaths.has(path)) continue
    else if (wanted.has(path) || paths.includes(path)) taken.push(step)
    else unchosen.push(step)
  }
  return { taken, unchosen }
}
