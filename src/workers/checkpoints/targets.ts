import { basename } from 'node:path'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { isHarmful, type Target, TARGET_ROLES } from '../../domain/checkpoints/targets.ts'
import { HistoryReader, isGitInstalled, readRefs, RepositoryReader } from '../../storage/checkpoints/git/index.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import {
  ancestorsOf,
  isAtOrBelow,
  isCoveredBy,
  isRealFolder,
  locationOf,
  readUserFile,
  realPathOf,
  statsAt,
} from '../../storage/checkpoints/user-files.ts'
import { repositoryOf } from '../../storage/repository.ts'
import { listRoot, type Root } from './listing.ts'
import type { SaveScope } from './scope.ts'

// Turns the paths that a call names into the files and folders to save.

/** No more than this is read to find the files that hold a text. */
const SEARCH_BUDGET = { files: CHECKPOINT_LIMITS.workspaceFiles, bytes: 5 * CHECKPOINT_LIMITS.callBytes }

export interface TargetContext {
  scope: SaveScope
  /** A folder for temporary files. */
  scratch: string
  /** What the workspace's checkpoint leaves out. Absent when there is no such checkpoint. */
  leftOut?: () => Omission[]
}

export interface Roots {
  /** The gravest come first, so that they get the budget. */
  roots: Root[]
  /** A target that the call harms, and whose files are not all known. */
  unknown?: string
  /** Some target is a git command's folder. Its committed files are not roots, and rely on the saved workspace. */
  needsWorkspace: boolean
}

/** The files that a git command would destroy in a folder. It throws when they cannot be listed. */
async function reachedFiles(
  folder: string,
  { reach, spared }: Target,
  { scope, scratch }: TargetContext,
): Promise<string[]> {
  const repository = repositoryOf(folder)
  const overlapsWorkspace = isAtOrBelow(scope.workspace, folder) || isAtOrBelow(folder, scope.workspace)
  if (!repository || !overlapsWorkspace) throw new Error(`${folder} is in no repository of the workspace`)
  const reader = new RepositoryReader(repository, scratch)
  if (reach === 'tracked') return reader.modified(folder)
  if (reach === 'uncommitted')
    return [...(await reader.modified(folder)), ...(await reader.untrackedAndNotIgnored(folder))]
  const sparesIgnored =
    reach === 'unignored' || (reach === 'unignored-when-reset' && (await reader.areIgnoreRulesCommitted()))
  return sparesIgnored ? reader.untrackedAndNotIgnored(folder, spared) : reader.untracked(folder, spared)
}

/** The parts of a folder that need saving although the call may change only some of its files. */
function unsavedPartsOf(folder: string, { role }: Target, { scope, leftOut }: TargetContext): string[] {
  if (leftOut && isAtOrBelow(folder, scope.workspace)) {
    const relevant = leftOut().filter(({ reason }) => reason !== 'rebuildable')
    if (relevant.some(({ path }) => isAtOrBelow(folder, path))) return [folder]
    return relevant.map(({ path }) => path).filter((path) => isAtOrBelow(path, folder))
  }
  // Copying a whole workspace, or more, is worth it only to avoid a question.
  return isHarmful(role) || !isAtOrBelow(scope.workspace, folder) ? [folder] : []
}

/** The single files of these names that the workspace's checkpoint leaves out. */
function leftOutNamed(names: string[], { leftOut }: TargetContext): string[] {
  const wanted = new Set(names.map((name) => name.toLowerCase()))
  const paths = leftOut?.().map(({ path }) => path) ?? []
  return paths.filter((path) => wanted.has(basename(path).toLowerCase()) && !isRealFolder(path))
}

function mayContain(path: string, text: string): boolean {
  const file = readUserFile(path, CHECKPOINT_LIMITS.callBytes)
  if (typeof file === 'string') return true
  return file?.bytes.toString().toLowerCase().includes(text.toLowerCase()) ?? false
}

