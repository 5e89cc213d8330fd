import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Journal } from '../journal.ts'
import { segmentsIn } from '../segment.ts'
import { Tail } from '../tail.ts'
import { type MemoryEvent, MemoryEventSchema, type MemoryState, replay, type Unstamped } from './events.ts'

export const refusalsFolder = (session: string): string => join(session, 'refusals')

/** One session's memory on disk. Nos have a folder of their own, so that clearing the counts cannot lose one. */
export class MemoryLog {
  readonly #journal: Journal
  readonly #counts: string
  readonly #refusals: string
  readonly #events = new Map<string, MemoryEvent[]>()
  /** The Nos that are not on disk yet. They hold in this process while the journal keeps trying to save them. */
  readonly #unsaved = new Set<MemoryEvent>()
  #state: MemoryState | undefined
  #seq = 0
  readonly #tail = new Tail(MemoryEventSchema, {
    add: (path, events) => {
      this.#events.set(path, [...(this.#events.get(path) ?? []), ...events])
      this.#state = undefined
    },
    drop: (path) => {
      this.#events.delete(path)
      this.#state = undefined
    },
  })

  constructor(sessionFolder: string, journal: Journal) {
    this.#journal = journal
    this.#counts = join(sessionFolder, 'memory')
    this.#refusals = refusalsFolder(sessionFolder)
  }

  /** While this is true, the log cannot be rebuilt from the disk, and so must be kept. */
  get hasUnsavedNo(): boolean {
    return this.#unsaved.size > 0
  }

  /** The number of lines that the last `read` could not understand. */
  get badLines(): number {
    return [...this.#tail.segments.keys()].reduce((sum, path) => sum + this.#badLinesIn(path), 0)
  }

  /** Looks at the disk each time, since another process may have heard a No. */
  read(): MemoryState {
    this.#tail.sync([...segmentsIn(this.#counts), ...segmentsIn(this.#refusals)])
    return (this.#state ??= replay([...[...this.#events.values()].flat(), ...this.#unsaved]))
  }

  async append(unstamped: Unstamped, journal = this.#journal): Promise<void> {
    try {
      this.#seq = Math.max(this.#seq, this.read().seq)
    } catch (error) {
      // A No is recorded even when the earlier events cannot be read.
      if (unstamped.type !== 'no') throw error
    }
    const event: MemoryEvent = { ...unstamped, seq: ++this.#seq, ts: Date.now() }
    if (event.type !== 'no') return journal.append(event.type === 'lift' ? this.#refusals : this.#counts, event)

    this.#unsaved.add(event)
    this.#state = undefined
    await journal.appendOrRetry(this.#refusals, event, () => this.#unsaved.delete(event))
  }

  /** Unlinks the counts and any damaged file. Standing Nos are kept, and so are files of a later format. */
  async clear(): Promise<void> {
    const { operations, refusals } = this.read()
    const unwanted = [...this.#tail.segments]
      .filter(([path, { newer }]) => !newer && (this.#badLinesIn(path) > 0 || path.startsWith(this.#counts)))
      .map(([path]) => path)
    if (unwanted.some((path) => path.startsWith(this.#refusals))) {
      // The Nos are written again by a new journal, since the usual one may append to a file that is about to go.
      const rescue = new Journal()
      const lastNos = new Map(refusals.map((no) => [no.identity, no]))
      for (const no of lastNos.values()) if (operations.get(no.identity)?.refused) await this.append(no, rescue)
      await rescue.drain()
      // What looked torn may have been another process's write under way.
      this.read()
    }
    // Sorting puts the counts first, oldest first, so that a crash cannot leave a Yes without the event that reset it.
    for (const path of unwanted.sort()) {
      if (path.startsWith(this.#counts) || this.#badLinesIn(path) > 0) await rm(path, { force: true })
    }
  }

  /** A torn line among the counts is a Yes that is not counted. One among the refusals may be a No, so it is damage. */
  #badLinesIn(path: string): number {
    const { badLines = 0, torn = false } = this.#tail.segments.get(path) ?? {}
    return badLines + Number(torn && path.startsWith(this.#refusals))
  }
}
