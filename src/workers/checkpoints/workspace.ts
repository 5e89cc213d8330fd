import { join } from 'node:path'
import * as v from 'valibot'
import { CHECKPOINT_LIMITS, SKIP_REASONS, type SkipReason } from '../../domain/checkpoints/saving.ts'
import { messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import {
  Baseline,
  type BaselinePlace,
  claimBaseline,
  isGitInstalled,
  retire,
} from '../../storage/checkpoints/git/index.ts'
import { bytesOnDisk, createWorkFolder, removeTree, workspaceFolder } from '../../storage/checkpoints/layout.ts'
import { isRealFolder } from '../../storage/checkpoints/user-files.ts'
import { readDocument, writeDocument } from '../../storage/document.ts'
import { scanWorkspace, type WorkspaceScan } from './scan.ts'
import { SaveScope, type Store } from './scope.ts'

/** Counting the index costs a process, so it is done only when this many files are new. */
const FILES_WORTH_COUNTING = 1000

/** Why a workspace as a whole has no checkpoint. */
export interface WorkspaceSkip {
  reason: SkipReason
  /** The cause of a failure, in the system's words. */
  detail?: string
}

interface SavedWorkspace extends Pick<WorkspaceScan, 'areas' | 'omissions'> {
  place: BaselinePlace
  /** An upper bound of what was added to the store. */
  bytes: number
}

/** Brings the baseline up to date with a scan, and returns an upper bound of the bytes that this adds to the store. */
export async function updateBaseline(
  baseline: Baseline,
  scan: WorkspaceScan,
  maxBytes: number,
): Promise<number | WorkspaceSkip> {
  const { changed, files } = scan
  const newCount = [...files.keys()].filter((path) => !changed.has(path)).length
  const savedCount = newCount > FILES_WORTH_COUNTING ? await baseline.countFiles() : 0
  if (scan.isCut || newCount + savedCount > CHECKPOINT_LIMITS.workspaceFiles) return { reason: 'too-many-files' }

  let bytes = 0
  let unignoredBytes = 0
  for (const { stats, isIgnored } of files.values()) {
    bytes += bytesOnDisk(stats.size)
    unignoredBytes += isIgnored ? 0 : stats.size
  }
  // Ignored files have limits of their own, and must not cost the rest its checkpoint.
  if (unignoredBytes > maxBytes / 2) return { reason: 'too-large' }

  const removed = [...changed.keys()].filter((path) => !files.has(path))
  await baseline.snapshot({ files, removed, folders: scan.folders })
  return bytes
}

/** Why a workspace can have no checkpoints, as far as that can be told without reading it. */
async function evidentSkip(scope: SaveScope): Promise<WorkspaceSkip | undefined> {
  if (scope.isTooWide) return { reason: 'home-folder' }
  return (await isGitInstalled()) ? undefined : { reason: 'no-git' }
}

/** Saves the workspace as it is now, into an index in the work folder `folder`. `signal` ends the wait as `slow`. */
export async function saveWorkspace(
  store: Store,
  scope: SaveScope,
  folder: string,
  signal?: AbortSignal,
): Promise<SavedWorkspace | WorkspaceSkip> {
  const { workspace } = scope
  if (!isRealFolder(workspace)) return { reason: 'failed', detail: `${workspace} is not a folder` }
  let gitDir: string | undefined
  try {
    gitDir = claimBaseline(store.root, workspace, folder)
    const place = { gitDir, top: workspace, workspace, excluded: scope.privateFoldersInWorkspace }
    const baseline = new Baseline(place, folder, signal)
    baseline.load()
    const scan = await scanWorkspace(baseline, scope, folder, store.maxBytes)
    const bytes = await updateBaseline(baseline, scan, store.maxBytes)
    return typeof bytes === 'number' ? { place, bytes, areas: scan.areas, omissions: scan.omissions } : bytes
  } catch (error) {
    if (signal?.aborted) return { reason: 'slow' }
    // The baseline may be what is damaged, and a new one costs only time.
    if (gitDir) retire(gitDir)
    return (await evidentSkip(scope)) ?? { reason: 'failed', detail: messageOf(error) }
  }
}

type Prepared = WorkspaceSkip | { bytes: number }

const SkipSchema = v.object({ gap: v.picklist(SKIP_REASONS), detail: v.optional(v.string()) })

/** Says why the last attempt failed, for `doctor`, which runs in another process. */
const skipFile = (root: string, workspace: string): string => join(workspaceFolder(root, workspace), 'gap.json')

async function attempt(store: Store, scope: SaveScope): Promise<Prepared> {
  const folder = createWorkFolder(store.root, store.owner)
  try {
    const saved = await saveWorkspace(store, scope, folder)
    return 'reason' in saved ? saved : { bytes: saved.bytes }
  } finally {
    removeTree(folder)
  }
}

/** Brings a workspace's baseline up to date however long that takes, so that the calls' own captures are quick. */
export async function prepareWorkspace(store: Store, workspace: string): Promise<Prepared> {
  const scope = new SaveScope(store, workspace)
  const evident = await evidentSkip(scope)
  if (evident) return evident
  const first = await attempt(store, scope)
  // A failure retires the baseline, so a second attempt starts from nothing and gets past a damaged one.
  const result = 'reason' in first && first.reason === 'failed' ? await attempt(store, scope) : first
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
