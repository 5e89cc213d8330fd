import type { FileMove } from '../../domain/checkpoints/moves.ts'
import type { PathPlan } from './steps.ts'

/** Joins the moves of a file that goes by several paths, and keeps those that lead from one of the plan's to another. */
export function plannedMoves(plans: Map<string, PathPlan>, ofCalls: FileMove[], redo: boolean): FileMove[] {
  const plain = ofCalls.filter(({ isEntangled }) => !isEntangled)
  const inOrder = redo ? plain : plain.map(({ from, to }) => ({ from: to, to: from }))
  const origins = new Map<string, string>()
  for (const { from, to } of inOrder) {
    const origin = origins.get(from) ?? from
    origins.delete(from)
    origins.set(to, origin)
  }
  const isMade = ({ from, to }: FileMove): boolean => {
    const [source, target] = [plans.get(from), plans.get(to)]
    return !!source?.before && !source.after && !!target?.after && !source.obstacle && !target.obstacle
  }
  return [...origins].map(([to, from]) => ({ from, to })).filter(isMade)
}
