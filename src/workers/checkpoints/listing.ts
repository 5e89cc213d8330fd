import { accessSync, constants, readdirSync, type Stats } from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { CHECKPOINT_LIMITS, isRemadeByTool } from '../../domain/checkpoints/saving.ts'
import { isHarmful, type Target } from '../../domain/checkpoints/targets.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import { cameWithPackage, hasBuildMarker } from '../../storage/checkpoints/tool-folders.ts'
import {
  exactStatsAt,
  isUndecodable,
  permissionsOf,
  readableEntriesOf,
  statsAt,
} from '../../storage/checkpoints/user-files.ts'
import type { SaveScope, ToolFolder } from './scope.ts'

// Lists what is at and below a path that a call names, and what of it cannot be saved.

/** A tool's folder with more entries than this is not searched to its end, and its deletion asks. */
const SEARCHED_ENTRIES = 1_000_000

/** A file or a folder to save whole. */
export interface Root {
  path: string
  role: Target['role']
  /** The user's repository has this file, so no tool restores it, whatever folder it is in. */
  tracked?: boolean
  /** Build output with a build tool's marker in it is left out, since it does not fit into the call's limit. */
  withoutMarkedOutput?: boolean
}

export interface ListedOmission extends Omission {
  /** Present for a file. */
  size?: number
  /** The call destroys what is there, and nothing will bring it back. */
  isLoss: boolean
}

export interface Listing {
  files: { path: string; stats: Stats }[]
  folders: [path: string, mode: number][]
  omissions: ListedOmission[]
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

const isInRepository = (path: string): boolean => path.split(sep).includes('.git')

/** A file tool's file is left out even before it exists, so that nobody counts on undoing its creation. */
function whyNotSavedIfAbsent({ path, role }: Root, scope: SaveScope): Omission['reason'] | undefined {
  if (role !== 'edit') return undefined
  if (isInRepository(path)) return 'repository'
  return scope.isSecret(path) ? 'credentials' : undefined
}

/** The tool's folder for whose sake this path is not saved. A single file is saved unless it is being deleted. */
function unsavedFolderAround(path: string, stats: Stats, root: Root, scope: SaveScope): ToolFolder | undefined {
  if (root.tracked || (root.role !== 'destroy' && !stats.isDirectory())) return undefined
  const tool = scope.toolFolderAt(stats.isDirectory() ? path : dirname(path))
  return tool?.reason === 'rebuildable' || (tool && root.withoutMarkedOutput && hasBuildMarker(tool.path))
    ? tool
    : undefined
}

function whyNotSaved(path: string, stats: Stats, root: Root, scope: SaveScope): Omission['reason'] | undefined {
  // A `.git` file only points at a repository that is kept elsewhere, so it is saved with the folder that holds it.
  if (path === root.path ? isInRepository(path) : basename(path) === '.git' && stats.isDirectory()) return 'repository'
  if (scope.isPrivate(path)) return 'credentials'
  if (stats.isDirectory() && root.role === 'edit') return 'unreadable'
  const tool = unsavedFolderAround(path, stats, root, scope)
  if (stats.isDirectory()) return tool?.reason
  if (scope.isSecret(path, stats) && !(tool && cameWithPackage(path, tool.path))) return 'credentials'
  if (tool || stats.isSymbolicLink()) return tool?.reason
  if (!stats.isFile()) return 'unreadable'
  if (stats.size > maxFileBytes(root)) return 'too-large'
  accessSync(path, constants.R_OK)
  return undefined
}

function isLoss(reason: Omission['reason'], stats: Stats, { role }: Root): boolean {
  if (isRemadeByTool(reason)) return false
  // Writing to a pipe or over an empty file loses nothing, and a command that edits a folder's files spares its `.git`.
  return role === 'destroy' || (isHarmful(role) && stats.isFile() && stats.size > 0)
}

/** Follows no link, reads no contents, and leaves `budget` as it is. */
export function listRoot(root: Root, scope: SaveScope, budget: Budget): Listing {
  const listing: Listing = { files: [], folders: [], omissions: [], isCut: false }
  let bytes = 0

  function visit(path: string): void {
    if (isUndecodable(path)) throw new Error(`${path} cannot be opened`)
    const stats = path === root.path ? exactStatsAt(path) : statsAt(path)
    const reason = stats ? whyNotSaved(path, stats, root, scope) : whyNotSavedIfAbsent(root, scope)
    if (reason) {
      const size = stats?.isDirectory() ? undefined : stats?.size
      listing.omissions.push({ path, reason, size, isLoss: stats !== undefined && isLoss(reason, stats, root) })
    } else if (stats?.isDirectory()) {
      listing.folders.push([path, permissionsOf(stats)])
      for (const name of readdirSync(path)) if (!listing.isCut) visitOrOmit(join(path, name))
    } else if (stats) {
      listing.files.push({ path, stats })
      bytes += root.role === 'attributes' ? 0 : stats.size
    }
  }

  function visitOrOmit(path: string): void {
    try {
      visit(path)
    } catch {
      listing.omissions.push({ path, reason: 'unreadable', isLoss: isHarmful(root.role) })
    }
    listing.isCut = listing.files.length + listing.omissions.length > budget.files || bytes > budget.bytes
  }

  visitOrOmit(root.path)
  return listing
}

/** The first secret store or repository in a folder that is deleted unsaved. No tool brings either of them back. */
export function lossInside(folder: string, scope: SaveScope): ListedOmission | undefined {
  const toolPath = scope.toolFolderAt(folder)?.path ?? folder
  const folders = [folder]
  let entryCount = 0
  for (let next = folders.pop(); next !== undefined; next = folders.pop()) {
    const entries = readableEntriesOf(next)
    if (!entries) return { path: next, reason: 'unreadable', isLoss: true }
    for (const entry of entries) {
      const path = next + sep + entry.name
      if (entry.isDirectory() && entry.name === '.git') return { path, reason: 'repository', isLoss: true }
      if (entry.isDirectory()) folders.push(path)
      else if (entry.isFile() && scope.isSecret(path) && !cameWithPackage(path, toolPath)) {
        return { path, reason: 'credentials', size: statsAt(path)?.size, isLoss: true }
      }
    }
    entryCount += entries.length
    if (entryCount > SEARCHED_ENTRIES) return { path: folder, reason: 'over-limit', isLoss: true }
  }
  return undefined
}
