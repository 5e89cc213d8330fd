import { basename } from 'node:path'
import {
  type ChangeRecord,
  folderPath,
  folderVersion,
  type Omission,
  type Transition,
} from '../../storage/checkpoints/records.ts'
import { ancestorsOf, createdAt, isRealFolder, permissionsOf, statsAt } from '../../storage/checkpoints/user-files.ts'
import type { Observation } from './capture-state.ts'

/** Permissions by path. */
type Folders = Map<string, number>

interface FolderSearch extends Observation {
  before: Folders
  /** The folders that were looked at after the call. Any other is looked at now. */
  after: Folders
  files: Transition[]
}

interface FolderChanges {
  /** The folders whose permissions changed, and the removed ones that no file of the change would bring back. */
  transitions: Transition[]
  folders: ChangeRecord['folders']
  /** The repositories that are gone. */
  leftOut: Omission[]
}

const foldersAbove = (paths: string[]): Set<string> => new Set(paths.flatMap(ancestorsOf))

export function findFolderChanges({ before, after, files, others, startedAt }: FolderSearch): FolderChanges {
  function modeNow(folder: string): number | undefined {
    try {
      const stats = after.has(folder) || !isRealFolder(folder) ? undefined : statsAt(folder)
      return stats ? permissionsOf(stats) : after.get(folder)
    } catch {
      return before.get(folder)
    }
  }

  const differing = [...before].flatMap(([path, was]) => {
    const mode = modeNow(path)
    return mode === was ? [] : { path, was, mode }
  })
  const isRepository = (path: string): boolean => basename(path) === '.git'
  const gone = differing.filter(({ mode }) => mode === undefined).map(({ path }) => path)
  const deleted = files.filter((file) => !file.after).map(({ path }) => path)
  const implied = foldersAbove([...deleted, ...others.keys(), ...gone.filter((path) => !isRepository(path))])
  const transitions = differing
    .filter(
      ({ path, mode }) =>
        !isRepository(path) && !others.has(folderPath(path)) && (mode !== undefined || !implied.has(path)),
    )
    .map(({ path, was, mode }) => ({
      path: folderPath(path),
      before: folderVersion(was),
      after: mode === undefined ? null : folderVersion(mode),
    }))

  function isNew(folder: string): boolean {
    // A folder that was moved here is as old as it ever was, so its age counts only where no listing can tell.
    if (before.has(folder) || (before.size > 0 && after.has(folder))) return !before.has(folder)
    const stats = statsAt(folder)
    return stats !== undefined && createdAt(stats) >= startedAt
  }
  const holdsNewFile = foldersAbove(files.filter((file) => !file.before).map(({ path }) => path))
  const created = [...new Set([...holdsNewFile, ...after.keys()])].filter((path) => !isRepository(path) && isNew(path))
  const emptied = transitions.filter((one) => !one.after).map(({ path }) => path)
  const removed = [...foldersAbove([...deleted, ...emptied])].filter((path) => modeNow(path) === undefined)
  const modes = [...created, ...removed].flatMap((path): [string, number][] => {
    const mode = before.get(path) ?? modeNow(path)
    return mode === undefined ? [] : [[path, mode]]
  })
  return {
    transitions,
    folders: { created, removed, modes },
    leftOut: gone.filter(isRepository).map((path) => ({ path, reason: 'repository' })),
  }
}
