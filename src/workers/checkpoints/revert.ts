import { causeText } from '../../domain/causes.ts'
import { namesChange, type NoSnapshot } from '../../domain/checkpoints/changes.ts'
import type { ConflictInFile } from '../../domain/checkpoints/conflicts.ts'
import type { PlannedRepository } from '../../domain/checkpoints/git.ts'
import type { RevertDone, RevertRefused, RevertReply, RevertRequest } from '../../domain/checkpoints/revert.ts'
import { messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import { withScratch } from '../../storage/checkpoints/layout.ts'
import { partsOf, type RevertRecord } from '../../storage/checkpoints/records.ts'
import { timeInName } from '../../storage/layout.ts'
import { applyPlan, type Reverted } from './apply.ts'
import { type ChangeHistory, findChange, readHistory } from './history.ts'
import { conflictsIn, stepsOfHunks } from './hunk-selection.ts'
import { rangeOf } from './net/net-change.ts'
import { NetSummary } from './net/net-summary.ts'
import { DamagedError, planRevert } from './plan.ts'
import { doneReply, shownTies, uncertainFiles, whyPlanIsRefused } from './plan-views.ts'
import { planRepositories, type RepositoryPlan, type RepositoryPlanRequest } from './repositories/plan.ts'
import { plannedRepository } from './repositories/plan-views.ts'
import type { Store } from './scope.ts'
import { openSteps, selectChanges, selectParts, withoutUncertain } from './selection.ts'
import { fileStepsAmong, partOf, repositoryStepsAmong, type RevertStep } from './steps.ts'
import type { StoredChange } from './stored-change.ts'
import { stateOf } from './views.ts'
import { planWhole } from './whole-plan.ts'
import { FileChangedError, UnfinishedError } from './writes.ts'

interface RevertResult {
  reply: RevertReply
  reverted?: Reverted
}

const refusal = (reason: RevertRefused['reason'], message?: string): RevertRefused => ({ ok: false, reason, message })

/** What a request chooses. `conflicts` are of the chosen hunks that a partial undo passes over. */
interface Choice {
  steps: RevertStep[]
  hunks?: RevertRecord['hunks']
  conflicts?: ConflictInFile[]
}

function chooseHunks(
  history: ChangeHistory,
  changes: StoredChange[],
  ids: string[],
  partial = false,
): Choice | RevertRefused {
  const summary = new NetSummary(history, changes.toReversed())
  const chosen = summary.find(ids)
  if (!chosen) return refusal('outdated')
  const checked = chosen.map((hunk) => ({ hunk, conflict: summary.conflictOf(hunk) }))
  const conflicts = checked.flatMap(({ hunk, conflict }) => conflictsIn(hunk.track, hunk, conflict))
  const clean = checked.filter(({ conflict }) => !conflict).map(({ hunk }) => hunk)
  if (conflicts.length > 0 && (!partial || clean.length === 0)) return { ...refusal('conflict'), conflicts }
  const hunks = clean.map((hunk) => ({ path: hunk.track.path, at: rangeOf(hunk) }))
  return { steps: stepsOfHunks(summary, clean), hunks, conflicts }
}

function choose(history: ChangeHistory, changes: StoredChange[], request: RevertRequest): Choice | RevertRefused {
  if (request.hunks) return chooseHunks(history, changes, request.hunks, request.partial)
  if (changes.every(({ record }) => partsOf(record).length === 0))
    return refusal(changes[0]?.noSnapshot ?? 'not-recorded')
  const chosen = selectParts(changes, request)
  if (typeof chosen === 'string') return refusal('not-changed', `${redact(chosen)} ${causeText('notAmongFiles')}`)
  if (chosen.length === 0) return refusal('not-changed')
  const steps = openSteps(history, chosen, request)
  if (steps.length === 0) return refusal(request.redo ? 'not-undone' : 'already-undone')
  if (request.undoId === undefined) return { steps }
  // To put back only some of one undo would leave a hunk half there.
  const undo = fileStepsAmong(steps)[0]?.reverses?.source
  return undo && partsOf(undo).length !== steps.length ? refusal('outdated') : { steps, hunks: undo?.hunks }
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
    skipped: uncertainFiles(planRevert(fileStepsAmong(steps), planning), withDiffs),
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
  if (error instanceof FileChangedError)
    return refusal('conflict', redact(`${error.message} ${causeText('changedJustNow')}`))
  if (error instanceof DamagedError) return refusal('damaged', redact(error.message))
  if (!(error instanceof UnfinishedError)) return refusal('failed', redact(messageOf(error)))
  return refusal('failed', redact(`${error.message} (${messageOf(error.cause)}); ${causeText('finishedLater')}`))
}

async function attempt(store: Store, request: RevertRequest, scratch: string): Promise<RevertResult> {
  const history = readHistory(store.root, request.session)
  const inRange = selectChanges(history, request)
  // The record that cannot be read may be one of those to undo.
  if (request.turn !== undefined && !request.hunks && history.damaged > 0) {
    return { reply: refusal('damaged', causeText('recordUnreadable')) }
  }
  const choice = choose(history, inRange, request)
  if ('ok' in choice) return { reply: choice }

  const { redo = false, dryRun = false, partial } = request
  const { taken, unchosen } = withoutUncertain(choice.steps, request)
  const undoable = unchosen.filter(({ change }) => !change.noSnapshot)
  const planning = { store, changes: history.changes, redo, scratch }
  const uncertain = await uncertainParts(undoable, planning, dryRun)
  if (taken.length === 0)
    return { reply: withUncertain(refusal(undoable.length > 0 ? 'uncertain' : 'expired'), uncertain) }
  // A redo needs only what its undo saved.
  const noSnapshot = redo ? undefined : whyNotUndoable(taken)
  if (noSnapshot && !(partial && taken.some(({ change }) => !change.noSnapshot))) return { reply: refusal(noSnapshot) }

  const planned = await planWhole(taken, planning, request)
  const plan = { ...planned, conflicts: choice.conflicts ?? planned.conflicts }
  const inGit = (await viewsOf(plan.repositories)).map((view) =>
    partial && view.obstacle ? { ...view, action: 'stays' as const } : view,
  )
  const covered = request.hunks ? [...new Set(taken.map(({ change }) => change))] : inRange
  const refused = whyPlanIsRefused(plan, inGit)
  if (refused?.reason === 'unchanged') return { reply: withUncertain(refused, uncertain) }
  const details = {
    conflicts: plan.conflicts,
    ties: shownTies(plan.ties),
    changeIds: [...new Set(taken.map(({ change }) => change.record.id))],
  }
  const reply = withUncertain(refused ? { ...refused, ...details } : doneReply(plan, inGit, covered, dryRun), uncertain)
  if (!reply.ok) return { reply }
  if (request.planId !== undefined && request.planId !== reply.planId) return { reply: refusal('outdated') }
  if (dryRun) return { reply }
  const turns = choice.hunks ? {} : { rewind: request.turn, lastTurn: request.lastTurn }
  const subject = { type: redo ? 'redo' : 'undo', ...turns, hunks: choice.hunks } as const
  const reverted = await applyPlan(store, history, plan, covered, subject)
  return { reply: { ...reply, undoId: redo ? undefined : timeInName(reverted.recordPath) }, reverted }
}

/** Undoes or redoes what the request selects. Unless that is `partial`, it changes all the chosen files and repositories, or none. */
export async function revert(store: Store, request: RevertRequest): Promise<RevertResult> {
  const result = await withScratch((scratch) => attempt(store, request, scratch)).catch(
    (error: unknown): RevertResult => ({ reply: failureOf(error) }),
  )
  if (!namesChange(request) || request.turn !== undefined || !result.reply.ok) return result
  const change = findChange(readHistory(store.root, request.session), request)
  return { ...result, reply: { ...result.reply, change: change && stateOf(change) } }
}
