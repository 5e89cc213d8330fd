import { Segment } from './segment.ts'

/** A Clear in another process may remove a new segment too, but it does not do so again and again. */
const MAX_ATTEMPTS = 4

/** Appends lines durably to the segments of one folder. Lines that arrive during a sync share the next sync. */
export class FolderWriter {
  readonly #folder: string
  /** Settles when the last step that was asked for has ended. A p-queue would cost each row more than its write. */
  #lastStep: Promise<unknown> = Promise.resolve()
  #segment: Segment | undefined
  /** The lines that have not begun to be written. */
  #batch: { lines: string[]; written: Promise<void> } | undefined

  /** `segment` is one that an earlier writer of this process began, and that this writer continues. */
  constructor(folder: string, segment?: Segment) {
    this.#folder = folder
    this.#segment = segment
  }

  get segment(): Segment | undefined {
    return this.#segment
  }

  append(line: string): Promise<void> {
    if (!this.#batch) {
      const lines: string[] = []
      this.#batch = { lines, written: this.#inTurn(() => this.#write(lines)) }
    }
    this.#batch.lines.push(line)
    return this.#batch.written
  }

  /** Waits for the lines that were appended so far, then closes the file. A later append opens it again. */
  closeFile(): Promise<void> {
    return this.#inTurn(async () => this.#segment?.closeFile())
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.#lastStep.then(step)
    this.#lastStep = done.catch(() => undefined)
    return done
  }

  async #write(lines: string[]): Promise<void> {
    this.#batch = undefined
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const segment = (this.#segment ??= new Segment(this.#folder))
      let written = false
      try {
        written = segment.hasRoom && (await segment.append(lines))
        if (written) return
      } finally {
        // The segment is also left after a failed write, so that only a file's last line can be torn.
        if (!written) {
          this.#segment = undefined
          await segment.closeFile()
        }
      }
    }
    throw new Error(`${this.#folder} was removed each time it was written to`)
  }
}
