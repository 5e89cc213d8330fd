import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { GitEffects } from '../../domain/checkpoints/git.ts'
import { manifestsAmong } from '../../domain/checkpoints/manifests.ts'
import { writeBundle } from '../../storage/checkpoints/bundle.ts'
import { abandon, bundlePathOf, createWorkFolder, removeTree } from '../../storage/checkpoints/layout.ts'
import {
  hasContents,
  isFolderPath,
  partsOf,
  type RecordedCall,
  type RevertRecord,
  RevertRecordSchema,
} from '../../storage/checkpoints/records.ts'
import { ancestorsOf, isCoveredBy } from '../../storage/checkpoints/user-files.ts'
import { readDocument } from '../../storage/document.ts'
import { readOnlyFoldersAbove } from './folder-writes.ts'
import { type ChangeHistory, findChange, readHistory } from './history.ts'
import { bytesOf, changesPath, type Plan } from './plan.ts'
import { saveRepositories } from './repositories/writes.ts'
import type { Store } from './scope.ts'
import { isPartUndone, type StoredChange, undoCountOf } from './stored-change.ts'
import { carryOut, revertBundle } from './transaction.ts'
import type { WholePlan } from './whole-plan.ts'
import { FileChangedError, plannedWritesOf, UnfinishedError } from './writes.ts'

// Carries out the plan of an undo or a redo, and says what it did.

/** An undo or a redo whose files have moved. The No and the notice to the agent are still to follow. */
export interface Reverted extends Pick<RevertRecord, 'rewind' | 'lastTurn' | 'hunks' | 'leftIn'> {
  /** The work folder, which is removed once they have. */
  folder: string
  recordPath: string
  bytes: number
  redo: boolean
  merged: boolean
  /** The paths of the manifests and lockfiles among its files. */
  manifests: string[]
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
  /** What the call had done to the repositories that were undone or redone, and to those that were not. */
  inGit: { reverted: GitEffects[]; left: GitEffects[] }
  /** Whether any of its files or repositories is undone now. */
  isAnyUndone: boolean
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
function saveContents(plan: Plan, add: (bytes: Buffer) => void): void {
  const plans = new Map(plan.paths.map((one) => [one.path, one]))
  for (const { path, before, after, remains } of plan.files) {
    const contents = plans.get(path)?.contents ?? (() => undefined)
    const earlier = hasContents(before) && contents(before.id)
    if (earlier === undefined) throw new FileChangedError(path)
    if (earlier) add(earlier)
    if (hasContents(after)) add(bytesOf(contents, after, path))
    if (remains) add(bytesOf(contents, remains, path))
  }
}

/** What the host's thread needs to know of a revert that is recorded at `recordPath`. */
export function describeReverted(root: string, sessionId: string, folder: string, recordPath: string): Reverted {
  const record = readDocument(recordPath, RevertRecordSchema)
  if (!record) throw new Error(`${recordPath} is missing or damaged`)
  const history = readHistory(root, record.fork ?? sessionId)
  const calls = [...Map.groupBy(partsOf(record), ({ changeId }) => changeId)].flatMap(([id, parts]) => {
    const change = findChange(history, { id })
    if (!change) return []
    const files = parts.filter((part) => 'merged' in part)
    const inGit: RevertedCall['inGit'] = { reverted: [], left: [] }
    for (const { path, effects } of change.record.repositories) {
      if (parts.some((part) => part.path === path)) inGit.reverted.push(effects)
      else if (isPartUndone(change, path) === (record.type === 'redo')) inGit.left.push(effects)
    }
    return {
      call: change.record.call,
      paths: [...new Set(files.map(({ path }) => path))],
      allPaths: change.record.files.map(({ path }) => path),
      areGone: files.every(({ after }) => !after),
      inGit,
      isAnyUndone: undoCountOf(change) > 0,
    }
  })
  const bytes = statSync(bundlePathOf(recordPath), { throwIfNoEntry: false })?.size ?? 0
  const merged = record.files.some((file) => file.merged)
  const manifests = manifestsAmong(record.files.filter(changesPath).map(({ path }) => path))
  const { type, rewind, lastTurn, hunks, leftIn } = record
  return { folder, recordPath, bytes, redo: type === 'redo', rewind, lastTurn, hunks, leftIn, merged, manifests, calls }
}

export async function applyPlan(
  store: Store,
  history: ChangeHistory,
  plan: WholePlan,
  changes: StoredChange[],
  subject: Pick<RevertRecord, 'type' | 'rewind' | 'lastTurn' | 'hunks'>,
): Promise<Reverted> {
  // The record goes to the oldest session whose changes it touches, since every fork of that one reads its records.
  const keeperId = history.ancestorIds.find((id) => changes.some(({ record }) => record.call.topSessionId === id))
  const fork = keeperId === undefined ? undefined : history.topSessionId
  const folder = createWorkFolder(store.root, store.owner)
  let recordPath: string
  try {
    const inGit = await writeBundle(revertBundle(folder), (add) => {
      saveContents(plan, add)
      return saveRepositories(plan.repositories, add)
    })
    const record: RevertRecord = {
      ...subject,
      leftIn: plan.leftIn.length > 0 ? plan.leftIn : undefined,
      fork,
      files: plan.files,
      repositories: inGit.recorded,
    }
    const changed = plan.paths.filter(changesPath)
    const folderModes = [...plan.folders, ...changed.filter(({ path, after }) => isFolderPath(path) && after)]
    const intent = {
      topSessionId: keeperId ?? history.topSessionId,
      writes: plannedWritesOf(
        changed.filter(({ path }) => !isFolderPath(path)),
        folder,
      ),
      folderModes: [...folderModes, ...readOnlyFoldersAbove(changed, folderModes)],
      folders: foldersToPrune(plan, changes, subject.type === 'redo'),
      repositories: inGit.writes,
    }
    recordPath = await carryOut(store.root, folder, intent, record)
  } catch (error) {
    if (error instanceof UnfinishedError) abandon(folder)
    else removeTree(folder)
    throw error
  }
  return describeReverted(store.root, history.topSessionId, folder, recordPath)
}
