import { renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, unlessThrown } from '../../domain/errors.ts'
import { bundleContents, type ContentLookup, firstFoundIn, writeBundle } from '../../storage/checkpoints/bundle.ts'
import { Baseline, retire } from '../../storage/checkpoints/git/index.ts'
import {
  bulkPathOf,
  bundlePathOf,
  bundlePathsOf,
  bytesOnDisk,
  historyFolder,
  nextRecordPath,
  removeTree,
  sizeOf,
  subagentFile,
  workIdOf,
} from '../../storage/checkpoints/layout.ts'
import {
  type ChangeRecord,
  partsOf,
  type RecordedCall,
  type RecordedFile,
  RecordSchema,
  type Transition,
} from '../../storage/checkpoints/records.ts'
import { readDocument, writeDocument } from '../../storage/document.ts'
import { findCandidates } from './candidates.ts'
import {
  beforeBundle,
  type CaptureState,
  CaptureStateSchema,
  type Observation,
  stateFile,
  watchedFile,
} from './capture-state.ts'
import { FileComparison } from './comparison.ts'
import { ignoreMarksOf, uncertaintyMarksOf } from './file-marks.ts'
import { findFolderChanges } from './folder-changes.ts'
import { findRepositoryChanges } from './repositories/changes.ts'
import { withRepositoryMarks } from './repositories/marks.ts'
import { scanWorkspace } from './scan.ts'
import { SaveScope, type Store } from './scope.ts'
import { findUnsavedChanges } from './unsaved-changes.ts'
import { type SavedWorkspace, updateBaseline } from './workspace.ts'

/** More changes than this are added to the baseline in the background, where no call has to wait for them. */
const QUICK_UPDATE_FILES = 1000

export interface AfterRequest {
  folder: string
  call: RecordedCall
  failed?: boolean
  ended?: ChangeRecord['ended']
  /** When the call's host last gave a sign of life, if the capture is finished long after that. */
  aliveAt?: number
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
  /** The workspace as the call has left it, if the baseline is up to date with that. */
  saved?: SavedWorkspace
  /** Why the baseline could not be read. */
  damage?: string
}

const afterBundle = (folder: string): string => join(folder, 'after.bundle')
const afterBulk = (folder: string): string => join(folder, 'after.bulk')

/** Completes the bundle with the earlier contents. A file whose earlier contents are lost is left out. */
async function addEarlierContents(
  comparison: FileComparison,
  saved: ContentLookup,
  baseline?: Baseline,
): Promise<RecordedFile[]> {
  const unsaved = comparison.addEarlierContents(comparison.files, saved)
  const byId = Map.groupBy(unsaved, ({ before }) => before?.id ?? '')
  await baseline?.read([...byId.keys()], (id, bytes) => {
    comparison.addEarlierContents(byId.get(id) ?? [], () => bytes)
    byId.delete(id)
  })
  comparison.addEditedMoves()
  const lost = new Set([...byId.values()].flat())
  for (const { path } of lost) comparison.leftOut.set(path, 'damaged')
  return comparison.files.filter((file) => !lost.has(file))
}

/** Finds what the call changed, and writes the contents that an undo needs into the two bundles. */
async function findChanges(
  seen: Observation,
  request: AfterRequest,
): Promise<Pick<ChangeRecord, 'files' | 'repositories' | 'leftOut' | 'folders'>> {
  const { state, scope, others, baseline, scan } = seen
  const { folder, overlapping } = request
  const tracked = new Set(baseline?.notes.trackedIgnored?.paths)
  const found = findCandidates(seen)
  const { files, comparison, inGit } = await writeBundle(afterBundle(folder), (addOrdinary) =>
    writeBundle(afterBulk(folder), async (addBulk) => {
      const add = (bytes: Buffer, { bulk }: RecordedFile): void => (bulk ? addBulk : addOrdinary)(bytes)
      const comparison = new FileComparison({ ...seen, tracked, add })
      comparison.compare([...found.candidates.values()])
      const saved = firstFoundIn([beforeBundle(folder), ...overlapping.flatMap(bundlePathsOf)].map(bundleContents))
      return {
        comparison,
        files: await addEarlierContents(comparison, saved, baseline),
        inGit: await findRepositoryChanges({ ...seen, folder, saved, add: addOrdinary }),
      }
    }),
  )

  const unsaved = findUnsavedChanges({ ...seen, compared: new Set([...found.candidates.keys(), ...others.keys()]) })
  const ofFolders = findFolderChanges({
    ...seen,
    before: new Map([...(scan && baseline ? baseline.notes.folders : []), ...state.folders]),
    after: new Map([...(scan?.folders ?? []), ...found.folders]),
    files,
  })
  const withoutContents = [...unsaved.modes, ...ofFolders.transitions]
  const conditions = { inBackground: request.ended === 'background', aliveAt: request.aliveAt }
  const uncertaintyOf = uncertaintyMarksOf(state, conditions)
  const omissions = [...found.leftOut, ...unsaved.leftOut, ...ofFolders.leftOut, ...inGit.leftOut]
  const leftOut = new Map([...omissions.map(({ path, reason }) => [path, reason] as const), ...comparison.leftOut])
  const changes = {
    files: [...files, ...withoutContents.map((one) => ({ ...one, ...ignoreMarksOf(one.path, scope, tracked) }))]
      .map((file) => ({ ...file, ...uncertaintyOf(file) }))
      .sort((a, b) => Number(a.ignored ?? false) - Number(b.ignored ?? false) || (a.path < b.path ? -1 : 1)),
    repositories: inGit.repositories,
    leftOut: [...leftOut].map(([path, reason]) => ({ path, reason })),
  }
  return { ...withRepositoryMarks(changes, seen, conditions), folders: ofFolders.folders }
}

