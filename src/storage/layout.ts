import { hash, randomBytes } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

/** This number is written as `v` into every line and document. */
export const FORMAT = 1
export const FOLDER_MODE = 0o700
export const FILE_MODE = 0o600

/** These lengths keep a whole session id readable in its folder's name, and the paths short enough for Windows. */
const READABLE_LENGTH = 48
const HASH_LENGTH = 12

/** Files above this folder belong to an earlier plugin, or to a later format, and are never changed. */
export function storageRoot(dshHome: string): string {
  return join(dshHome, 'storages', 'review-hub', `v${FORMAT}`)
}

/** Turns an id from outside into a file name that is safe anywhere, and distinct even where case is ignored. */
export function safeName(id: string): string {
  const readablePart = id.replace(/[^a-z\d-]/g, '_').slice(0, READABLE_LENGTH)
  return `${readablePart}-${hash('sha256', id).slice(0, HASH_LENGTH)}`
}

export const randomName = (): string => randomBytes(6).toString('hex')

/** Segments, snapshots, notices, records, bundles and private repositories start their names with the time of their making. */
export const timeInName = (path: string): number => parseInt(basename(path), 10)

export function sessionFolder(root: string, sessionId: string): string {
  return join(root, 'sessions', safeName(sessionId))
}

export function sessionFolders(root: string): string[] {
  return pathsIn(join(root, 'sessions'))
}

export function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException
  return code === 'ENOENT' || code === 'ENOTDIR'
}

/** The result of `read`, or `undefined` if its file is not there. Any other failure is thrown. */
export function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

/** Lists a folder in sorted order. A folder that does not exist is empty. */
export function namesIn(folder: string): string[] {
  // The stat comes first, since a missing folder is the common case and an exception is slow.
  return unlessMissing(() => statSync(folder, { throwIfNoEntry: false }) && readdirSync(folder).sort()) ?? []
}

export function pathsIn(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name))
}

/** Lists the folders that a later version of the plugin made beside this one's. */
export function newerRoots(root: string): string[] {
  const names = namesIn(dirname(root)).filter((name) => Number(/^v(\d+)$/.exec(name)?.[1]) > FORMAT)
  return names.map((name) => join(dirname(root), name))
}

// These folders make up a session's record. Each function takes the path of the session's folder.
export const ledgerFolder = (session: string): string => join(session, 'ledger')
export const changesFolder = (session: string): string => join(session, 'changes')
export const snapshotsFolder = (session: string): string => join(session, 'snapshots')
export const noticesFolder = (session: string): string => join(session, 'notices')
export const amendmentsFolder = (session: string): string => join(session, 'amendments')
