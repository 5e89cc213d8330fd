import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { NoSnapshot } from '../../domain/checkpoints/changes.ts'
import type { RevertRefused, RevertReply, RevertRequest } from '../../domain/checkpoints/revert.ts'
import { messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import { writeBundle } from '../../storage/checkpoints/bundle.ts'
import { abandon, bundlePathOf, createWorkFolder, removeTree } from '../../storage/checkpoints/layout.ts'
import {
  hasContents,
  isFolderPath,
  type RecordedCall,
  type RevertRecord,
  RevertRecordSchema,
} from '../../storage/checkpoints/records.ts'
import { ancestorsOf, isCoveredBy } from '../../storage/checkpoints/user-files.ts'
import { readDocument } from '../../storage/document.ts'
import { readOnlyFoldersAbove } from './folder-writes.ts'
import { type ChangeHistory, findChange, readHistory } from './history.ts'
import { bytesOf, changesPath, DamagedError, type Plan, planRevert } from './plan.ts'
import { blockedReply, doneReply, uncertainFiles } from './plan-views.ts'
import type { Store } from './scope.ts'
import { openSteps, selectChanges, selectFiles, withoutUncertain } from './selection.ts'
import type { RevertStep } from './steps.ts'
import { type StoredChange, undoneCountOf } from './stored-change.ts'
import { carryOut, revertBundle } from './transaction.ts'
import { stateOf } from './views.ts'
import { FileChangedError, plannedWritesOf, UnfinishedError } from './writes.ts'

/** An undo or a redo whose files have moved. The No and the notice to the agent are still to follow. */
export interface Reverted {
  /** The work folder, which is removed once they have. */
  folder: string
  recordPath: string
  bytes: number
  redo: boolean
  rewind?: number
  merged: boolean
  calls: RevertedCall[]
}

interface RevertedCall {
  call: RecordedCall
  /** The real paths that were undone or redone. */
  paths: string[]
  /** All the real paths that the call changed. */
  allPaths: string[]
  /** Whether none of `paths` exists any more. */
  areGone: boolean
  /** Whether any of its files is undone now. */
  isAnyUndone: boolean
}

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
  if (changes.every(({ record }) => record.files.length === 0)) return refusal(changes[0]?.noSnapshot ?? 'not-recorded')
  const chosen = selectFiles(changes, request)
  if (typeof chosen === 'string') return refusal('not-recorded', `${redact(chosen)} is not among the changed files`)
  if (chosen.length === 0) return refusal('not-recorded', 'none of the changed files was chosen')
  const steps = openSteps(history, chosen, request)
  return steps.length > 0 ? steps : refusal(request.redo ? 'not-undone' : 'already-undone')
}

/** Why these steps cannot be undone. Expired bulk stops only its own files, unless there is nothing else. */
function whyNotUndoable(steps: RevertStep[]): NoSnapshot | undefined {
  const lost = steps.filter(({ change }) => change.noSnapshot)
  const isOnlyBulk = lost.length < steps.length && lost.every(({ file }) => file.bulk)
  return isOnlyBulk ? undefined : lost[0]?.change.noSnapshot
}

/** The folders that the chosen calls made, or for a redo removed, and from which the plan takes files. */
function foldersToPrune(plan: Plan, changes: StoredChange[], redo: boolean): string[] {
  const emptied = new Set(plan.paths.filter(({ after }) => !after).flatMap(({ path }) => ancestorsOf(path)))
  const folders = new Set(changes.flatMap(({ record }) => (redo ? record.folders.removed : record.folders.created)))
  // An empty folder inside one of those goes with it.
  const going = new Set([...folders].filter((folder) => emptied.has(folder)))
  const own = plan.paths.filter(({ path, before, after }) => isFolderPath(path) && before && !after)
  return [...[...folders].filter((folder) => isCoveredBy(going, folder)), ...own.map(({ path }) => resolve(path))]
}

/** Saves every version that the plan passes through, those on disk included, so that its reverse is exact. */
function saveContents(plan: Plan, folder: string): Promise<void> {
  const plans = new Map(plan.paths.map((one) => [one.path, one]))
  return writeBundle(revertBundle(folder), (add) => {
    for (const { path, before, after } of plan.files) {
      const contents = plans.get(path)?.contents ?? (() => undefined)
      const earlier = hasContents(before) && contents(before.id)
      if (earlier === undefined) throw new FileChangedError(path)
      if (earlier) add(earlier)
      if (hasContents(after)) add(bytesOf(contents, after, path))
    }
  })
}

