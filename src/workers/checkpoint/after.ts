import { renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints.ts'
import { messageOf } from '../../domain/errors.ts'
import { Baseline, type Differences, retire } from '../../storage/checkpoints/baseline.ts'
import { anyOf, bundleContents, type Contents, writeBundle } from '../../storage/checkpoints/bundle.ts'
import { historyFolder, removeTree, workIdOf } from '../../storage/checkpoints/layout.ts'
import {
  bundlePathOf,
  type Call,
  type ChangeRecord,
  nextRecordPath,
  RecordSchema,
  subagentFile,
  type Transition,
} from '../../storage/checkpoints/records.ts'
import { bytesOnDisk } from '../../storage/checkpoints/space.ts'
import { ancestorsOf, createdAt, isRealFolder, statsAt } from '../../storage/checkpoints/user-files.ts'
import { describeHead } from '../../storage/checkpoints/user-repository.ts'
import { readDocument, writeDocument } from '../../storage/document.ts'
import { isWithin } from '../../storage/paths.ts'
import { beforeBundle, type CaptureState, CaptureStateSchema, stampAt, stateFile } from './capture-state.ts'
import { type Candidate, Comparison } from './comparison.ts'
import { Scope, type Store } from './scope.ts'
import { callBudget, listRoot, maxFileBytes } from './targets.ts'
import { updateBaseline } from './workspace.ts'

/** More changes than this are added to the baseline in the background, where no call has to wait for them. */
const QUICK_UPDATE_FILES = 1000

export interface AfterRequest {
  folder: string
  call: Call
  failed?: boolean
  ended?: ChangeRecord['ended']
  /** The records that were written while the call ran, oldest first. */
  overlapping: string[]
}

export interface After {
  /** Absent when there was nothing to record. */
  recordPath?: string
  /** An upper bound of what was added to the store. */
  bytes: number
  /** The baseline needs more work than a call should wait for. */
  isBaselineBehind: boolean
  /** Why the baseline could not be read. */
  damage?: string
}

/** The candidates among the named paths, and every path for which the baseline need not be asked. */
function namedCandidates(
  state: CaptureState,
  scope: Scope,
  store: Store,
  comparison: Comparison,
): { candidates: Candidate[]; settled: Set<string> } {
  const candidates: Candidate[] = []
  const settled = new Set(state.files.map(({ path }) => path))
  for (const { path, version, stamp } of state.files) {
    if (stampAt(path) !== stamp) candidates.push({ path, before: version, maxNewBytes: 0 })
  }

  const omitted = new Set<string>()
  for (const { path, reason, stamp } of state.omissions.filter((omission) => !settled.has(omission.path))) {
    omitted.add(path)
    if (reason === 'over-limit' || stampAt(path) !== stamp) comparison.leftOut.set(path, reason)
  }

  const isNew = (path: string): boolean => !settled.has(path) && !omitted.has(path)
  for (const root of state.roots) {
    const listing = listRoot(root, scope, callBudget(store.maxBytes))
    if (listing.isCut) comparison.leftOut.set(root.path, 'over-limit')
    for (const { path, reason } of listing.omissions) if (isNew(path)) comparison.leftOut.set(path, reason)
    for (const { path } of listing.files) {
      if (!isNew(path) || ancestorsOf(path).some((folder) => omitted.has(folder))) continue
      settled.add(path)
      candidates.push({ path, before: null, maxNewBytes: maxFileBytes(root) })
    }
  }
  return { candidates, settled }
}

function workspaceCandidates(differences: Differences, state: CaptureState, settled: Set<string>): Candidate[] {
  const omitted = new Set(state.omissions.map(({ path }) => path))
  return [...differences]
    .filter(([path, entry]) => !settled.has(path) && (entry !== undefined || !omitted.has(path)))
    .map(([path, entry]) => ({ path, before: entry ?? null, maxNewBytes: CHECKPOINT_LIMITS.fileBytes }))
}

/** The files that another call made while this one ran, and that are gone again. Neither checkpoint of this call has them. */
function shortLivedCandidates(others: Map<string, Transition[]>, seen: Candidate[], workspace: string): Candidate[] {
  const known = new Set(seen.map(({ path }) => path))
  return [...others]
    .filter(
      ([path, [first]]) => first?.before === null && !known.has(path) && isWithin(path, workspace) && !statsAt(path),
    )
    .map(([path]) => ({ path, before: null, maxNewBytes: 0 }))
}

function transitionsIn(recordPaths: string[]): Map<string, Transition[]> {
  return Map.groupBy(
    recordPaths.flatMap((path): Transition[] => readDocument(path, RecordSchema)?.files ?? []),
    ({ path }) => path,
  )
}

/** Completes the bundle with the earlier contents. A file whose earlier contents are lost is left out. */
async function addEarlierContents(comparison: Comparison, saved: Contents, baseline?: Baseline): Promise<Transition[]> {
  const unsaved = comparison.addEarlierContents(comparison.files, saved)
  const byId = Map.groupBy(unsaved, ({ before }) => before?.id ?? '')
  await baseline?.readContents([...byId.keys()], (id, bytes) => {
    comparison.addEarlierContents(byId.get(id) ?? [], () => bytes)
    byId.delete(id)
  })
  const lost = new Set([...byId.values()].flat())
  for (const { path } of lost) comparison.leftOut.set(path, 'damaged')
  return comparison.files.filter((file) => !lost.has(file)).sort((a, b) => (a.path < b.path ? -1 : 1))
}

function changedFolders(files: Transition[], startedAt: number): ChangeRecord['folders'] {
  const foldersOf = (some: Transition[]): string[] => [...new Set(some.flatMap(({ path }) => ancestorsOf(path)))]
  const isNew = (folder: string): boolean => {
    const stats = statsAt(folder)
    return stats !== undefined && createdAt(stats) >= startedAt
  }
  return {
    created: foldersOf(files.filter(({ before }) => !before)).filter(isNew),
    removed: foldersOf(files.filter(({ after }) => !after)).filter((folder) => !isRealFolder(folder)),
  }
}

/** A row for a file tool always gets a record, so that the panel can say why it has no diff. */
function attemptOf(state: CaptureState, { call, failed = false }: AfterRequest): ChangeRecord['attempt'] {
  const path = state.roots.find(({ role }) => role === 'edit')?.path
  if (!call.row || path === undefined) return undefined
  const before = state.files[0]?.version.size ?? state.omissions[0]?.size ?? null
  return { path, failed, sizes: { before, after: stampAt(path) ? (statsAt(path)?.size ?? null) : null } }
}

function isWorthKeeping({ files, leftOut, attempt, workspaceGap }: ChangeRecord): boolean {
  // A lasting gap is in the status. To record it for every call would bury the real changes.
  const wasUnwatched = workspaceGap === 'slow' || workspaceGap === 'failed'
  return files.length > 0 || leftOut.length > 0 || attempt !== undefined || wasUnwatched
}

async function saveRecord(root: string, record: ChangeRecord, folder: string): Promise<string> {
  const { sessionId, topSessionId } = record.call
  if (sessionId !== topSessionId) await writeDocument(subagentFile(historyFolder(root, sessionId)), { topSessionId })
  const path = nextRecordPath(historyFolder(root, topSessionId), workIdOf(folder))
  if (record.files.length > 0) renameSync(afterBundle(folder), bundlePathOf(path))
  try {
    await writeDocument(path, record)
  } catch (error) {
    removeTree(bundlePathOf(path))
    throw error
  }
  return path
}

const afterBundle = (folder: string): string => join(folder, 'after.bundle')

/** Records what a call changed, and removes its work folder. After a failure the folder is as it was. */
export async function captureAfter(store: Store, request: AfterRequest): Promise<After> {
  const { folder, call, overlapping } = request
  const state = readDocument(stateFile(folder), CaptureStateSchema)
  if (!state) throw new Error(`${stateFile(folder)} is missing or damaged`)
  const startedAt = statSync(stateFile(folder)).mtimeMs
  const scope = new Scope(store, state.workspace)
  const baseline = state.baseline && new Baseline(state.baseline, folder)
  const result: After = { bytes: 0, isBaselineBehind: false }

  let differences: Differences = new Map()
  let { workspaceGap } = state
  try {
    differences = (await baseline?.differences()) ?? differences
  } catch (error) {
    workspaceGap = 'failed'
    result.damage = messageOf(error)
  }

  const { files, leftOut } = await writeBundle(afterBundle(folder), async (add) => {
    const others = transitionsIn(overlapping)
    const comparison = new Comparison({ scope, budget: callBudget(store.maxBytes), startedAt, others, add })
    const { candidates, settled } = namedCandidates(state, scope, store, comparison)
    const seen = [...candidates, ...workspaceCandidates(differences, state, settled)]
    comparison.compare([...seen, ...shortLivedCandidates(others, seen, state.workspace)])
    const saved = anyOf([beforeBundle(folder), ...overlapping.map(bundlePathOf)].map(bundleContents))
    const files = await addEarlierContents(comparison, saved, baseline)
    return { files, leftOut: [...comparison.leftOut].map(([path, reason]) => ({ path, reason })) }
  })
  if (leftOut.some(({ reason }) => reason === 'damaged')) result.damage = 'the saved contents of some files are gone'

  const head = state.head === undefined ? undefined : describeHead(state.workspace)
  const record: ChangeRecord = {
    type: 'change',
    id: call.row?.id ?? workIdOf(folder),
    call,
    workspace: state.workspace,
    files,
    leftOut,
    folders: changedFolders(files, startedAt),
    workspaceGap,
    headMoved: head === state.head ? undefined : { from: state.head ?? '', to: head ?? '' },
    ended: request.ended,
    attempt: files.length === 0 ? attemptOf(state, request) : undefined,
  }
  if (isWorthKeeping(record)) {
    const bundleBytes = bytesOnDisk(statSync(afterBundle(folder)).size)
    result.recordPath = await saveRecord(store.root, record, folder)
    result.bytes = bundleBytes + bytesOnDisk(JSON.stringify(record).length)
  }

  // The change is safe by now. What follows only saves the next call some work, and that call would notice a failure.
  try {
    result.isBaselineBehind = result.damage !== undefined || differences.size > QUICK_UPDATE_FILES
    if (baseline && result.damage) retire(baseline.place.gitDir)
    if (baseline && !result.isBaselineBehind) {
      const updated = await updateBaseline(baseline, differences, scope, store.maxBytes)
      result.bytes += 'bytes' in updated ? updated.bytes : 0
    }
  } catch {
    result.isBaselineBehind = true
  }
  removeTree(folder)
  return result
}
