import type { Stats } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { CHECKPOINT_LIMITS, isScanFresh, SKIP_REASONS, type SkipReason } from '../../domain/checkpoints/saving.ts'
import { messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import {
  Baseline,
  type BaselinePlace,
  claimBaseline,
  dropBorrowed,
  isGitInstalled,
  retire,
} from '../../storage/checkpoints/git/index.ts'
import { bytesOnDisk, createWorkFolder, removeTree, workspaceFolder } from '../../storage/checkpoints/layout.ts'
import { isRealFolder } from '../../storage/checkpoints/user-files.ts'
import { readDocument, writeDocument } from '../../storage/document.ts'
import { scanWorkspace, type WorkspaceScan } from './scan.ts'
import { SaveScope, type Store } from './scope.ts'

/** A save that has taken longer than a scan may be relied on is followed by another, up to this many in all. */
const MAX_SCANS = 3
/** A workspace may take this much of the space for checkpoints. */
const WORKSPACE_SHARE = 0.5

/** Why a workspace as a whole has no checkpoint. */
export interface WorkspaceSkip {
  reason: SkipReason
  /** The cause of a failure, in the system's words. */
  detail?: string
}

/** The workspace as one scan has found it, all of which its baseline now holds. */
export interface SavedWorkspace extends Pick<WorkspaceScan, 'areas' | 'omissions' | 'time'> {
  place: BaselinePlace
  fileCount: number
  /** That of the baseline's index and notes. */
  fingerprint: string
  /** An upper bound of what was added to the store. */
  bytes: number
}

/** Brings the baseline up to date with a scan. */
export async function updateBaseline(
  baseline: Baseline,
  scan: WorkspaceScan,
  maxBytes: number,
): Promise<SavedWorkspace | WorkspaceSkip> {
  const { changed, files, areas, omissions, time } = scan
  const newCount = [...files.keys()].filter((path) => !changed.has(path)).length
  const removed = [...changed.keys()].filter((path) => !files.has(path))
  if (scan.isCut || baseline.fileCount + newCount - removed.length > CHECKPOINT_LIMITS.workspaceFiles)
    return { reason: 'too-many-files' }

  let bytes = 0
  let unignoredBytes = scan.borrowedBytes ?? 0
  for (const { stats, isIgnored } of files.values()) {
    bytes += bytesOnDisk(stats.size)
    unignoredBytes += isIgnored ? 0 : stats.size
  }
  // Ignored files have limits of their own, and must not cost the rest its checkpoint.
  if (unignoredBytes > maxBytes * WORKSPACE_SHARE) return { reason: 'too-large' }

  await baseline.snapshot({ files, removed, folders: scan.folders })
  const { place, fileCount, fingerprint } = baseline
  return { place, areas, omissions, time, fileCount, fingerprint, bytes }
}

/** The person may edit while a long save runs, so it is followed by another, which has little left to do. */
async function bringUpToDate(
  baseline: Baseline,
  store: Store,
  scope: SaveScope,
  folder: string,
): Promise<SavedWorkspace | WorkspaceSkip> {
  const maySave = (path: string, stats: Stats): boolean =>
    stats.size <= CHECKPOINT_LIMITS.fileBytes && !scope.isSecret(path, stats)
  let bytes = 0
  for (let count = 1; ; count++) {
    const scan = await scanWorkspace(baseline, scope, folder, store.maxBytes, {
      maySave,
      maxBytes: store.maxBytes * WORKSPACE_SHARE,
    })
    const saved = await updateBaseline(baseline, scan, store.maxBytes)
    if ('reason' in saved) {
      if (scan.borrowedBytes !== undefined) dropBorrowed(baseline.place.gitDir)
      return saved
    }
    bytes += saved.bytes
    if (isScanFresh(scan.time.endedAt) || count === MAX_SCANS) return { ...saved, bytes }
  }
}

/** Why a workspace can have no checkpoints, as far as that can be told without reading it. */
async function evidentSkip(scope: SaveScope): Promise<WorkspaceSkip | undefined> {
  if (scope.isTooWide) return { reason: 'home-folder' }
  return (await isGitInstalled()) ? undefined : { reason: 'no-git' }
}

async function attempt(
  store: Store,
  scope: SaveScope,
  folder: string,
  recent?: SavedWorkspace,
): Promise<SavedWorkspace | WorkspaceSkip> {
  const { workspace } = scope
  let gitDir: string | undefined
  try {
    gitDir = claimBaseline(store.root, workspace, folder)
    const baseline = Baseline.load({ gitDir, top: workspace, workspace }, folder)
    if (recent && recent.fingerprint === baseline.fingerprint) return { ...recent, bytes: 0 }
    return await bringUpToDate(baseline, store, scope, folder)
  } catch (error) {
    // The baseline may be what is damaged, and a new one costs only time.
    if (gitDir) retire(gitDir)
    return (await evidentSkip(scope)) ?? { reason: 'failed', detail: messageOf(error) }
  }
}

/**
 * Saves the workspace as it is now, into an index in the work folder `folder`. `recent` is a save that may stand in for
 * that, unless another index has been shared since.
 */
export async function saveWorkspace(
  store: Store,
  scope: SaveScope,
  folder: string,
  recent?: SavedWorkspace,
): Promise<SavedWorkspace | WorkspaceSkip> {
  if (!isRealFolder(scope.workspace)) return { reason: 'failed', detail: `${scope.workspace} is not a folder` }
  const first = await attempt(store, scope, folder, recent)
  // A failure retires the baseline, so a second attempt starts from nothing and gets past a damaged one.
  return 'reason' in first && first.reason === 'failed' ? attempt(store, scope, folder) : first
}

const SkipSchema = v.object({ gap: v.picklist(SKIP_REASONS), detail: v.optional(v.string()) })

/** Says why the last attempt failed, for `doctor`, which runs in another process. */
const skipFile = (root: string, workspace: string): string => join(workspaceFolder(root, workspace), 'gap.json')

/** Brings a workspace's baseline up to date ahead of its calls, so that the calls' own captures are quick. */
export async function prepareWorkspace(store: Store, workspace: string): Promise<SavedWorkspace | WorkspaceSkip> {
  const scope = new SaveScope(store, workspace)
  const evident = await evidentSkip(scope)
  if (evident) return evident
  const folder = createWorkFolder(store.root, store.owner)
  const result = await saveWorkspace(store, scope, folder).finally(() => removeTree(folder))
  const path = skipFile(store.root, scope.workspace)
  if (!('reason' in result)) removeTree(path)
  // The disk may be why it failed, and the caller reports the failure in any case.
  else await writeDocument(path, { gap: result.reason, detail: redact(result.detail ?? '') }).catch(() => undefined)
  return result
}

/** Why a workspace has no checkpoints, as far as is known without saving it. */
export async function knownSkip(
  store: Pick<Store, 'root' | 'dshHome' | 'home'>,
  workspace: string,
): Promise<WorkspaceSkip | undefined> {
  const scope = new SaveScope(store, workspace)
  const stored = readDocument(skipFile(store.root, scope.workspace), SkipSchema)
  return (await evidentSkip(scope)) ?? (stored && { reason: stored.gap, detail: stored.detail })
}
