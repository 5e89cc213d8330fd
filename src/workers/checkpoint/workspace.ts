import { accessSync, constants, writeFileSync } from 'node:fs'
import { CHECKPOINT_LIMITS, type WorkspaceGap } from '../../domain/checkpoints.ts'
import { messageOf } from '../../domain/errors.ts'
import {
  Baseline,
  type BaselinePlace,
  currentBaseline,
  type Differences,
  retire,
} from '../../storage/checkpoints/baseline.ts'
import { gitVersion } from '../../storage/checkpoints/git.ts'
import { isIgnoredFolder } from '../../storage/checkpoints/ignore-rules.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import { baselineClaimFile, bytesOnDisk } from '../../storage/checkpoints/space.ts'
import { ancestorsOf, exactStatsAt, isRealFolder } from '../../storage/checkpoints/user-files.ts'
import { repositoryOf } from '../../storage/checkpoints/user-repository.ts'
import { FORMAT, isMissing } from '../../storage/layout.ts'
import { isWithin } from '../../storage/paths.ts'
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

export interface SavedWorkspace {
  omissions: Omission[]
  /** An upper bound of what was added to the store. */
  bytes: number
}

/** The top of the repository around the workspace, unless that ignores the whole workspace, as one of dotfiles may. */
function workTreeOf({ workspace }: Scope, home: string): string {
  const top = repositoryOf(workspace)?.top ?? workspace
  const between = [workspace, ...ancestorsOf(workspace)].filter((folder) => !isWithin(top, folder))
  return isWithin(home, top) || between.some((folder) => isIgnoredFolder(folder, top)) ? workspace : top
}

/** The size of a file that can be saved, the reason why it cannot, or `undefined` when no file is there. */
function inspect(path: string, scope: Scope): number | Omission['reason'] | undefined {
  try {
    const stats = exactStatsAt(path)
    if (!stats || stats.isDirectory()) return undefined
    if (scope.isSecret(path)) return 'credentials'
    if (stats.isSymbolicLink()) return stats.size
    if (!stats.isFile()) return 'unreadable'
    if (stats.size > CHECKPOINT_LIMITS.fileBytes) return 'too-large'
    // Git gives up altogether at a file that it cannot open.
    accessSync(path, constants.R_OK)
    return stats.size
  } catch (error) {
    return isMissing(error) ? undefined : 'unreadable'
  }
}

/** Brings the baseline's index up to date with these differences. */
export async function updateBaseline(
  baseline: Baseline,
  differences: Differences,
  scope: Scope,
  maxBytes: number,
): Promise<SavedWorkspace | Gap> {
  const newCount = [...differences.values()].filter((entry) => !entry).length
  if (newCount > FILES_WORTH_COUNTING && newCount + (await baseline.countFiles()) > CHECKPOINT_LIMITS.workspaceFiles) {
    return { gap: 'too-many-files' }
  }

  const saved: SavedWorkspace = { omissions: [], bytes: 0 }
  const toAdd: string[] = []
  const toRemove: string[] = []
  let contentBytes = 0
  for (const [path, entry] of differences) {
    const found = inspect(path, scope)
    if (typeof found === 'number') {
      toAdd.push(path)
      contentBytes += found
      saved.bytes += bytesOnDisk(found)
      continue
    }
    if (found) saved.omissions.push({ path, reason: found })
    if (entry) toRemove.push(path)
  }
  if (contentBytes > maxBytes / 2) return { gap: 'too-large' }

  await baseline.remove(toRemove)
  for (let start = 0; start < toAdd.length; start += FILES_PER_BATCH) {
    await baseline.add(toAdd.slice(start, start + FILES_PER_BATCH))
    baseline.share()
  }
  if (toAdd.length === 0 && toRemove.length > 0) baseline.share()
  return saved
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
): Promise<(SavedWorkspace & { place: BaselinePlace }) | Gap> {
  const { workspace } = scope
  if (!isRealFolder(workspace)) return { gap: 'failed', detail: `${workspace} is not a folder` }
  let gitDir: string | undefined
  try {
    const top = workTreeOf(scope, store.home)
    gitDir = currentBaseline(store.root, workspace, top)
    writeFileSync(baselineClaimFile(folder), JSON.stringify({ v: FORMAT, gitDir }))
    const place = { gitDir, top, workspace, excluded: scope.privateFoldersInWorkspace }
    const baseline = new Baseline(place, folder, signal)
    baseline.load()
    const saved = await updateBaseline(baseline, await baseline.differences(), scope, store.maxBytes)
    return 'gap' in saved ? saved : { ...saved, place }
  } catch (error) {
    if (signal?.aborted) return { gap: 'slow' }
    // The baseline may be what is damaged, and a new one costs only time.
    if (gitDir) retire(gitDir)
    return (await evidentGap(scope)) ?? { gap: 'failed', detail: messageOf(error) }
  }
}
