import type { RevertSelection } from '../../domain/checkpoints/revert.ts'
import { type ChangeHistory, findChange, rewindInForce } from './history.ts'
import { spellingsOf } from './path-names.ts'
import { partOf, type RevertStep } from './steps.ts'
import { isPartUndone, lastRevertOf, type StoredChange } from './stored-change.ts'

// Turns what a request chooses into steps. Every way of narrowing a revert is here.

const spellingsOfStep = (step: RevertStep): string[] => spellingsOf(step.change.record.workspace, partOf(step).path)

/** In the order in which they are taken: newest first for an undo, oldest first for a redo. */
export function selectChanges(history: ChangeHistory, selection: RevertSelection): StoredChange[] {
  const { turn, redo } = selection
  if (turn === undefined) return [findChange(history, selection) ?? []].flat()
  const changes = history.changes.filter(({ record }) => (record.call.turn ?? -1) >= turn)
  return redo ? changes : changes.reverse()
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
  const named = steps.map((step) => ({ step, names: spellingsOfStep(step) }))
  const known = new Set(named.flatMap(({ names }) => names))
  const unknown = [...(paths ?? []), ...except].find((name) => !known.has(name))
  if (unknown !== undefined) return unknown
  const [wanted, unwanted] = [new Set(paths ?? known), new Set(except)]
  const isIn = (set: Set<string>, names: string[]): boolean => names.some((name) => set.has(name))
  return named.filter(({ names }) => isIn(wanted, names) && !isIn(unwanted, names)).map(({ step }) => step)
}

/** The steps that are still to be taken. The redo of a rewind leaves alone what was undone by itself. */
export function openSteps(
  history: ChangeHistory,
  steps: RevertStep[],
  { turn, redo = false }: RevertSelection,
): RevertStep[] {
  if (!redo || turn === undefined) return steps.filter((step) => isPartUndone(step.change, partOf(step).path) === redo)
  const rewind = rewindInForce(history, turn)
  return rewind ? steps.filter((step) => lastRevertOf(step.change, partOf(step).path)?.source === rewind) : []
}

/**
 * Sets apart the changes that may be the user's own. One is taken if the request chooses its file, and no
 * certain change to that file is among `steps`. A redo only reverses what was chosen before, so it takes them all.
 */
export function withoutUncertain(
  steps: RevertStep[],
  { paths = [], include, redo, turn }: RevertSelection,
): { taken: RevertStep[]; unchosen: RevertStep[] } {
  if (redo) return { taken: steps, unchosen: [] }
  const takesNamed = include === undefined && turn === undefined
  const certainPaths = new Set(steps.map(partOf).flatMap(({ path, uncertain }) => (uncertain ? [] : path)))
  const wanted = new Set([...paths, ...(include ?? [])])
  const taken: RevertStep[] = []
  const unchosen: RevertStep[] = []
  for (const step of steps) {
    const { path, uncertain, named } = partOf(step)
    if (!uncertain || (takesNamed && named)) taken.push(step)
    else if (certainPaths.has(path)) continue
    else if (spellingsOfStep(step).some((name) => wanted.has(name))) taken.push(step)
    else unchosen.push(step)
  }
  return { taken, unchosen }
}
