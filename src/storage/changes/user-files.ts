import { isUtf8 } from 'node:buffer'
import { randomBytes } from 'node:crypto'
import { lstatSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs'
import { chmod, chown, lstat, mkdir, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { SNAPSHOT_BYTES, type Withheld } from '../../domain/changes.ts'
import { FILE_MODE, isMissing } from '../layout.ts'

/** Valid UTF-8 with its BOM kept, so the text stands for the exact bytes. */
export interface TextFile {
  text: string
  mode: number
}

/** Null when the file does not exist. */
export type FileState = TextFile | { withheld: Withheld; size: number } | null

/**
 * Follows every link, as far as the path exists.
 * Not the native call, which also mends the case of names and would then disagree with the classifier.
 */
export function realPathOf(path: string): string {
  try {
    return realpathSync(path)
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw error
    return join(realPathOf(dirname(path)), basename(path))
  }
}

/** Never throws, and opens nothing but a regular file. */
export function readFileState(realPath: string, maxBytes = SNAPSHOT_BYTES): FileState {
  try {
    const stats = lstatSync(realPath)
    if (!stats.isFile()) return { withheld: 'unreadable', size: 0 }
    if (stats.size > maxBytes) return { withheld: 'too-large', size: stats.size }
    // A file under /proc claims to be empty, and reading it could block.
    const bytes = stats.size === 0 ? Buffer.alloc(0) : readFileSync(realPath)
    if (bytes.includes(0) || !isUtf8(bytes)) return { withheld: 'binary', size: bytes.length }
    return { text: bytes.toString(), mode: stats.mode & 0o7777 }
  } catch (error) {
    return isMissing(error) ? null : { withheld: 'unreadable', size: 0 }
  }
}

/** Whether the path holds a folder, a link or a device. */
export function isOtherThanFile(realPath: string): boolean {
  return lstatSync(realPath, { throwIfNoEntry: false })?.isFile() === false
}

function stillHolds(realPath: string, expected: TextFile | null): boolean {
  const now = readFileState(realPath)
  if (realPathOf(realPath) !== realPath) return false
  return now && expected ? 'text' in now && now.text === expected.text && now.mode === expected.mode : now === expected
}

/**
 * Replaces or removes a file in one step, unless it no longer holds `expected`.
 * No atomic-write library offers that last look between the sync and the rename.
 */
export async function swapFile(realPath: string, expected: TextFile | null, next: TextFile | null): Promise<boolean> {
  const temporary = join(dirname(realPath), `.review-hub-${randomBytes(6).toString('hex')}.tmp`)
  try {
    if (next) {
      await mkdir(dirname(realPath), { recursive: true })
      await writeFile(temporary, next.text, { flag: 'wx', mode: FILE_MODE, flush: true })
      // Only root may give a file away, and only root needs to.
      await lstat(realPath)
        .then(({ uid, gid }) => chown(temporary, uid, gid))
        .catch(() => undefined)
      await chmod(temporary, next.mode)
    }
    if (!stillHolds(realPath, expected)) return false
    if (next) renameSync(temporary, realPath)
    else rmSync(realPath)
    return true
  } finally {
    await rm(temporary, { force: true }).catch(() => undefined)
  }
}
