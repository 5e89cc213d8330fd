import type { Dirent, Stats } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { FIRST_VERSION_ACCEPTING_NEWER_SOURCE } from '../domain/message-source.ts'
import { isMissing } from './layout.ts'

// DSH keeps a session in `<root>/<project>/<session>/`, with one log for each format version that it has had.

const LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/

interface OldLog {
  path: string
  revision: string
  modifiedAt: number
}

/** It changes when a file is appended to or replaced, and stays the same when the file is renamed. */
export const revisionOf = ({ ino, size, mtimeMs }: Stats): string => `${ino}:${size}:${mtimeMs}`

const subfoldersOf = (entries: Dirent[]): string[] =>
  entries.filter((entry) => entry.isDirectory()).map(({ parentPath, name }) => join(parentPath, name))

/** DSH reads only the log with the highest version, so an older one beside it needs no repair. */
async function oldLogIn(folder: string): Promise<OldLog[]> {
  const logs = (await readdir(folder)).flatMap((name) => {
    const match = LOG_NAME.exec(name)
    return match ? [{ path: join(folder, name), version: Number(match[1] ?? 0) }] : []
  })
  const [current] = logs.sort((a, b) => b.version - a.version)
  if (!current || current.version >= FIRST_VERSION_ACCEPTING_NEWER_SOURCE) return []
  const stats = await stat(current.path)
  return [{ path: current.path, revision: revisionOf(stats), modifiedAt: stats.mtimeMs }]
}

/**
 * Lists the logs whose migration could refuse a message of ours, newest first. It opens none of them. A folder that
 * cannot be read goes to `onFailure`, and does not hide the others.
 */
export async function findOldLogs(root: string, onFailure: (path: string, error: unknown) => void): Promise<OldLog[]> {
  async function collect<T>(folders: string[], read: (folder: string) => Promise<T[]>): Promise<T[]> {
    const found: T[][] = []
    // One folder is read at a time, so that the booting host keeps the rest of Node's threads for files.
    for (const folder of folders) {
      try {
        found.push(await read(folder))
      } catch (error) {
        if (!isMissing(error)) onFailure(folder, error)
      }
    }
    return found.flat()
  }
  const readSubfolders = (folder: string): Promise<string[]> =>
    readdir(folder, { withFileTypes: true }).then(subfoldersOf)
  const projects = await collect([root], readSubfolders)
  const sessions = await collect(projects, readSubfolders)
  const logs = await collect(sessions, oldLogIn)
  return logs.sort((a, b) => b.modifiedAt - a.modifiedAt)
}
