import type { NoSnapshot } from '../../domain/checkpoints/changes.ts'
import type { PlannedRepository } from '../../domain/checkpoints/git.ts'
import type { RevertDone, RevertRefused, RevertReply, RevertRequest } from '../../domain/checkpoints/revert.ts'
import { messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import { withScratch } from '../../storage/checkpoints/layout.ts'
import { partsOf } from '../../storage/checkpoints/records.ts'
import { applyPlan, type Reverted } from './apply.ts'
import { type ChangeHistory, findChange, readHistory } from './history.ts'
import { DamagedError, planRevert } from './plan.ts'
import { doneReply, uncertainFiles, whyPlanIsRefused } from './plan-views.ts'
import { planRepositories, type RepositoryPlan, type RepositoryPlanRequest } from './repositories/plan.ts'
import { plannedRepository } from './repositories/plan-views.ts'
import type { Store } from './scope.ts'
import { openSteps, selectChanges, selectParts, withoutUncertain } from './selection.ts'
import { fileStepsAmong, partOf, repositoryStepsAmong, type RevertStep } from './steps.ts'
import type { StoredChange } from './stored-change.ts'
import { stateOf } from './views.ts'
import { FileChangedError, UnfinishedError } from './writes.ts'

interface RevertResult {
  reply: RevertReply
  reverted?: Reverted
}

const refusal = (reason: RevertRefused['reason'], message?: string): RevertRefused => ({ ok: false, reason, message })

function stepsFor(
  history: ChangeHistory,
  changes: StoredChange[],
  request: RevertRequest,
): RevertStep[] | RevertRefused {
  if (changes.every(({ record }) => partsOf(record).length === 0))
    return refusal(changes[0]?.noSnapshot ?? 'not-recorded')
  const chosen = selectParts(changes, request)
  if (typeof chosen === 'string') return refusal('not-recorded', `${redact(chosen)} is not among the changed files`)
  if (chosen.length === 0) return refusal('not-recorded', 'none of the changed files was chosen')
  const steps = openSteps(history, chosen, request)
  return steps.length > 0 ? steps : refusal(request.redo ? 'not-undone' : 'already-undone')
}

/** Why these steps cannot be undone. Expired bulk stops only its own files, unless there is nothing else. */
function whyNotUndoable(steps: RevertStep[]): NoSnapshot | undefined {
  const lost = steps.filter(({ change }) => change.noSnapshot)
  const isOnlyBulk = lost.length < steps.length && lost.every((step) => partOf(step).bulk)
  return isOnlyBulk ? undefined : lost[0]?.change.noSnapshot
}

const viewsOf = (plans: RepositoryPlan[]): Promise<PlannedRepository[]> => Promise.all(plans.map(plannedRepository))

type UncertainParts = Pick<RevertDone, 'skipped' | 'repositories'>

/** What would become of the files and repositories that may hold the user's own work, if they were chosen. */
async function uncertainParts(
  steps: RevertStep[],
  planning: RepositoryPlanRequest,
  withDiffs: boolean,
): Promise<UncertainParts> {
  const views = await viewsOf(await planRepositories(repositoryStepsAmong(steps), planning))
  return {
    skipped: uncertainFiles(planRevert(fileStepsAmong(steps), planning.redo), withDiffs),
    repositories: views.map((view) => ({ ...view, action: 'stays', uncertain: true })),
  }
}

function withUncertain(reply: RevertReply, { skipped, repositories }: UncertainParts): RevertReply {
  return {
    ...reply,
    ...(skipped.length > 0 && { skipped: [...(reply.skipped ?? []), ...skipped] }),
    ...(repositories.length > 0 && { repositories: [...(reply.repositories ?? []), ...repositories] }),
  }
}

function failureOf(error: unknown): RevertRefused {
  if (error instanceof FileChangedError) return refusal('conflict', redact(`${error.message} changed just now`))
  if (error instanceof DamagedError) return refusal('damaged', redact(error.message))
  if (!(error instanceof UnfinishedError)) return refusal('failed', redact(messageOf(error)))
  return refusal('failed', redact(`${error.message} (${messageOf(error.cause)}); it is finished as soon as it can be`))
}

async function attempt(store: Store, request: RevertRequest, scratch: string): Promise<RevertResult> {
  const history = readHistory(store.root, request.session)
  const inRange = selectChanges(history, request)
  // The record that cannot be read may be one of those to undo.
  if (request.turn !== undefined && history.damaged > 0) {
    return { reply: refusal('damaged', 'a record of this session cannot be read; its calls can be undone one by one') }
  }
  const steps = stepsFor(history, inRange, request)
  if (!Array.isArray(steps)) return { reply: steps }

  const { redo = false, dryRun = false } = request
  const { taken, unchosen } = withoutUncertain(steps, request)
  const undoable = unchosen.filter(({ change }) => !change.noSnapshot)
  const planning = { store, changes: history.changes, redo, scratch }
  const uncertain = await uncertainParts(undoable, planning, dryRun)
  if (taken.length === 0)
    return { reply: withUncertain(refusal(undoable.length > 0 ? 'uncertain' : 'expired'), uncertain) }
  // A redo needs only what its undo saved.
  const noSnapshot = redo ? undefined : whyNotUndoable(taken)
  if (noSnapshot) return { reply: refusal(noSnapshot) }

  const plan = {
    ...planRevert(fileStepsAmong(taken), redo),
    repositories: await planRepositories(repositoryStepsAmong(taken), planning),
  }
  const inGit = await viewsOf(plan.repositories)
  const reply = withUncertain(whyPlanIsRefused(plan, inGit) ?? doneReply(plan, inGit, inRange, dryRun), uncertain)
  if (!reply.ok) return { reply }
  if (request.planId !== undefined && request.planId !== reply.planId) return { reply: refusal('outdated') }
  return { reply, reverted: dryRun ? undefined : await applyPlan(store, history, plan, inRange, request) }
}

/** Undoes or redoes one call, or every call from a turn on. It changes all the chosen files and repositories, or none. */
export async function revert(store: Store, request: RevertRequest): Promise<RevertResult> {
  const result = await withScratch((scratch) => attempt(store, request, scratch)).catch(
    (error: unknown): RevertResult => ({ reply: failureOf(error) }),
  )
  if (request.turn !== undefined || !result.reply.ok) return result
  const change = findChange(readHistory(store.root, request.session), request)
  return { ...result, reply: { ...result.reply, change: change && stateOf(change) } }
}
