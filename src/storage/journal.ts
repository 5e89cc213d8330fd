import { FolderWriter } from './folder-writer.ts'
import { FORMAT } from './layout.ts'
import { RecentMap } from './recent-map.ts'
import type { Segment } from './segment.ts'

/** A folder that gets no line for this long has its file closed and its writer freed. */
const IDLE_MS = 5000
/** A folder whose segment is no longer remembered starts a new one, which costs one more file and nothing else. */
const REMEMBERED_SEGMENTS = 256
const RETRY_MS = 2000

interface ActiveFolder {
  writer: FolderWriter
  idleTimer: NodeJS.Timeout
  appends: number
}

interface FailedAppend {
  folder: string
  record: object
  onSaved?: () => void
}

/** Append-only JSON Lines, in folders of segments that need no lock between processes. */
export class Journal {
  readonly #active = new Map<string, ActiveFolder>()
  readonly #idleSegments = new RecentMap<string, Segment>(REMEMBERED_SEGMENTS)
  readonly #failed: FailedAppend[] = []
  #retryTimer: NodeJS.Timeout | undefined

  /** Resolves once the record is on disk. */
  append(folder: string, record: object): Promise<void> {
    const active = this.#active.get(folder) ?? this.#activate(folder)
    active.appends++
    active.idleTimer.refresh()
    return active.writer.append(`${JSON.stringify({ v: FORMAT, ...record })}\n`)
  }

  /**
   * Appends a record that must not be lost to a full disk. It rejects as `append` does, but the record is then tried
   * again every few seconds, and at `drain`, until the disk takes it.
   */
  async appendOrRetry(folder: string, record: object, onSaved?: () => void): Promise<void> {
    try {
      await this.append(folder, record)
    } catch (error) {
      this.#failed.push({ folder, record, onSaved })
      this.#retryTimer ??= setTimeout(() => this.#retryFailed(), RETRY_MS).unref()
      throw error
    }
    onSaved?.()
  }

  /** Waits for every append and closes every file. The journal stays usable, for an answer that comes after unload. */
  async drain(): Promise<void> {
    this.#retryFailed()
    await Promise.all([...this.#active].map(([folder, active]) => this.#deactivate(folder, active)))
  }

  #retryFailed(): void {
    clearTimeout(this.#retryTimer)
    this.#retryTimer = undefined
    for (const { folder, record, onSaved } of this.#failed.splice(0)) {
      // The first failure was reported to the caller, and another one only schedules the next try.
      this.appendOrRetry(folder, record, onSaved).catch(() => undefined)
    }
  }

  #activate(folder: string): ActiveFolder {
    const active: ActiveFolder = {
      writer: new FolderWriter(folder, this.#idleSegments.get(folder)),
      idleTimer: setTimeout(() => void this.#deactivate(folder, active), IDLE_MS).unref(),
      appends: 0,
    }
    this.#idleSegments.delete(folder)
    this.#active.set(folder, active)
    return active
  }

  async #deactivate(folder: string, active: ActiveFolder): Promise<void> {
    const { writer, idleTimer, appends } = active
    await writer.closeFile()
    const wasUsedMeanwhile = active.appends !== appends
    if (wasUsedMeanwhile || this.#active.get(folder) !== active) return
    clearTimeout(idleTimer)
    this.#active.delete(folder)
    if (writer.segment) this.#idleSegments.set(folder, writer.segment)
  }
}
