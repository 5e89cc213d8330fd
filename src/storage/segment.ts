import { randomBytes } from 'node:crypto'
import { existsSync, writeFileSync } from 'node:fs'
import { type FileHandle, constants, mkdir, open, rm, truncate } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { FILE_MODE, FOLDER_MODE, pathsIn } from './layout.ts'

/** A writer leaves a segment once it is this full or this old, which tells any process when one is closed. */
export const SEGMENT_LINES = 500
const SEGMENT_MS = 3_600_000
/** Covers a batch that began just before the segment came of age. */
const CLOSING_MS = 60_000

/** Keeps one process's segments in name order, whatever the clock does. */
let lastBorn = 0

export function segmentsIn(folder: string): string[] {
  return pathsIn(folder).filter((path) => path.endsWith('.jsonl'))
}

/** Whether no writer, in any process, will append to this segment again. */
export function isClosed(path: string, lines: number): boolean {
  return lines >= SEGMENT_LINES || Date.now() - parseInt(basename(path), 10) > SEGMENT_MS + CLOSING_MS
}

/** A new file survives a power cut only once the folders that name it are synced. Windows cannot open a folder. */
async function syncFolders(from: string, upTo: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(from, 'r')
  await handle.sync().finally(() => handle.close())
  if (from.length > upTo.length) await syncFolders(dirname(from), upTo)
}

/** One journal file, with this object as its only writer ever. */
export class Segment {
  readonly #born = Date.now()
  readonly #path: string
  #handle: FileHandle | undefined
  #lines = 0
  #bytes = 0

  constructor(folder: string) {
    lastBorn = Math.max(this.#born, lastBorn + 1)
    this.#path = join(folder, `${lastBorn}-${randomBytes(6).toString('hex')}.jsonl`)
  }

  get hasRoom(): boolean {
    return this.#lines < SEGMENT_LINES && Math.abs(Date.now() - this.#born) < SEGMENT_MS
  }

  /** False when the file was unlinked, and the lines with it. */
  async append(lines: string[]): Promise<boolean> {
    try {
      this.#handle ??= await (this.#lines === 0 ? this.#create() : this.#reopen())
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false
      throw error
    }
    const text = lines.join('')
    try {
      // Only the sync waits for the disk; a trip to the thread pool for the write would cost more than the write.
      writeFileSync(this.#handle.fd, text)
      await this.#handle.datasync()
    } catch (error) {
      await this.#takeBack().catch(() => undefined)
      throw error
    }
    this.#lines += lines.length
    this.#bytes += Buffer.byteLength(text)
    return existsSync(this.#path)
  }

  /** Gives the descriptor back. A later append opens the file again. */
  async release(): Promise<void> {
    const handle = this.#handle
    this.#handle = undefined
    // What mattered was synced, so a failed close loses nothing.
    await handle?.close().catch(() => undefined)
  }

  /** A row left by a failed batch would claim an allow that was never given. This needs no free space. */
  #takeBack(): Promise<void> {
    return this.#bytes === 0 ? rm(this.#path) : truncate(this.#path, this.#bytes)
  }

  async #create(): Promise<FileHandle> {
    const folder = dirname(this.#path)
    const firstMade = await mkdir(folder, { recursive: true, mode: FOLDER_MODE })
    this.#handle = await open(this.#path, 'ax', FILE_MODE)
    await syncFolders(folder, firstMade ? dirname(firstMade) : folder)
    return this.#handle
  }

  /** Without O_CREAT, since a name is never used twice. */
  #reopen(): Promise<FileHandle> {
    return open(this.#path, constants.O_WRONLY | constants.O_APPEND)
  }
}
