import { isUtf8 } from 'node:buffer'
import { type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, type Stats } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { unlessThrown } from '../../domain/errors.ts'
import { isMissing, unlessMissing } from '../layout.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { contentId, type ContentLookup } from './bundle.ts'
import { folderVersion, isFolderPath, type Version } from './records.ts'

// Reading the user's files. Paths are compared as the disk spells them, so that where the file system ignores letter
// case, a file that was renamed from `a` to `A` is still seen as one path gone and another new.

const PERMISSION_BITS = 0o7777
/** Some file systems keep times to two seconds. */
const CLOCK_TICK_MS = 2000
const IF_PRESENT = { throwIfNoEntry: false }
/** A link's own permissions mean nothing, so all links are given the same. */
export const LINK_MODE = 0o777

/** The folders above `path`, nearest first. */
export function ancestorsOf(path: string): string[] {
  const parent = dirname(path)
  return parent === path ? [] : [parent, ...ancestorsOf(parent)]
}

/** Whether `path` or a folder above it is among `places`. */
export function isCoveredBy(places: Set<string>, path: string): boolean {
  return places.has(path) || ancestorsOf(path).some((folder) => places.has(folder))
}

/** Like `isWithin` and much quicker, but only for real paths, which have one spelling. */
export function isAtOrBelow(path: string, folder: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep))
  )
}

/** Follows every link, as far as the path exists. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw error
    return join(realPathOf(dirname(path)), basename(path))
  }
}

/** `lstat`, for which a path below a file is missing too. */
export function statsAt(path: string): Stats | undefined {
  return unlessMissing(() => lstatSync(path, IF_PRESENT))
}

/** Like `statsAt`, but nothing is seen in a folder that may not be entered. */
export function visibleStatsAt(path: string): Stats | undefined {
  return unlessThrown(() => lstatSync(path, IF_PRESENT))
}

export const readableEntriesOf = (folder: string): Dirent[] | undefined =>
  unlessThrown(() => readdirSync(folder, { withFileTypes: true }))

/** Like `realPathOf`, but a link at the end stands for itself. */
export function locationOf(path: string): string {
  return statsAt(path)?.isSymbolicLink() ? join(realPathOf(dirname(path)), basename(path)) : realPathOf(path)
}

/** What is at exactly this path. Whatever can only be reached through a link or in another case does not count. */
export function exactStatsAt(path: string): Stats | undefined {
  const stats = statsAt(path)
  return stats && locationOf(path) === path ? stats : undefined
}

export const isRealFolder = (path: string): boolean => exactStatsAt(path)?.isDirectory() ?? false

/** Changes whenever the file does, short of two writes of one size within one tick of the clock. */
export function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino}:${size}:${mtimeMs}:${ctimeMs}`
}

/** Whether only the metadata of a file differs between two of its stamps. */
export function hasSameContentStamp(first: string, second: string): boolean {
  const withoutChangeTime = (stamp: string): string => stamp.slice(0, stamp.lastIndexOf(':'))
  return withoutChangeTime(first) === withoutChangeTime(second)
}

/** Whether the file changed so lately that it could change again without a new stamp. */
export const isRecent = ({ ctimeMs }: Stats): boolean => ctimeMs > Date.now() - CLOCK_TICK_MS

export const permissionsOf = ({ mode }: Stats): number => mode & PERMISSION_BITS

/** The time tells a file from a later one that is given the same number. */
const identityOf = ({ ino, birthtimeMs }: Stats): string => `${ino}:${birthtimeMs}`

/** Identifies a file that has further hard links. */
export function inodeOf(stats: Stats): string | undefined {
  return stats.isFile() && stats.nlink > 1 ? identityOf(stats) : undefined
}

/** Whether a name in the path was not valid Unicode, as one in GBK is not. Node cannot open such a file by that path. */
export const isUndecodable = (path: string): boolean => path.includes('\uFFFD') && !visibleStatsAt(path)

/** When the file came to be. Some file systems do not say, and then the last change of its metadata stands in. */
export const createdAt = ({ birthtimeMs, ctimeMs }: Stats): number => birthtimeMs || ctimeMs

export interface FileContents {
  version: Version
  bytes: Buffer
}

/** Null when no file or link is there, which includes a folder. */
export type Reading = FileContents | 'too-large' | 'unreadable' | null

function contentsOf(bytes: Buffer, rest: Pick<Version, 'mode' | 'link' | 'inode'>): FileContents {
  return { bytes, version: { id: contentId(bytes), size: bytes.length, ...rest } }
}

/** Never throws, follows no link, and opens nothing but a regular file. */
export function readUserFile(path: string, maxBytes: number): Reading {
  try {
    const stats = exactStatsAt(path)
    if (!stats || stats.isDirectory()) return null
    if (stats.isSymbolicLink()) return contentsOf(readlinkSync(path, 'buffer'), { mode: LINK_MODE, link: true })
    if (!stats.isFile()) return 'unreadable'
    if (stats.size > maxBytes) return 'too-large'
    // A file under /proc claims to be empty, and reading it could block.
    const bytes = stats.size === 0 ? Buffer.alloc(0) : readFileSync(path)
    return contentsOf(bytes, { mode: permissionsOf(stats), inode: inodeOf(stats) })
  } catch (error) {
    return isMissing(error) ? null : 'unreadable'
  }
}

/** Reads the file each time that its contents are asked for, so that work on many files holds little memory. */
export function contentsOnDisk(path: string): ContentLookup {
  return (id) => {
    const file = readUserFile(path, CHECKPOINT_LIMITS.callBytes)
    return file && typeof file === 'object' && file.version.id === id ? file.bytes : undefined
  }
}

/** Its id says which file this is and when it was written, in place of what it holds. */
export function unsavedVersion(stats: Stats): Version {
  const { size, mtimeMs } = stats
  return { id: `${identityOf(stats)}/${size}:${mtimeMs}`, size, mode: permissionsOf(stats), unsaved: true }
}

/** Whether two unsaved versions are of one file, which may have been written to in between. */
export const isSameFile = (a: Version, b: Version): boolean => a.id.split('/')[0] === b.id.split('/')[0]

/** The version of a folder, or of a file whose contents are not saved. Null when the path holds another kind of thing. */
export function readPermissions(path: string): Version | null {
  const stats = exactStatsAt(resolve(path))
  if (isFolderPath(path)) return stats?.isDirectory() ? folderVersion(permissionsOf(stats)) : null
  return stats?.isFile() ? unsavedVersion(stats) : null
}

/** Valid UTF-8 with its BOM kept, so that the text stands for the exact bytes. `undefined` for anything else. */
export function textOf(bytes: Buffer): string | undefined {
  return bytes.includes(0) || !isUtf8(bytes) ? undefined : bytes.toString()
}
