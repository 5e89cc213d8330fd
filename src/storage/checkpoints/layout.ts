import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir, uptime } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { FOLDER_MODE, pathsIn, randomName, safeName, timeInName } from '../layout.ts'

export const checkpointsFolder = (root: string): string => join(root, 'checkpoints')
/** One folder for each session, with its records and their bundles. */
export const historiesFolder = (root: string): string => join(checkpointsFolder(root), 'sessions')
export const historyFolder = (root: string, sessionId: string): string =>
  join(historiesFolder(root), safeName(sessionId))
/** One folder for each workspace, with its private repositories. */
export const workspacesFolder = (root: string): string => join(checkpointsFolder(root), 'workspaces')
export const workspaceFolder = (root: string, workspace: string): string =>
  join(workspacesFolder(root), `${safeName(basename(workspace))}-${safeName(workspace).slice(-12)}`)
const BORROWED = 'borrowed'
/** It is in a private repository that still reads the user's objects, and holds hard links to them. */
export const borrowedFolder = (gitDir: string): string => join(gitDir, BORROWED)
/** One folder for each capture or undo that is under way. */
export const workFolder = (root: string): string => join(checkpointsFolder(root), 'work')

/**
 * It is in a capture's work folder only while the call runs, so a call that never began is not recovered. Its time is
 * the host's last sign of life.
 */
export const callFile = (work: string): string => join(work, 'call.json')

/** It is in a capture's work folder once the call has returned while its command runs on. */
export const backgroundMark = (work: string): string => join(work, 'background')

export function removeTree(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 })
}

/** Lends a folder for temporary files. It is outside our storage, so that looking works even when saving does not. */
export async function withScratch<T>(use: (scratch: string) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), 'review-hub-'))
  try {
    return await use(scratch)
  } finally {
    removeTree(scratch)
  }
}

/** Most file systems give each file a whole block, which matters when there are many small ones. */
const BLOCK_BYTES = 4096

export const bytesOnDisk = (size: number): number => Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES

/** The space that a file or a folder of ours takes. Links to the user's objects take none. */
export function sizeOf(path: string): number {
  if (basename(path) === BORROWED) return 0
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return bytesOnDisk(stats?.size ?? 0)
  return pathsIn(path).reduce((sum, child) => sum + sizeOf(child), BLOCK_BYTES)
}

/** Names a running process. The start time tells it from an earlier process with the same id. */
export interface Owner {
  pid: number
  startedAt: number
}

const NOBODY: Owner = { pid: 0, startedAt: 0 }
const WORK_NAME = /^(?<pid>\d+)-(?<startedAt>\d+)-(?<id>\w+)$/

const workName = ({ pid, startedAt }: Owner, id: string): string => `${pid}-${startedAt}-${id}`

/** The part of a work folder's name that stays the same when another process takes it over. */
export const workIdOf = (folder: string): string => basename(folder).replace(/^.*-/, '')

export function createWorkFolder(root: string, owner: Owner): string {
  const folder = join(workFolder(root), workName(owner, randomName()))
  mkdirSync(folder, { recursive: true, mode: FOLDER_MODE })
  return folder
}

function isRunning({ pid, startedAt }: Owner, self: Owner): boolean {
  if (pid === self.pid) return startedAt === self.startedAt
  const bootedAt = Date.now() - uptime() * 1000
  // The margin allows for a clock that has been corrected since.
  if (pid === NOBODY.pid || startedAt < bootedAt - 3_600_000) return false
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** The work folders that no running process will finish. */
export function abandonedWork(root: string, self: Owner): string[] {
  return pathsIn(workFolder(root)).filter((folder) => {
    const owner = WORK_NAME.exec(basename(folder))?.groups
    return owner !== undefined && !isRunning({ pid: Number(owner.pid), startedAt: Number(owner.startedAt) }, self)
  })
}

/** Gives a work folder to `owner` and returns its new path. Of two processes that try at once, one gets an error. */
export function takeOverWork(folder: string, owner: Owner): string {
  const renamed = join(dirname(folder), workName(owner, workIdOf(folder)))
  renameSync(folder, renamed)
  return renamed
}

export const isAbandoned = (folder: string): boolean => basename(folder).startsWith(workName(NOBODY, ''))

/** Leaves work that failed to the next recovery. This needs no free space. */
export function abandon(folder: string): void {
  takeOverWork(folder, NOBODY)
}

/** The records in a session's folder, oldest first. */
export function recordPaths(folder: string): string[] {
  return pathsIn(folder).filter((path) => path.endsWith('.json') && timeInName(path) > 0)
}

/** The record that was made from the work folder `work`, if that got so far. */
export function recordMadeFrom(folder: string, work: string): string | undefined {
  return recordPaths(folder).find((path) => path.endsWith(`-${workIdOf(work)}.json`))
}

export const bundlePathOf = (recordPath: string): string => recordPath.replace(/\.json$/, '.bundle')
export const bulkPathOf = (recordPath: string): string => recordPath.replace(/\.json$/, '.bulk')
export const bundlePathsOf = (recordPath: string): string[] => [bundlePathOf(recordPath), bulkPathOf(recordPath)]

/** Creates the folder, and returns a path that sorts after every record in it, even if the clock was set back. */
export function nextRecordPath(folder: string, id: string): string {
  mkdirSync(folder, { recursive: true, mode: FOLDER_MODE })
  const last = recordPaths(folder).at(-1)
  return join(folder, `${Math.max(Date.now(), last ? timeInName(last) + 1 : 0)}-${id}.json`)
}

/** A subagent's folder holds only this file, which names the session that has its records. */
export const subagentFile = (folder: string): string => join(folder, 'subagent.json')
