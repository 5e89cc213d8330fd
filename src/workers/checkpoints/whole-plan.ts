import type { ConflictInFile } from '../../domain/checkpoints/conflicts.ts'
import type { FileObstacle, RevertSelection } from '../../domain/checkpoints/revert.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { conflictsIn, narrowToCleanHunks } from './hunk-selection.ts'
import { layerOf, type ReadAllLayers, sessionLayers } from './net/layers.ts'
import { netChangeOf } from './net/net-change.ts'
import { onlyCopyFinder } from './only-copies.ts'
import { namedPath } from './path-names.ts'
import { changesPath, type Plan, planRevert } from './plan.ts'
import { planRepositories, type RepositoryPlan, type RepositoryPlanRequest } from './repositories/plan.ts'
import { type FileStep, fileStepsAmong, repositoryStepsAmong, type RevertStep } from './steps.ts'
import { callNameOf, type StoredChange } from './stored-change.ts'

/** What an undo or a redo would do to files and repositories together. */
export interface WholePlan extends Plan {
  repositories: RepositoryPlan[]
  conflicts: ConflictInFile[]
  /** The real paths of the files with a conflict. */
  leftIn: string[]
}

interface StayingFile {
  obstacle: FileObstacle
  conflicts: ConflictInFile[]
}

/**
 * The files that an undo could change and must not. One that a later call has changed back stays as not undone, or the
 * undo of that call would bring back a change that can no longer be taken away.
 */
function stayingFiles(
  plan: Plan,
  steps: FileStep[],
  changes: StoredChange[],
  readAll: ReadAllLayers,
): Map<string, StayingFile> {
  const staying = new Map<string, StayingFile>()
  const stepsByPath = Map.groupBy(steps, ({ file }) => file.path)
  for (const one of plan.paths.filter(({ wasAsWanted }) => wasAsWanted)) {
    const { hunks } = netChangeOf(stepsByPath.get(one.path)?.toReversed().map(layerOf) ?? [], readAll)
    const conflicts = hunks.flatMap((hunk) =>
      hunk.conflict?.call && !hunk.conflict.isUndone ? conflictsIn(one, hunk, hunk.conflict) : [],
    )
    if (conflicts.length > 0) staying.set(one.path, { obstacle: 'conflict', conflicts })
  }
  const changed = new Set(plan.paths.filter(changesPath).map(({ path }) => path))
  for (const { copy, original } of onlyCopyFinder(changes)(steps).filter((one) => changed.has(one.copy.file.path))) {
    const named = namedPath(copy.change.record.workspace, copy.file.path)
    staying.set(copy.file.path, {
      obstacle: 'only-copy',
      conflicts: [{ ...named, reason: 'only-copy', call: callNameOf(original.change) }],
    })
  }
  return staying
}

/** The contents of a file are compared hunk by hunk only if its steps cannot simply be taken one after the other. */
export async function planWhole(
  steps: RevertStep[],
  planning: RepositoryPlanRequest,
  selection: RevertSelection,
): Promise<WholePlan> {
  const { redo = false, partial = false, hunks } = selection
  const readAll = sessionLayers(planning.changes)
  const fileSteps = fileStepsAmong(steps)
  const plain = planRevert(fileSteps, selection)
  // Chosen hunks were clean a moment ago, and their calls' other hunks must not take their place.
  const blocked = hunks
    ? []
    : [...plain.paths, ...plain.skipped].filter(({ obstacle }) => obstacle === 'conflict' || obstacle === 'missing')
  const narrowed = narrowToCleanHunks(fileSteps, { blocked: blocked.map(({ path }) => path), readAll, redo, partial })
  const staying = redo || hunks ? [] : [...stayingFiles(plain, fileSteps, planning.changes, readAll)]
  const obstacles = new Map(staying.map(([path, { obstacle }]) => [path, obstacle]))
  const conflicts = [...narrowed.conflicts, ...staying.flatMap(([, file]) => file.conflicts)]
  return {
    ...(narrowed.steps === fileSteps && staying.length === 0
      ? plain
      : planRevert(narrowed.steps, selection, obstacles)),
    repositories: await planRepositories(repositoryStepsAmong(steps), planning),
    conflicts: conflicts.slice(0, CHECKPOINT_LIMITS.listedFiles),
    leftIn: [...narrowed.leftIn, ...obstacles.keys()],
  }
}
