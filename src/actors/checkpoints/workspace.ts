import PQueue from 'p-queue'
import type { WorkspaceSkip } from '../../workers/checkpoints/workspace.ts'

/** A workspace that could not be saved is tried again after this long, since git may be installed or space freed. */
const RETRY_MS = 60_000

/** What this process knows of one workspace. */
export class Workspace {
  readonly path: string
  /** Captures end and undos run one at a time, so that each sees what the ones before it did. */
  readonly queue = new PQueue({ concurrency: 1 })
  /** Why it could not be saved when that was last tried. */
  skip: WorkspaceSkip | undefined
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

  /** Brings the baseline up to date in the background. */
  prepare(): void {
    this.#preparing ??= this.#save().finally(() => {
      this.#preparing = undefined
      this.#preparedAt = Date.now()
    })
  }
}