/** The files at or below `root` that hold `text`. It throws when there are too many to tell. */
function filesContaining(root: Root, text: string, scope: SaveScope): Root[] {
  const { files, omissions, isCut } = listRoot(root, scope, SEARCH_BUDGET)
  if (isCut) throw new Error(`${root.path} is too large to search`)
  const unsaved = omissions.filter(({ isLoss }) => isLoss)
  return [...files, ...unsaved].filter(({ path }) => mayContain(path, text)).map(({ path }) => ({ ...root, path }))
}

/** What git replaces to make room for a new file: whatever is at its path, or a file or a link where a folder must be. */
function obstructionOf(path: string): string[] {
  const nearest = [path, ...ancestorsOf(path)].find((place) => statsAt(place))
  return nearest === undefined || (nearest !== path && isRealFolder(nearest)) ? [] : [nearest]
}

/** The files among `paths` that the workspace's checkpoint does not cover. */
function unwatchedAmong(paths: string[], { scope, leftOut }: TargetContext): string[] {
  const unsaved = new Set(paths.length > 0 ? leftOut?.().map(({ path }) => path) : [])
  return paths.filter((path) => !isAtOrBelow(path, scope.workspace) || isCoveredBy(unsaved, path))
}

/** What checking out a commit replaces. Where there is no repository or no git, nothing is checked out. */
async function pathsInTheWay(top: string, revision: string, target: Target, context: TargetContext): Promise<string[]> {
  const { scratch } = context
  const repository = repositoryOf(top)
  if (!repository || !(await isGitInstalled())) return []
  const refs = await readRefs(repository, scratch, true)
  const commit = await new HistoryReader(repository, scratch).resolve(revision, refs)
  if (commit === undefined) return target.isForced ? unsavedPartsOf(top, target, context) : []
  const reader = new RepositoryReader(repository, scratch)
  // A forced checkout runs unasked only because it can be undone, so even its committed files must all come back.
  const unwatched = target.isForced ? unwatchedAmong(await reader.changedBy(commit), context) : []
  return [...(await reader.addedBy(commit)).flatMap(obstructionOf), ...unwatched]
}

async function rootsOfTarget(target: Target, context: TargetContext): Promise<Root[]> {
  const { role, reach, containing, revision, names } = target
  if (names) return leftOutNamed(names, context).map((one) => ({ path: one, role }))
  const path = locationOf(target.path)
  // A file tool writes through a link, and may delete the link itself.
  if (role === 'edit') return [realPathOf(target.path), path].map((one) => ({ path: one, role }))
  if (revision !== undefined)
    return (await pathsInTheWay(path, revision, target, context)).map((one) => ({ path: one, role }))
  const isFolder = isRealFolder(path)
  if (isFolder && reach) {
    return (await reachedFiles(path, target, context)).map((file) => ({
      path: file,
      role,
      tracked: reach === 'tracked',
    }))
  }
  if (isFolder && role === 'write') return []
  const paths = isFolder && role !== 'destroy' ? unsavedPartsOf(path, target, context) : [path]
  const roots = paths.map((one) => ({ path: one, role }))
  return containing === undefined ? roots : roots.flatMap((root) => filesContaining(root, containing, context.scope))
}

export async function rootsOf(targets: Target[], context: TargetContext): Promise<Roots> {
  const result: Roots = { roots: [], needsWorkspace: false }
  const unique = new Map<string, Root>()
  const rank = ({ role }: Target): number => TARGET_ROLES.indexOf(role)
  for (const target of targets.toSorted((a, b) => rank(a) - rank(b))) {
    try {
      for (const root of await rootsOfTarget(target, context)) if (!unique.has(root.path)) unique.set(root.path, root)
      result.needsWorkspace ||= target.reach !== undefined && isRealFolder(locationOf(target.path))
    } catch {
      // Git has failed, or the path cannot even be looked at, as with a loop of links or a closed folder.
      if (isHarmful(target.role)) result.unknown ??= target.path
    }
  }
  return { ...result, roots: [...unique.values()] }
}
