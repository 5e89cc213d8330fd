import type { Transition } from '../../../storage/checkpoints/records.ts'
import type { FileStep } from '../steps.ts'
import { fileUndosInForce, type StoredChange, versionAfter } from '../stored-change.ts'

/** One thing that happened to a file, and that still counts: what is left of a call's change, or an undo. */
export interface Layer extends Transition {
  ts: number
  step: FileStep
  isUndo?: true
}

/** What no undo has taken of one call's change to a file. If all is undone, its two sides are the same. */
export function layerOf(step: FileStep): Layer {
  const { change, file } = step
  const after = versionAfter(file, fileUndosInForce(change, file.path))
  return { ts: change.ts, step, path: file.path, before: file.before, after }
}

/** What the undo did that a redo's step reverses. */
export function undoLayerOf(step: FileStep, undo = step.reverses): Layer[] {
  return undo ? [{ ts: undo.ts, step, path: undo.path, before: undo.before, after: undo.after, isUndo: true }] : []
}

export function fileStepsOf(changes: StoredChange[]): FileStep[] {
  return changes.flatMap((change) => change.record.files.map((file) => ({ change, file })))
}

/** Gives all that the session has done to a path, oldest first. What may be the person's own edit is not among it. */
export type ReadAllLayers = (path: string) => Layer[]

export function sessionLayers(changes: StoredChange[]): ReadAllLayers {
  let stepsByPath: Map<string, FileStep[]> | undefined
  return (path) => {
    stepsByPath ??= Map.groupBy(fileStepsOf(changes), ({ file }) => file.path)
    const layers = (stepsByPath.get(path) ?? []).flatMap((step) => [
      ...(step.file.uncertain ? [] : [layerOf(step)]),
      ...fileUndosInForce(step.change, path).flatMap((undo) => undoLayerOf(step, undo)),
    ])
    return layers.sort((a, b) => a.ts - b.ts)
  }
}
