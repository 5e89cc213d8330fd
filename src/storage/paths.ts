import { existsSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { unlessThrown } from '../domain/errors.ts'

/** Whether `path` is `folder` or lies below it. Both must be absolute. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** The path with its links resolved, or the path itself if it does not exist. */
export function realFolderOf(path: string): string {
  return unlessThrown(() => realpathSync(path)) ?? path
}

/** The nearest folder, from `folder` upwards, that is the root of a git repository or of one of its worktrees. */
export function repositoryRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryRootOf(dirname(folder))
}
