import { copyFileSync, existsSync, linkSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unlessThrown } from '../../../domain/errors.ts'
import { FILE_MODE, FOLDER_MODE, namesIn } from '../../layout.ts'
import { readSmallFile, type UserRepository } from '../../repository.ts'
import { borrowedFolder, removeTree, sizeOf } from '../layout.ts'
import { retire } from './baselines.ts'
import { entriesOfOtherSize } from './conversions.ts'
import { type IndexEntry, IndexFile } from './index-file.ts'
import { gitLines } from './run.ts'

// A baseline that began with the user's index reads their objects until it has copies. Meanwhile its folder `borrowed`
// is a second object store, which leads to theirs and holds hard links to their files. Git is shown that folder only
// to read from it: when it writes, it leaves out an object that it finds there, and touches the user's file instead.

/** A copy that is cut short keeps the packs that it has finished. */
const OBJECTS_PER_PACK = 10_000
/** To link more loose objects than this would hold up the first call, so they follow in the background. */
const LINKED_AT_ONCE = 4096
const LOOSE_FOLDERS = 256
const LOOSE_FOLDER = /^[\da-f]{2}$/

const alternatesFile = (gitDir: string): string => join(borrowedFolder(gitDir), 'info', 'alternates')
/** The index that the baseline began with, which lists what is borrowed. */
const firstIndex = (gitDir: string): string => join(borrowedFolder(gitDir), 'index')
/** It is in the workspace's folder once a repository has proved not to hold what its index says. */
const failureMark = (gitDir: string): string => join(dirname(gitDir), 'no-borrowing')

export const mayBorrow = (gitDir: string): boolean => !existsSync(failureMark(gitDir))
export const isBorrowing = (gitDir: string): boolean => existsSync(firstIndex(gitDir))

/** Hard links cost no space and outlive `rm -rf .git`. Gives false if they cannot be made, as across disks. */
function linkFolders(gitDir: string, isWanted: (name: string) => boolean): boolean {
  const objects = readSmallFile(alternatesFile(gitDir))
  for (const folder of objects ? namesIn(objects).filter(isWanted) : []) {
    const [from, to] = [join(objects, folder), join(borrowedFolder(gitDir), folder)]
    unlessThrown(() => mkdirSync(to, { mode: FOLDER_MODE }))
    for (const name of namesIn(from)) {
      try {
        linkSync(join(from, name), join(to, name))
      } catch (error) {
        if (!['EEXIST', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) return false
      }
    }
  }
  return true
}

export const linkObjects = (gitDir: string): boolean =>
  linkFolders(gitDir, (name) => name === 'pack' || LOOSE_FOLDER.test(name))

/** Gives false if another call or process has begun first. Only one can, since one list says what has to be copied. */
export function beginBorrowing(gitDir: string, { commonDir }: UserRepository, indexPath: string): boolean {
  if (mkdirSync(dirname(alternatesFile(gitDir)), { recursive: true, mode: FOLDER_MODE }) === undefined) return false
  writeFileSync(alternatesFile(gitDir), `${join(commonDir, 'objects')}\n`, { mode: FILE_MODE, flag: 'wx' })
  copyFileSync(indexPath, `${firstIndex(gitDir)}.draft`)
  renameSync(`${firstIndex(gitDir)}.draft`, firstIndex(gitDir))
  // Ids are spread evenly, so one folder tells how many loose objects there are.
  if (namesIn(join(commonDir, 'objects', '00')).length * LOOSE_FOLDERS <= LINKED_AT_ONCE) linkObjects(gitDir)
  else linkFolders(gitDir, (name) => name === 'pack')
  return true
}

/** For a baseline that has its copies, or that will not be used after all. */
export function dropBorrowed(gitDir: string): void {
  removeTree(borrowedFolder(gitDir))
}

/** The sizes of the working files for which these contents are borrowed. The copy compares them, and until then nothing has. */
export function borrowedSizesOf(gitDir: string, ids: string[]): Map<string, number[]> {
  const sizes = new Map(ids.map((id): [string, number[]] => [id, []]))
  if (ids.length === 0) return sizes
  const index = new IndexFile(firstIndex(gitDir))
  for (const entry of index.entries) sizes.get(index.idOf(entry))?.push(index.sizeOf(entry))
  return sizes
}

async function copyObjects(gitDir: string, index: IndexFile, entries: IndexEntry[]): Promise<void> {
  const own = { gitDir, isBackground: true }
  const ids = (await entriesOfOtherSize(index, entries, own)).map((entry) => index.idOf(entry))
  if (ids.length === 0) return
  const pack = ['pack-objects', '--quiet', '--window=0', join(gitDir, 'objects', 'pack', 'pack')]
  await gitLines(pack, ids, { ...own, borrowedObjects: borrowedFolder(gitDir) })
  const [converted] = await entriesOfOtherSize(index, entries, own)
  if (converted) throw new Error(`the repository holds other bytes than ${converted.name}`)
}

/**
 * Copies what a baseline has borrowed, and gives the bytes that this adds. After a failure the baseline is retired, so
 * that the next one is made from the files themselves, and the answer is `undefined`.
 */
export async function copyBorrowedObjects(gitDir: string): Promise<number | undefined> {
  const packs = join(gitDir, 'objects', 'pack')
  const bytesBefore = sizeOf(packs)
  try {
    if (!isBorrowing(gitDir)) return 0
    const index = new IndexFile(firstIndex(gitDir))
    for (let start = 0; start < index.entries.length; start += OBJECTS_PER_PACK)
      await copyObjects(gitDir, index, index.entries.slice(start, start + OBJECTS_PER_PACK))
  } catch {
    // Another call or process has finished the copy, or has deleted the baseline.
    if (!isBorrowing(gitDir)) return 0
    retire(gitDir)
    writeFileSync(failureMark(gitDir), '', { mode: FILE_MODE })
    return undefined
  }
  dropBorrowed(gitDir)
  return sizeOf(packs) - bytesBefore
}
