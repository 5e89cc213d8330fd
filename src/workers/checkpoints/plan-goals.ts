import { hasSameContents, type Transition, type Version } from '../../storage/checkpoints/records.ts'
import type { FileStep } from './steps.ts'
import { fileUndosInForce, versionAfter } from './stored-change.ts'

// What one step of an undo or a redo is to make of a file.

/** Goes from `base` to `wanted`. */
export interface Goal {
  base: Version | null
  wanted: Version | null
}

/** What a step asks for, as if the file held nothing but its call's change. */
export function ownGoalOf({ change, file, portion, reverses }: FileStep): Goal {
  const undos = fileUndosInForce(change, file.path)
  if (portion) return portion
  if (!reverses) return { base: versionAfter(file, undos), wanted: file.before }
  return { base: versionAfter(file, [reverses]), wanted: versionAfter(file, undos.slice(0, undos.indexOf(reverses))) }
}

/** The undo or the redo of which a step is the exact reverse, if there is one. */
function reverseOf({ change, file, portion, reverses }: FileStep): Transition | undefined {
  if (reverses ?? portion) return reverses
  const [last, earlier] = change.fileReverts.get(file.path)?.slice(-2).reverse() ?? []
  const hadPutBackAll = earlier === undefined || (earlier.type === 'undo' && !earlier.remains)
  return last?.type === 'redo' && hadPutBackAll && fileUndosInForce(change, file.path).length === 0 ? last : undefined
}

export function goalOf(step: FileStep, current: Version | null): Goal {
  const [own, last] = [ownGoalOf(step), reverseOf(step)]
  if (!last) return own
  // Reversing the last undo or redo is exact even if that one kept later edits, unless those were taken back since.
  const byLast = { base: last.after, wanted: last.before }
  return !hasSameContents(current, byLast.base) && hasSameContents(current, own.base) ? own : byLast
}