/** What the host's thread needs to know of a revert that is recorded at `recordPath`. */
export function describeReverted(root: string, sessionId: string, folder: string, recordPath: string): Reverted {
  const record = readDocument(recordPath, RevertRecordSchema)
  if (!record) throw new Error(`${recordPath} is missing or damaged`)
  const history = readHistory(root, record.fork ?? sessionId)
  const calls = [...Map.groupBy(record.files, ({ changeId }) => changeId)].flatMap(([id, files]) => {
    const change = findChange(history, { id })
    if (!change) return []
    return {
      call: change.record.call,
      paths: files.map(({ path }) => path),
      allPaths: change.record.files.map(({ path }) => path),
      areGone: files.every(({ after }) => !after),
      isAnyUndone: undoneCountOf(change) > 0,
    }
  })
  const bytes = statSync(bundlePathOf(recordPath), { throwIfNoEntry: false })?.size ?? 0
  const merged = record.files.some((file) => file.merged)
  return { folder, recordPath, bytes, redo: record.type === 'redo', rewind: record.rewind, merged, calls }
}

async function apply(
  store: Store,
  history: ChangeHistory,
  plan: Plan,
  changes: StoredChange[],
  request: RevertRequest,
): Promise<Reverted> {
  const { redo = false, turn: rewind } = request
  // The record goes to the oldest session whose changes it touches, since every fork of that one reads its records.
  const keeperId = history.ancestorIds.find((id) => changes.some(({ record }) => record.call.topSessionId === id))
  const fork = keeperId === undefined ? undefined : history.topSessionId
  const record: RevertRecord = { type: redo ? 'redo' : 'undo', rewind, fork, files: plan.files }
  const folder = createWorkFolder(store.root, store.owner)
  let recordPath: string
  try {
    await saveContents(plan, folder)
    const changed = plan.paths.filter(changesPath)
    const folderModes = [...plan.folders, ...changed.filter(({ path, after }) => isFolderPath(path) && after)]
    const intent = {
      topSessionId: keeperId ?? history.topSessionId,
      writes: plannedWritesOf(
        changed.filter(({ path }) => !isFolderPath(path)),
        folder,
      ),
      folderModes: [...folderModes, ...readOnlyFoldersAbove(changed, folderModes)],
      folders: foldersToPrune(plan, changes, redo),
    }
    recordPath = await carryOut(store.root, folder, intent, record)
  } catch (error) {
    if (error instanceof UnfinishedError) abandon(folder)
    else removeTree(folder)
    throw error
  }
  return describeReverted(store.root, request.session, folder, recordPath)
}

function failureOf(error: unknown): RevertRefused {
  if (error instanceof FileChangedError) return refusal('conflict', redact(`${error.message} changed just now`))
  if (error instanceof DamagedError) return refusal('damaged', redact(error.message))
  if (!(error instanceof UnfinishedError)) return refusal('failed', redact(messageOf(error)))
  return refusal('failed', redact(`${error.message} (${messageOf(error.cause)}); it is finished as soon as it can be`))
}

async function attempt(store: Store, request: RevertRequest): Promise<RevertResult> {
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
  const uncertain = uncertainFiles(planRevert(undoable, redo), dryRun)
  const refused = (reply: RevertRefused): RevertResult => ({
    reply: uncertain.length > 0 ? { ...reply, skipped: [...(reply.skipped ?? []), ...uncertain] } : reply,
  })
  if (taken.length === 0) return refused(refusal(undoable.length > 0 ? 'uncertain' : 'expired'))
  // A redo needs only what its undo saved.
  const noSnapshot = redo ? undefined : whyNotUndoable(taken)
  if (noSnapshot) return { reply: refusal(noSnapshot) }

  const plan = planRevert(taken, redo)
  const changesNothing = !plan.paths.some(changesPath)
  const isBlocked = plan.paths.some(({ obstacle }) => obstacle) || (changesNothing && plan.skipped.length > 0)
  if (isBlocked || changesNothing) return refused(isBlocked ? blockedReply(plan) : refusal('unchanged'))
  const done = doneReply(plan, inRange, dryRun)
  const reply = { ...done, skipped: [...done.skipped, ...uncertain] }
  if (request.planId !== undefined && request.planId !== reply.planId) return { reply: refusal('outdated') }
  return { reply, reverted: dryRun ? undefined : await apply(store, history, plan, inRange, request) }
}

/** Undoes or redoes one call, or every call from a turn on. It changes all the chosen files or none. */
export async function revert(store: Store, request: RevertRequest): Promise<RevertResult> {
  const result = await attempt(store, request).catch((error: unknown): RevertResult => ({ reply: failureOf(error) }))
  if (request.turn !== undefined || !result.reply.ok) return result
  const change = findChange(readHistory(store.root, request.session), request)
  return { ...result, reply: { ...result.reply, change: change && stateOf(change) } }
}