/** A row for a file tool always gets a record, so that the panel can say why it has no diff. */
function attemptOf(state: CaptureState, { call, failed = false }: AfterRequest): ChangeRecord['attempt'] {
  const path = state.roots.find(({ role }) => role === 'edit')?.path
  if (!call.row || path === undefined) return undefined
  const before = state.files[0]?.version.size ?? state.omissions[0]?.size ?? null
  return { path, failed, sizes: { before, after: watchedFile(path).size ?? null } }
}

function isWorthKeeping(record: ChangeRecord): boolean {
  const { leftOut, attempt, workspaceGap } = record
  // A lasting gap is in the status. To record it for every call would bury the real changes.
  const wasUnwatched = workspaceGap === 'slow' || workspaceGap === 'failed'
  return partsOf(record).length > 0 || leftOut.length > 0 || attempt !== undefined || wasUnwatched
}

async function saveRecord(root: string, record: ChangeRecord, folder: string): Promise<string> {
  const { sessionId, topSessionId } = record.call
  if (sessionId !== topSessionId) await writeDocument(subagentFile(historyFolder(root, sessionId)), { topSessionId })
  const path = nextRecordPath(historyFolder(root, topSessionId), workIdOf(folder))
  try {
    if (partsOf(record).length > 0) renameSync(afterBundle(folder), bundlePathOf(path))
    if (record.files.some(({ bulk }) => bulk)) renameSync(afterBulk(folder), bulkPathOf(path))
    await writeDocument(path, record)
  } catch (error) {
    bundlePathsOf(path).forEach(removeTree)
    throw error
  }
  return path
}

async function recordChanges(
  root: string,
  seen: Observation,
  request: AfterRequest,
  workspaceGap: ChangeRecord['workspaceGap'],
): Promise<Pick<After, 'recordPath' | 'bytes' | 'damage'>> {
  const { folder, call } = request
  const changes = await findChanges(seen, request)
  const isDamaged = changes.leftOut.some(({ reason }) => reason === 'damaged')
  const damage = isDamaged ? 'the saved contents of some files are gone' : undefined
  const record: ChangeRecord = {
    type: 'change',
    id: call.row?.id ?? workIdOf(folder),
    call,
    workspace: seen.state.workspace,
    ...changes,
    workspaceGap,
    ended: request.ended,
    attempt: changes.files.length === 0 ? attemptOf(seen.state, request) : undefined,
  }
  if (!isWorthKeeping(record)) return { bytes: 0, damage }
  const bytes = sizeOf(afterBundle(folder)) + sizeOf(afterBulk(folder)) + bytesOnDisk(JSON.stringify(record).length)
  return { recordPath: await saveRecord(root, record, folder), bytes, damage }
}

/** This only saves the next call some work. It changes a copy, so that a record which fails can be tried again. */
async function updateForNextCall(
  { baseline, scan, maxBytes }: Observation,
  folder: string,
): Promise<SavedWorkspace | undefined> {
  if (!baseline || !scan || scan.files.size > QUICK_UPDATE_FILES) return undefined
  const saved = await updateBaseline(baseline.copyInto(join(folder, 'next')), scan, maxBytes)
  return 'reason' in saved ? undefined : saved
}

/** Records what a call changed, and removes its work folder. After a failure the folder is as it was. */
export async function captureAfter(store: Store, request: AfterRequest): Promise<After> {
  const { folder } = request
  const state = readDocument(stateFile(folder), CaptureStateSchema)
  if (!state) throw new Error(`${stateFile(folder)} is missing or damaged`)
  const { maxBytes } = store
  const scope = new SaveScope(store, state.workspace)
  const startedAt = statSync(stateFile(folder)).mtimeMs
  const overlapping = request.overlapping.flatMap((path) => readDocument(path, RecordSchema) ?? [])
  const others = Map.groupBy(
    overlapping.flatMap(({ files }): Transition[] => files),
    ({ path }) => path,
  )
  const otherMoves = overlapping.flatMap(({ repositories }) => repositories.map(({ move }) => move))
  const seen: Observation = { state, scope, maxBytes, startedAt, others, otherMoves }

  let { workspaceGap } = state
  let damage: string | undefined
  try {
    seen.baseline = state.baseline && new Baseline(state.baseline, folder)
    seen.scan = seen.baseline && (await scanWorkspace(seen.baseline, scope, folder, maxBytes))
    if (seen.scan?.isCut) workspaceGap = 'too-many-files'
  } catch (error) {
    workspaceGap = 'failed'
    damage = messageOf(error)
  }
  // The baseline moves on while the change is recorded, since a call that follows at once waits for both.
  const updating = updateForNextCall(seen, folder).catch(() => undefined)
  const recorded = await recordChanges(store.root, seen, request, workspaceGap).finally(() => updating)
  damage = recorded.damage ?? damage
  if (damage) unlessThrown(() => state.baseline && retire(state.baseline.gitDir))
  const saved = damage ? undefined : await updating
  removeTree(folder)
  return {
    recordPath: recorded.recordPath,
    bytes: recorded.bytes + (saved?.bytes ?? 0),
    isBaselineBehind: state.baseline !== undefined && !saved,
    saved,
    damage,
  }
}
