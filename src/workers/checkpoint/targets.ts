import { readdirSync, type Stats } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints.ts'
import type { Target } from '../../domain/targets.ts'
import { hasRebuildableName, isRebuildable } from '../../storage/checkpoints/ignore-rules.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import {
  ancestorsOf,
  exactStatsAt,
  isRealFolder,
  locationOf,
  realPathOf,
  statsAt,
} from '../../storage/checkpoints/user-files.ts'
import { RepositoryReader, repositoryOf } from '../../storage/checkpoints/user-repository.ts'
import { isWithin } from '../../storage/paths.ts'
import type { Scope } from './scope.ts'

// Turns the paths that a call names into the files that they stand for.

/** A file or a folder to save whole. */
export interface Root {
  path: string
  role: Target['role']
  /** The user's repository has this file, so no build recreates it, whatever folder it is in. */
  tracked?: boolean
}

export interface Listing {
  files: { path: string; stats: Stats }[]
  omissions: (Omission & { size?: number })[]
  /** The listing stopped at the budget. */
  isCut: boolean
}

/** What is left of one call's limits. */
export interface Budget {
  files: number
  bytes: number
}

/** One call may take a quarter of the space, so that its before and after together leave room for others. */
export function callBudget(maxBytes: number): Budget {
  return { files: CHECKPOINT_LIMITS.callFiles, bytes: Math.min(CHECKPOINT_LIMITS.callBytes, maxBytes / 4) }
}

export const maxFileBytes = ({ role }: Root): number =>
  role === 'edit' ? CHECKPOINT_LIMITS.fileBytes : CHECKPOINT_LIMITS.callBytes

/** The files that a git command would destroy in a folder. `undefined` when they cannot be listed. */
async function reachedFiles(folder: string, reach: Target['reach'], scratch: string): Promise<string[] | undefined> {
  const repository = repositoryOf(folder)
  if (!repository) return undefined
  try {
    const reader = new RepositoryReader(repository, scratch)
    if (reach === 'tracked') return await reader.modified(folder)
    return await (reach === 'unignored' ? reader.untrackedAndNotIgnored(folder) : reader.untracked(folder))
  } catch {
    return undefined
  }
}

export interface Roots {
  /** Those that the call destroys come first, so that they get the budget. */
  roots: Root[]
  /** A target that the call destroys, and whose files are not all known. */
  unknown?: string
  /** Some target is a git command's folder. Its committed files are not roots, and rely on the saved workspace. */
  needsWorkspace: boolean
}

/** A folder named `build` may be ignored and still hold a committed script, whose changes must not go with it. */
async function modifiedInRebuildable(roots: Root[], scratch: string): Promise<Root[]> {
  const mayHoldOne = ({ path, role, tracked }: Root): boolean =>
    role === 'destroy' && !tracked && (hasRebuildableName(path) || isRealFolder(path))
  const paths = new Set(roots.filter(mayHoldOne).map(({ path }) => path))
  const tops = new Set([...paths].flatMap((path) => repositoryOf(path)?.top ?? []))
  const modified = await Promise.all([...tops].map(async (top) => (await reachedFiles(top, 'tracked', scratch)) ?? []))
  return modified
    .flat()
    .filter((file) => hasRebuildableName(file) && [file, ...ancestorsOf(file)].some((path) => paths.has(path)))
    .map((path) => ({ path, role: 'destroy', tracked: true }))
}

