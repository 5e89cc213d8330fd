import type { Amendment } from '../../domain/ledger.ts'
import type { Journal } from '../../storage/journal.ts'
import { amendmentsFolder, sessionFolder } from '../../storage/layout.ts'

/** No decision waits for an amendment, so those of one second share a sync and leave the disk to the approvals. */
const BATCH_MS = 1000

interface Batch {
  amendments: { sessionId: string; amendment: Amendment }[]
  timer: NodeJS.Timeout
  written: PromiseWithResolvers<unknown>
}

/** Writes what becomes known about a row after the row itself was written. */
export class AmendmentWriter {
  readonly #root: string
  readonly #journal: Journal
  #batch: Batch | undefined
  #lastWrite: Promise<unknown> | undefined

  constructor(root: string, journal: Journal) {
    this.#root = root
    this.#journal = journal
  }

  async add(sessionId: string, amendment: Amendment): Promise<void> {
    this.#batch ??= {
      amendments: [],
      timer: setTimeout(() => void this.flush(), BATCH_MS),
      written: Promise.withResolvers(),
    }
    this.#batch.amendments.push({ sessionId, amendment })
    await this.#batch.written.promise
  }

  /** Writes the waiting amendments now. It never rejects, since a failure goes to those who added them. */
  async flush(): Promise<void> {
    if (this.#batch) {
      const { amendments, timer, written } = this.#batch
      this.#batch = undefined
      clearTimeout(timer)
      const appends = amendments.map(({ sessionId, amendment }) =>
        this.#journal.append(amendmentsFolder(sessionFolder(this.#root, sessionId)), amendment),
      )
      written.resolve(Promise.all(appends))
      this.#lastWrite = Promise.allSettled(appends).then(() => undefined)
    }
    await this.#lastWrite
  }
}
