import { statSync, writeFileSync } from 'node:fs'
import { type FileHandle, constants, mkdir, open, rm, truncate } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { FILE_MODE, FOLDER_MODE, pathsIn, randomName, timeInName } from './layout.ts'

/** A writer leaves a segment once it is this full or this old, which tells any process when one is closed. */
export const SEGMENT_LINES = 500
const SEGMENT_MS = 3_600_000
/** This margin covers a batch that began just before the segment reached its age limit. */
const CLOSING_MS = 60_000
const NAME_WITH_TIME = /^\d{13}-/

/** The errors with which Windows, network shares and FUSE file systems refuse to open or sync a folder. */
const FOLDER_SYNC_UNSUPPORTED = new Set(['EINVAL', 'ENOTSUP', 'ENOSYS', 'EPERM', 'EACCES', 'EISDIR', 'EBADF', 'EROFS'])

/** Each name gets a later time than the last, which keeps one process's segments in order whatever the clock does. */
let lastNameTime = 0

export function segmentsIn(folder: string): string[] {
  return pathsIn(folder).filter((path) => path.endsWith('.jsonl'))
}

/** Whether no writer, in any process, will append to this segment again. */
export function isClosed(path: string, lines: number): boolean {
  return lines >= SEGMENT_LINES || Date.now() - timeInName(path) > SEGMENT_MS + CLOSING_MS
}

/** No line of the segment was written after this time. A file that someone renamed may hold lines of any time. */
export function latestPossibleTime(path: string): number {
  return NAME_WITH_TIME.test(basename(path)) ? timeInName(path) + SEGMENT_MS + CLOSING_MS : Infinity
}

export async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r')
    await handle.sync().finally(() => handle.close())
  } catch (error) {
    if (!FOLDER_SYNC_UNSUPPORTED.has((error as NodeJS.ErrnoException).code ?? '')) throw error
  }
}

/** A new file survives a power cut only once the folders that name it are synced. */
async function syncFolders(from: string, upTo: string): Promise<void> {
  await syncFolder(from)
  if (from.length > upTo.length) await syncFolders(dirname(from), upTo)
}

/** Tells a file from a copy that took its place. The numbers are read as bigints because Windows uses all 64 bits. */
function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true })
  return `${dev}:${ino}`
}

/** One journal file. This object is the only writer that the file ever has. */
export class Segment {
  readonly #createdAt = Date.now()
  readonly #path: string
  #handle: FileHandle | undefined
  /** The identity of the file that `#handle` writes to. */
  #identity = ''
  #lines = 0
  #bytes = 0

  constructor(folder: string) {
    lastNameTime = Math.max(this.#createdAt, lastNameTime + 1)
    this.#path = join(folder, `${lastNameTime}-${randomName()}.jsonl`)
  }

  get hasRoom(): boolean {
    return this.#lines < SEGMENT_LINES && Math.abs(Date.now() - this.#createdAt) < SEGMENT_MS
  }

  /** Resolves to false if the file was removed or replaced, in which case the lines belong in a new segment. */
  async append(lines: string[]): Promise<boolean> {
    try {
      const handle = this.#handle ?? (await (this.#lines === 0 ? this.#create() : this.#reopen()))
      if (!handle) return false
      await this.#write(handle, lines)
      return identityOf(this.#path) === this.#identity
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false
      throw error
    }
  }

  /** Gives the descriptor back. A later append opens the file again. */
  async closeFile(): Promise<void> {
    const handle = this.#handle
    this.#handle = undefined
    // Every line was synced, so a failed close loses nothing.
    await handle?.close().catch(() => undefined)
  }

  async #write(handle: FileHandle, lines: string[]): Promise<void> {
    const text = lines.join('')
    try {
      // Only the sync waits for the disk. A trip to the thread pool for the write would cost more than the write.
      writeFileSync(handle.fd, text)
      await handle.datasync()
    } catch (error) {
      await this.#removeFailedBatch().catch(() => undefined)
      throw error
    }
    this.#lines += lines.length
    this.#bytes += Buffer.byteLength(text)
  }

  /** A row left by a failed batch would claim an allow that was never given. Removing it needs no free space. */
  #removeFailedBatch(): Promise<void> {
    return this.#bytes === 0 ? rm(this.#path) : truncate(this.#path, this.#bytes)
  }

  async #create(): Promise<FileHandle> {
    const folder = dirname(this.#path)
    const firstCreated = await mkdir(folder, { recursive: true, mode: FOLDER_MODE })
    this.#handle = await open(this.#path, 'ax', FILE_MODE)
    this.#identity = identityOf(this.#path)
    await syncFolders(folder, firstCreated ? dirname(firstCreated) : folder)
    return this.#handle
  }

  /** Gives no handle if the file is not as this writer left it. A restored copy may end in half a line. */
  async #reopen(): Promise<FileHandle | undefined> {
    if (statSync(this.#path).size !== this.#bytes) return undefined
    this.#identity = identityOf(this.#path)
    // O_CREAT is left out, since a name is never used twice.
    this.#handle = await open(this.#path, constants.O_WRONLY | constants.O_APPEND)
    return this.#handle
  }
}
