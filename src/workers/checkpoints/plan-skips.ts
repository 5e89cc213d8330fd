import { type FileMove, tiesOf } from '../../domain/checkpoints/moves.ts'
import type { FileObstacle } from '../../domain/checkpoints/revert.ts'
import { hasContents, isSameVersion } from '../../storage/checkpoints/records.ts'
import { visibleStatsAt } from '../../storage/checkpoints/user-files.ts'
import type { PathPlan, FileStep } from './steps.ts'

// Which blocked paths an undo or a redo passes over, and which others must then stay too.

/** SQLite keeps a database's latest writes in a second file, so to put back one of the two alone would damage it. */
function blockSplitDatabases(plans: Map<string, PathPlan>, withContents: Set<string>): void {
  for (const plan of [...plans.values()].filter(({ path }) => withContents.has(path))) {
    const log = plans.get(`${plan.path}-wal`)
    const isChanged = !isSameVersion(plan.before, plan.after)
    const hasOtherLog = !log && isChanged && (visibleStatsAt(`${plan.path}-wal`)?.size ?? 0) > 0
    if (hasOtherLog || log?.obstacle) plan.obstacle ??= 'conflict'
    if (log && plan.obstacle) log.obstacle ??= 'conflict'
  }
}

/** The paths to which a call moved or copied what a skipped path held. To take such a file away would remove its only copy. */
function holdersOfOnlyCopies(skipped: Set<PathPlan>, steps: FileStep[], redo: boolean): string[] {
  const skippedPaths = new Set([...skipped].map(({ path }) => path))
  const [from, to] = redo ? (['after', 'before'] as const) : (['before', 'after'] as const)
  const keyOf = ({ file }: FileStep, side: 'before' | 'after'): string | undefined => {
    const version = file[side]
    return hasContents(version) && version.size > 0 ? version.id : undefined
  }
  const stranded = new Set(
    steps.filter(({ file }) => skippedPaths.has(file.path)).flatMap((step) => keyOf(step, from) ?? []),
  )
  return steps.filter((step) => stranded.has(keyOf(step, to) ?? '')).map(({ file }) => file.path)
}

interface SkipRules {
  /** The paths whose bytes a step changes. */
  withContents: Set<string>
  moves: FileMove[]
  redo: boolean
  partial: boolean
  /** The paths that stay whatever else goes, each with the reason. */
  staying: Map<string, FileObstacle>
}

/** It gives an obstacle to each further path that must stay. */
export function skippedPaths(
  plans: Map<string, PathPlan>,
  steps: FileStep[],
  { withContents, moves, redo, partial, staying }: SkipRules,
): Set<PathPlan> {
  for (const plan of plans.values()) plan.obstacle ??= staying.get(plan.path)
  blockSplitDatabases(plans, withContents)
  const isPassedOver = ({ path, obstacle, ignored }: PathPlan): boolean =>
    obstacle !== undefined &&
    (partial ||
      ignored ||
      staying.has(path) ||
      !withContents.has(path) ||
      obstacle === 'expired' ||
      obstacle === 'not-recorded')
  const skipped = new Set([...plans.values()].filter(isPassedOver))
  // A file may have been moved several times, so this goes on until it finds no more.
  for (let count = 0; count < skipped.size;) {
    count = skipped.size
    const tied = [...holdersOfOnlyCopies(skipped, steps, redo), ...tiesOf(moves)([...skipped].map(({ path }) => path))]
    for (const plan of tied.flatMap((path) => plans.get(path) ?? [])) {
      plan.obstacle ??= 'only-copy'
      if (plan.obstacle === 'only-copy') skipped.add(plan)
    }
  }
  return skipped
}
