import { chmodSync, mkdirSync, rmdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { unlessThrown } from '../../domain/errors.ts'
import { folderPath, type Transition } from '../../storage/checkpoints/records.ts'
import { ancestorsOf, isRealFolder, readPermissions } from '../../storage/checkpoints/user-files.ts'
import { FOLDER_MODE } from '../../storage/layout.ts'
import { blockerOf } from './plan.ts'

// How folders are changed by an undo or a redo. Each step can be repeated, so a recovery need not know how far it got.

const OWNER_MAY_WRITE = 0o200

/** Gives each folder that is there the mode that `modeOf` says, the deepest first, since a closed one hides those in it. */
function setModes(folders: Transition[], modeOf: (folder: Transition) => number | undefined): void {
  for (const folder of folders.toSorted((a, b) => b.path.length - a.path.length)) {
    const mode = modeOf(folder)
    if (mode !== undefined && isRealFolder(resolve(folder.path))) chmodSync(folder.path, mode)
  }
}

/** The read-only folders in which `paths` are changed, each as staying as it is. `listed` ones are opened in any case. */
export function readOnlyFoldersAbove(paths: Transition[], listed: Transition[]): Transition[] {
  const parents = [...new Set(paths.map(({ path }) => dirname(path)))]
  const holders = new Set(
    parents.flatMap((parent) => [parent, ...ancestorsOf(parent)].find(isRealFolder) ?? []).map(folderPath),
  )
  for (const { path } of listed) holders.delete(path)
  return [...holders].flatMap((path) => {
    const version = readPermissions(path)
    return version && (version.mode & OWNER_MAY_WRITE) === 0 ? { path, before: version, after: version } : []
  })
}

/** Lets files be written in the folders that a call has made read-only. */
export function openFolders(folders: Transition[]): void {
  setModes(folders, ({ before }) => (before ? before.mode | FOLDER_MODE : undefined))
}

/** Takes back `openFolders`. */
export function resetFolders(folders: Transition[]): void {
  setModes(folders, ({ before }) => before?.mode)
}

/** Makes the missing folders, and gives all of them their permissions. */
export function setFolders(folders: Transition[]): void {
  for (const { path } of folders) if (blockerOf(resolve(path)) === undefined) mkdirSync(path, { recursive: true })
  setModes(folders, ({ after }) => after?.mode)
}

/** Removes those of the folders that are empty. Removing any other fails. */
export function pruneFolders(folders: string[]): void {
  const deepestFirst = folders.toSorted((a, b) => b.length - a.length)
  for (const folder of deepestFirst) unlessThrown(() => isRealFolder(folder) && rmdirSync(folder))
}
