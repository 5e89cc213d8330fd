import type { ConflictInFile } from '../../domain/checkpoints/conflicts.ts'
import type { RevertSelection } from '../../domain/checkpoints/revert.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { narrowToCleanHunks } from './hunk-selection.ts'
import { sessionLayers } from './net/layers.ts'
import { type Plan, planRevert } from './plan.ts'
import { planRepositories, type RepositoryPlan, type RepositoryPlanRequest } from './repositories/plan.ts'
import { fileStepsAmong, repositoryStepsAmong, type RevertStep } from './steps.ts'

/** What an undo or a redo would do to files and repositories together. */
export interface WholePlan extends Plan {
  repositories: RepositoryPlan[]
  conflicts: ConflictInFile[]
  /** The real paths of the files with a conflict. */
  leftIn: string[]
}

/** The contents of a file are compared hunk by hunk only if its steps cannot simply be taken one after the other. */
export async function planWhole(
  steps: RevertStep[],
  planning: RepositoryPlanRequest,
  selection: RevertSelection,
): Promise<WholePlan> {
  const { redo = false, partial = false, hunks } = selection
  const fileSteps = fileStepsAmong(steps)
  const plan = planRevert(fileSteps, selection)
  // Chosen hunks were clean a moment ago, and their calls' other hunks must not take their place.
  const blocked = hunks
    ? []
    : [...plan.paths, ...plan.skipped].filter(({ obstacle }) => obstacle === 'conflict' || obstacle === 'missing')
  const narrowed = narrowToCleanHunks(fileSteps, {
    blocked: blocked.map(({ path }) => path),
    readAll: sessionLayers(planning.changes),
    redo,
    partial,
  })
  return {
    ...(narrowed.steps === fileSteps ? plan : planRevert(narrowed.steps, selection)),
    repositories: await planRepositories(repositoryStepsAmong(steps), planning),
    conflicts: narrowed.conflicts.slice(0, CHECKPOINT_LIMITS.listedFiles),
    leftIn: narrowed.leftIn,
  }
}
