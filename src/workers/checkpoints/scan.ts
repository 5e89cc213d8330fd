import { accessSync, constants, type Stats } from 'node:fs'
import { dirname } from 'node:path'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import {
  type Baseline,
  type BorrowLimits,
  type Differences,
  emptyNotes,
  type IndexNotes,
  indexStampOf,
  RepositoryReader,
  type Snapshot,
} from '../../storage/checkpoints/git/index.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import { USUAL_INSTALL_NAMES } from '../../storage/checkpoints/tool-folders.ts'
import { exactStatsAt, permissionsOf, statsAt } from '../../storage/checkpoints/user-files.ts'
import { isMissing } from '../../storage/layout.ts'
import { repositoryOf } from '../../storage/repository.ts'
import { callBudget } from './listing.ts'
import type { SaveScope } from './scope.ts'
import { sortUnsaved, type UnsavedFiles } from './unsaved-files.ts'

/** How a workspace differs from its baseline. */
export type WorkspaceScan = Pick<Differences, 'changed' | 'borrowedBytes'> &
  Omit<Snapshot, 'removed'> &
  Omit<UnsavedFiles, 'files' | 'folders'> & { time: { startedAt: number; endedAt: number } }

/** The stats of a file that can be saved or of a folder, or the reason why it cannot be saved. */
function inspect(path: string, scope: SaveScope): Stats | Omission['reason'] | undefined {
  try {
    const stats = exactStatsAt(path)
    if (!stats || stats.isDirectory()) return stats
    if (scope.isSecret(path, stats)) return 'credentials'
    if (stats.isSymbolicLink()) return stats
    if (!stats.isFile()) return 'unreadable'
    if (stats.size > CHECKPOINT_LIMITS.fileBytes) return 'too-large'
    // Git gives up altogether at a file that it cannot open.
    accessSync(path, constants.R_OK)
    return stats
  } catch (error) {
    return isMissing(error) ? undefined : 'unreadable'
  }
}

/** Brings the notes' list of tracked files up to date. After a failure there is none, which means that it is not known. */
async function noteTrackedFiles(notes: IndexNotes, { workspace }: SaveScope, scratch: string): Promise<void> {
  const repository = repositoryOf(workspace)
  const stamp = repository ? indexStampOf(repository) : ''
  if (notes.trackedIgnored?.stamp === stamp) return
  try {
    const reader = repository && stamp ? new RepositoryReader(repository, scratch) : undefined
    notes.trackedIgnored = { stamp, paths: (await reader?.trackedButIgnored(workspace, USUAL_INSTALL_NAMES)) ?? [] }
  } catch {
    notes.trackedIgnored = undefined
  }
}

/** Adds those of `paths` that are folders now. One that cannot be looked at keeps its `earlier` permissions. */
function addFolders(folders: Map<string, number>, paths: Iterable<string>, earlier: Map<string, number>): void {
  for (const path of paths) {
    if (folders.has(path)) continue
    // The parent has become a link, or is gone.
    if (earlier.has(dirname(path)) && !folders.has(dirname(path))) continue
    try {
      const stats = statsAt(path)
      if (stats?.isDirectory()) folders.set(path, permissionsOf(stats))
    } catch {
      const mode = earlier.get(path)
      if (mode !== undefined) folders.set(path, mode)
    }
  }
}

function sortDifferences(
  { changed, unsaved }: Omit<Differences, 'folders'>,
  scope: SaveScope,
  notes: IndexNotes,
  maxBytes: number,
): Omit<WorkspaceScan, 'folders' | 'time'> & Pick<UnsavedFiles, 'folders'> {
  const inspected = new Map([...changed.keys()].map((path) => [path, inspect(path, scope)]))
  // Git does not list a folder that has taken the place of a saved file.
  const replacing = [...inspected].filter(([, found]) => typeof found === 'object' && found.isDirectory())
  const paths = [...unsaved, ...replacing.map(([path]) => ({ path, isFolder: true }))]
  const { files: newFiles, ...sorted } = sortUnsaved(paths, scope, notes, callBudget(maxBytes))
  for (const path of sorted.isCut ? [] : newFiles.keys()) inspected.set(path, inspect(path, scope))

  const files: WorkspaceScan['files'] = new Map()
  for (const [path, found] of inspected) {
    const isIgnored = newFiles.get(path) ?? notes.files.get(path)?.ignoredBytes !== undefined
    if (typeof found === 'string') sorted.omissions.push({ path, reason: found })
    else if (found && !found.isDirectory()) files.set(path, { stats: found, isIgnored })
  }
  return { ...sorted, changed, files }
}

/** `scratch` is a work folder. With `borrowing`, a baseline that holds nothing yet starts from the user's index. */
export async function scanWorkspace(
  baseline: Baseline,
  scope: SaveScope,
  scratch: string,
  maxBytes: number,
  borrowing?: BorrowLimits,
): Promise<WorkspaceScan> {
  const { notes } = baseline
  const startedAt = Date.now()
  const compare = async (): Promise<Differences> =>
    (borrowing && (await baseline.borrow(borrowing))) ?? baseline.changedSince()
  const [, { folders, borrowedBytes, ...differences }] = await Promise.all([
    noteTrackedFiles(notes, scope, scratch),
    compare(),
  ])
  addFolders(folders, notes.folders.keys(), notes.folders)
  const sorted = sortDifferences(differences, scope, notes, maxBytes)
  addFolders(folders, sorted.folders, new Map())
  return { ...sorted, folders, borrowedBytes, time: { startedAt, endedAt: Date.now() } }
}

/** What a checkpoint of the workspace would leave out. It needs no baseline, and so takes a walk through all of it. */
export function leftOutOfWorkspace(scope: SaveScope, maxBytes: number): Omission[] {
  const notes = { ...emptyNotes(scope.workspace), trackedIgnored: { stamp: '', paths: [] } }
  const everything = { changed: new Map(), unsaved: [{ path: scope.workspace, isFolder: true }] }
  const { areas, omissions } = sortDifferences(everything, scope, notes, maxBytes)
  return [...areas, ...omissions]
}
