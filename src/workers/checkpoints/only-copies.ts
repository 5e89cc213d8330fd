import { hasContents, hasSameContents } from '../../storage/checkpoints/records.ts'
import { isReplaced, movesOf } from './moves.ts'
import { fileStepsOf } from './net/layers.ts'
import type { FileStep } from './steps.ts'
import { isPartUndone, type StoredChange } from './stored-change.ts'

// One call can copy a file, and another delete the original. To undo the first alone would then leave neither.

/** Finds, among steps that are undone together, those that would remove an only copy, each with the step that lost the original. */
export type FindOnlyCopies = (steps: FileStep[]) => { copy: FileStep; original: FileStep }[]

interface Contents {
  /** By content id, the steps that took away what the agent had not itself written there. */
  losses: Map<string, FileStep[]>
  /** By content id, the last step that changed it. If that only edited it, its lines are still there. */
  lastChanges: Map<string | undefined, FileStep>
  /** By content id, the paths at which the session's last call left it. */
  holders: Map<string | undefined, FileStep[]>
}

function contentsOf(changes: StoredChange[]): Contents {
  const steps = fileStepsOf(changes).filter(({ change, file }) => !file.ignored && !isPartUndone(change, file.path))
  const lastAtPath = new Map<string, FileStep>()
  /** The paths whose file the agent made from nothing, and that nobody else has edited. */
  const agentsOwn = new Set<string>()
  const moveTargets = new Map(changes.map((change) => [change, new Set(movesOf(change).map(({ to }) => to))]))
  const losses = steps.filter((step) => {
    const { path, before, after } = step.file
    const earlier = lastAtPath.get(path)
    lastAtPath.set(path, step)
    const isAgents = agentsOwn.has(path) && hasSameContents(earlier?.file.after ?? null, before)
    if ((isAgents || !before) && !moveTargets.get(step.change)?.has(path)) agentsOwn.add(path)
    else agentsOwn.delete(path)
    return hasContents(before) && before.size > 0 && !isAgents && !hasSameContents(before, after)
  })
  return {
    losses: Map.groupBy(losses, ({ file }) => file.before?.id ?? ''),
    lastChanges: new Map(steps.map((step) => [step.file.before?.id, step])),
    holders: Map.groupBy(lastAtPath.values(), ({ file }) => file.after?.id),
  }
}

/** `changes` are all those of the session, oldest first. */
export function onlyCopyFinder(changes: StoredChange[]): FindOnlyCopies {
  let contents: Contents | undefined
  return (steps) => {
    const { losses, lastChanges, holders } = (contents ??= contentsOf(changes))
    const paths = new Set(steps.map(({ file }) => file.path))
    const firstAtPath = new Map(
      steps.toSorted((a, b) => b.change.ts - a.change.ts).map(({ file }) => [file.path, file]),
    )
    const comingBack = new Set([...firstAtPath.values()].map(({ before }) => before?.id))
    const undone = new Set(steps.map(({ file }) => file))
    return steps.flatMap((copy) => {
      const { path, after } = copy.file
      if (!after || comingBack.has(after.id) || holders.get(after.id)?.some(({ file }) => !paths.has(file.path)))
        return []
      const lost = losses.get(after.id) ?? []
      const [original, last] = [lost.find(({ file }) => file.path !== path), lastChanges.get(after.id)]
      if (!original || !last || lost.some(({ file }) => undone.has(file))) return []
      return isReplaced(last.change.contents, last.file) ? { copy, original } : []
    })
  }
}
