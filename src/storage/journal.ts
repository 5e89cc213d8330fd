import { FORMAT } from './layout.ts'
import { Segment } from './segment.ts'

const IDLE_MS = 5000
/** A clear in another process can take a new segment too, but not again and again. */
const ATTEMPTS = 4

/** Appends lines durably to the segments of one folder. Lines that arrive during a sync share the next one. */
class FolderWriter {
  readonly #folder: string
  #segment: Segment | undefined
  #next: { lines: string[]; written: Promise<void> } | undefined
  #queue: Promise<void> = Promise.resolve()
  #idleTimer: NodeJS.Timeout | undefined

  constructor(folder: string) {
    this.#folder = folder
  }

  append(line: string): Promise<void> {
    if (!this.#next) {
      const lines: string[] = []
      this.#next = { lines, written: this.#enqueue(() => this.#write(lines)) }
      this.#idleTimer = this.#idleTimer?.refresh() ?? setTimeout(() => void this.release(), IDLE_MS).unref()
    }
    this.#next.lines.push(line)
    return this.#next.written
  }

  release(): Promise<void> {
    clearTimeout(this.#idleTimer)
    this.#idleTimer = undefined
    return this.#enqueue(async () => this.#segment?.release())
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task)
    this.#queue = done.catch(() => undefined)
    return done
  }

  async #write(lines: string[]): Promise<void> {
    this.#next = undefined
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const segment = (this.#segment ??= new Segment(this.#folder))
      let written = false
      try {
        written = segment.hasRoom && (await segment.append(lines))
        if (written) return
      } finally {
        // Also after a failed write, so that only a file's last line can be torn.
        if (!written) {
          this.#segment = undefined
          await segment.release()
        }
      }
    }
    throw new Error(`${this.#folder} was removed each time it was written to`)
  }
}

/** Append-only JSON Lines, in folders of segments that need no lock between processes. */
export class Journal {
  readonly #writers = new Map<string, FolderWriter>()

  /** Resolves once the record is on disk. */
  append(folder: string, record: object): Promise<void> {
    const writer = this.#writers.get(folder) ?? new FolderWriter(folder)
    this.#writers.set(folder, writer)
    return writer.append(`${JSON.stringify({ v: FORMAT, ...record })}\n`)
  }

  /** Waits for every append and closes every file. The journal stays usable, for an answer that comes after unload. */
  async drain(): Promise<void> {
    await Promise.all([...this.#writers.values()].map((writer) => writer.release()))
  }
}
