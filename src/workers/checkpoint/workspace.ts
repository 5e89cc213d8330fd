import { CHECKPOINT_LIMITS, type WorkspaceGap } from '../../domain/checkpoints.ts'
import { messageOf } from '../../domain/errors.ts'
import { Baseline, type BaselinePlace, retire } from '../../storage/checkpoints/baseline.ts'
import { gitVersion } from '../../storage/checkpoints/git.ts'
import { noteFile } from '../../storage/checkpoints/index-notes.ts'
import { bytesOnDisk } from '../../storage/checkpoints/layout.ts'
import { claimBaseline } from '../../storage/checkpoints/space.ts'
import { isRealFolder } from '../../storage/checkpoints/user-files.ts'
import { scanWorkspace, type WorkspaceScan } from './scan.ts'
import type { Scope, Store } from './scope.ts'

/** The index is shared after each batch, so a first checkpoint that is cut short is not lost. */
const FILES_PER_BATCH = 5000
/** Counting the index costs a process, so it is done only when this many files are new. */
const FILES_WORTH_COUNTING = 1000

/** Why a workspace as a whole has no checkpoint. */
export interface Gap {
  gap: WorkspaceGap
  /** The cause of a failure, in the system's words. */
  detail?: string
}

export interface SavedWorkspace extends Pick<WorkspaceScan, 'areas' | 'omissions'> {
  place: BaselinePlace
  /** An upper bound of what was added to the store. */
  bytes: number
}

/** Brings the baseline up to date with a scan, and returns an upper bound of the bytes that this adds to the store. */
export async function updateBaseline(baseline: Baseline, scan: WorkspaceScan, maxBytes: number): Promise<number | Gap> {
  const { changed, files } = scan
  const newCount = [...files.keys()].filter((path) => !changed.has(path)).length
  const savedCount = newCount > FILES_WORTH_COUNTING ? await baseline.countFiles() : 0
  if (scan.isCut || newCount + savedCount > CHECKPOINT_LIMITS.workspaceFiles) return { gap: 'too-many-files' }

  let bytes = 0
  let unignoredBytes = 0
  for (const { stats, isIgnored } of files.values()) {
    bytes += bytesOnDisk(stats.size)
    unignoredBytes += isIgnored ? 0 : stats.size
  }
  // Ignored files have limits of their own, and must not cost the rest its checkpoint.
  if (unignoredBytes > maxBytes / 2) return { gap: 'too-large' }

  const { notes } = baseline
  notes.folders = scan.folders
  await baseline.remove([...changed.keys()].filter((path) => !files.has(path)))
  const entries = [...files]
  for (let start = 0; start < entries.length; start += FILES_PER_BATCH) {
    const batch = entries.slice(start, start + FILES_PER_BATCH)
    await baseline.add(batch.map(([path]) => path))
    for (const [path, { stats, isIgnored }] of batch) noteFile(notes, path, stats, isIgnored ? stats.size : undefined)
    baseline.share()
  }
  if (files.size === 0) baseline.share()
  return bytes
}

/** Why a workspace can have no checkpoints, as far as that can be told without reading it. */
export async function evidentGap(scope: Scope): Promise<Gap | undefined> {
  if (scope.isTooWide) return { gap: 'home-folder' }
  return (await gitVersion()) ? undefined : { gap: 'no-git' }
}

/** Saves the workspace as it is now, into an index in the work folder `folder`. `signal` ends the wait as `slow`. */
export async function saveWorkspace(
  store: Store,
  scope: Scope,
  folder: string,
  signal?: AbortSignal,
): Promise<SavedWorkspace | Gap> {
  const { workspace } = scope
  if (!isRealFolder(workspace)) return { gap: 'failed', detail: `${workspace} is not a folder` }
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
    if (signal?.aborted) return { gap: 'slow' }
    // The baseline may be what is damaged, and a new one costs only time.
    if (gitDir) retire(gitDir)
    return (await evidentGap(scope)) ?? { gap: 'failed', detail: messageOf(error) }
  }
}