/** `scratch` is a work folder. */
export async function rootsOf(targets: Target[], scope: Scope, scratch: string): Promise<Roots> {
  const result: Roots = { roots: [], needsWorkspace: false }
  for (const { path: given, role, reach } of targets) {
    try {
      const path = locationOf(given)
      if (role === 'edit') {
        // A file tool writes through a link, and may delete the link itself.
        result.roots.push({ path: realPathOf(given), role }, { path, role })
      } else if (!isRealFolder(path)) {
        result.roots.push({ path, role })
      } else if (reach) {
        const files = await reachedFiles(path, reach, scratch)
        const overlapsWorkspace = isWithin(scope.workspace, path) || isWithin(path, scope.workspace)
        if (!files || !overlapsWorkspace) result.unknown ??= path
        result.roots = result.roots.concat(
          files?.map((file) => ({ path: file, role, tracked: reach === 'tracked' })) ?? [],
        )
        result.needsWorkspace = true
      } else if (role === 'destroy' || (role === 'overwrite' && !isWithin(scope.workspace, path))) {
        result.roots.push({ path, role })
      }
    } catch {
      // The path cannot even be looked at, as with a loop of links or a closed folder.
      if (role === 'destroy') result.unknown ??= given
    }
  }
  const all = [...(await modifiedInRebuildable(result.roots, scratch)), ...result.roots]
  const destroyedFirst = all.sort((a, b) => Number(b.role === 'destroy') - Number(a.role === 'destroy'))
  const unique = new Map<string, Root>()
  for (const root of destroyedFirst) if (!unique.has(root.path)) unique.set(root.path, root)
  return { ...result, roots: [...unique.values()] }
}

const isInRepository = (path: string): boolean => path.split(sep).includes('.git')

/** A file tool's file is left out even before it exists, so that nobody counts on undoing its creation. */
function absentRootOmission({ path, role }: Root, scope: Scope): Omission['reason'] | undefined {
  if (role !== 'edit') return undefined
  if (isInRepository(path)) return 'repository'
  return scope.isSecret(path) ? 'credentials' : undefined
}

function rootOmission({ path, role, tracked }: Root, stats: Stats, scope: Scope): Omission['reason'] | undefined {
  if (isInRepository(path)) return 'repository'
  if (role === 'edit') return stats.isDirectory() ? 'unreadable' : undefined
  if (tracked || scope.isSecret(path)) return undefined
  return ancestorsOf(path).some((folder) => isRebuildable(folder, scope.workspace)) ? 'rebuildable' : undefined
}

function omissionOf(path: string, stats: Stats, root: Root, scope: Scope): Omission['reason'] | undefined {
  if (basename(path) === '.git') return 'repository'
  if (scope.isPrivate(path)) return 'credentials'
  if (stats.isDirectory()) return isRebuildable(path, scope.workspace) ? 'rebuildable' : undefined
  if (scope.isSecret(path)) return 'credentials'
  if (!stats.isFile() && !stats.isSymbolicLink()) return 'unreadable'
  return stats.size > maxFileBytes(root) ? 'too-large' : undefined
}

/** Lists what is at and below `root`, following no link. It reads no contents and leaves `budget` as it is. */
export function listRoot(root: Root, scope: Scope, budget: Budget): Listing {
  const listing: Listing = { files: [], omissions: [], isCut: false }
  let bytes = 0

  function visit(path: string): void {
    try {
      const isRoot = path === root.path
      const stats = isRoot ? exactStatsAt(path) : statsAt(path)
      if (!stats && isRoot) {
        const reason = absentRootOmission(root, scope)
        if (reason) listing.omissions.push({ path, reason })
        return
      }
      // A name that a folder lists and that cannot be found is not valid Unicode.
      if (!stats) throw new Error(`${path} cannot be found`)
      const reason = (isRoot ? rootOmission(root, stats, scope) : undefined) ?? omissionOf(path, stats, root, scope)
      if (reason) {
        listing.omissions.push({ path, reason, size: stats.isDirectory() ? undefined : stats.size })
      } else if (stats.isDirectory()) {
        for (const name of readdirSync(path)) if (!listing.isCut) visit(join(path, name))
      } else {
        listing.files.push({ path, stats })
        bytes += stats.size
      }
    } catch {
      listing.omissions.push({ path, reason: 'unreadable' })
    }
    listing.isCut = listing.files.length + listing.omissions.length > budget.files || bytes > budget.bytes
  }

  visit(root.path)
  return listing
}
