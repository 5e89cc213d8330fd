import { statfsSync, type Stats } from 'node:fs'
import { sep } from 'node:path'
import * as v from 'valibot'
import { unlessThrown } from '../../../domain/errors.ts'
import { isRecent, permissionsOf, readableEntriesOf, stampOf, visibleStatsAt } from '../user-files.ts'
import { type IndexEntry, type IndexFile, toIndexName } from './index-file.ts'

// Finds what an index lacks. A folder's time changes when a name comes or goes in it, so only the folders with a new
// time are listed again. Git can do the same, but only in `git status`, which needs a commit to compare with.

/** Linux's numbers for ext4, XFS, Btrfs, ZFS, F2FS, tmpfs and overlayfs. */
const KEEPS_FOLDER_TIMES = [0xef53, 0x58465342, 0x9123683e, 0x2fc12fc1, 0xf2f52010, 0x01021994, 0x794c7630]

export const FolderListingSchema = v.object({
  stamp: v.string(),
  /** The names that the index lacks. That of a folder ends in a slash. */
  unsaved: v.array(v.string()),
  /** The names of the folders in which the index has something. */
  folders: v.array(v.string()),
})
type FolderListing = v.InferOutput<typeof FolderListingSchema>
/** By the folder's path. */
export type FolderListings = Map<string, FolderListing>

export interface ListedFolders {
  /** What the index lacks. A folder in which it has nothing stands for all that the folder holds. */
  unsaved: { path: string; isFolder: boolean }[]
  /** The permissions of the folders in which it has something, parents first. */
  folders: Map<string, number>
  /** The listings that hold for as long as their folders keep their stamps. */
  listings: FolderListings
}

interface ListingRequest {
  workspace: string
  /** The workspace's name in the index, with a slash, or empty if it is the top. */
  prefix: string
  /** It is read only if a folder has to be listed. */
  readIndex: () => IndexFile
  earlier: FolderListings
  /** Any folder of our storage. */
  storage: string
  /** Is asked about each entry that a listing finds on the disk, spelled as the index spells it. By default all count. */
  counts?: (entry: IndexEntry, path: string) => boolean
}

/** FAT and some shared folders keep no such times. The disk of our storage is the system's own, which does. */
function devicesWithFolderTimes({ workspace, storage }: ListingRequest): (number | undefined)[] {
  const type = process.platform === 'linux' ? unlessThrown(() => statfsSync(workspace).type) : undefined
  const isKnown = type !== undefined && KEEPS_FOLDER_TIMES.includes(type)
  return (isKnown ? [storage, workspace] : [storage]).map((path) => visibleStatsAt(path)?.dev)
}

export function listFolders(request: ListingRequest): ListedFolders {
  const listed: ListedFolders = { unsaved: [], folders: new Map(), listings: new Map() }
  const devices = devicesWithFolderTimes(request)
  const { counts } = request
  let index: IndexFile | undefined

  function list(folder: string, prefix: string, stats: Stats): FolderListing {
    const listing: FolderListing = { stamp: stampOf(stats), unsaved: [], folders: [] }
    const saved = (index ??= request.readIndex()).childrenOf(prefix)
    const entries = readableEntriesOf(folder)
    for (const entry of entries ?? []) {
      const known = saved.get(entry.name)
      if (typeof known === 'object' && (!counts || counts(known, folder + sep + entry.name))) continue
      if (entry.isDirectory() && known === 'folder') listing.folders.push(entry.name)
      else if (entry.isDirectory()) listing.unsaved.push(`${entry.name}/`)
      else if (entry.isFile() || entry.isSymbolicLink()) listing.unsaved.push(entry.name)
    }
    if (entries && !isRecent(stats) && devices.includes(stats.dev)) listed.listings.set(folder, listing)
    return listing
  }

  function visit(folder: string, prefix: string): void {
    const stats = visibleStatsAt(folder)
    if (!stats?.isDirectory()) return
    listed.folders.set(folder, permissionsOf(stats))
    let listing = request.earlier.get(folder)
    if (listing?.stamp === stampOf(stats)) listed.listings.set(folder, listing)
    else listing = list(folder, prefix, stats)
    for (const name of listing.unsaved) {
      const isFolder = name.endsWith('/')
      listed.unsaved.push({ path: folder + sep + (isFolder ? name.slice(0, -1) : name), isFolder })
    }
    for (const name of listing.folders) visit(folder + sep + name, `${prefix}${toIndexName(name)}/`)
  }

  visit(request.workspace, request.prefix)
  return listed
}

/** A listing also depends on the index, so it no longer holds once one of these paths has entered or left that. */
export function forgetListingsAbove(listings: FolderListings, paths: Iterable<string>): void {
  for (const path of paths) {
    for (let end = path.lastIndexOf(sep); end > 0; end = path.lastIndexOf(sep, end - 1))
      listings.delete(path.slice(0, end))
  }
}

/** The `prefix` of a workspace whose path in the repository is `gitPath`. */
export const prefixOf = (gitPath: string): string => gitPath && `${toIndexName(gitPath)}/`
