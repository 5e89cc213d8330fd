import PQueue from 'p-queue'
import { isScanFresh } from '../../domain/checkpoints/saving.ts'
import type { SavedWorkspace, WorkspaceSkip } from '../../workers/checkpoints/workspace.ts'

/** A workspace that could not be saved is tried again after this long, since git may be installed or space freed. */
const RETRY_MS = 60_000
/** The host takes about this long from the end of one call to the start of the next in the same reply. */
const BETWEEN_CALLS_MS = 100
/** In a smaller workspace one more scan costs next to nothing, and it leaves less time for an edit to go unseen. */
const FILES_WORTH_A_SHARED_SCAN = 1000

interface LastSave {
  saved: SavedWorkspace
  endedAt: number
  /** The engine's count of records, if no other than this save's own was made since it began. */
  recordCount: number
}

/** What this process knows of one workspace. */
export class Workspace {
  readonly path: string
  /** Captures end and undos run one at a time, so that each sees what the ones before it did. */
  readonly queue = new PQueue({ concurrency: 1 })
  /** Why it could not be saved when that was last tried. */
  skip: WorkspaceSkip | undefined
  lastSave: LastSave | undefined
  readonly #save: () => Promise<void>
  #preparing: Promise<void> | undefined
  #preparedAt: number | undefined

  /** `save` brings the baseline up to date, and sets `skip`. It never rejects. */
  constructor(path: string, save: () => Promise<void>) {
    this.path = path
    this.#save = save
  }

  /** Resolves when the first checkpoint is done, and starts it if need be. It never rejects. */
  ready(): Promise<void> {
    const isDue = this.#preparedAt === undefined || (this.skip && Math.abs(Date.now() - this.#preparedAt) > RETRY_MS)
    if (isDue) this.prepare()
    return this.#preparing ?? Promise.resolve()
  }

  /** The save that a call has waited for from its start, and that therefore spares it a scan of its own. */
  saveAwaitedBy(arrivedAt: number, recordCount: number): SavedWorkspace | undefined {
    if (this.lastSave?.recordCount !== recordCount) return undefined
    const { saved, endedAt } = this.lastSave
    const wasAwaited = saved.time.startedAt > arrivedAt - BETWEEN_CALLS_MS && endedAt > arrivedAt
    const isFresh = isScanFresh(saved.time.endedAt)
    return wasAwaited && isFresh && saved.fileCount >= FILES_WORTH_A_SHARED_SCAN ? saved : undefined
  }

  /** Brings the baseline up to date in the background. */
  prepare(): void {
    this.#preparing ??= this.#save().finally(() => {
      this.#preparing = undefined
      this.#preparedAt = Date.now()
    })
  }
}
