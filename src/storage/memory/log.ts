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
  /** Nos that the disk has not taken. They hold in this process all the same. */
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

  /** As of the last `read`. */
  get badLines(): number {
    return [...this.#tail.segments.keys()].reduce((sum, path) => sum + this.#badLinesIn(path), 0)
  }

  /** Looks at the disk each time, since another process may have heard a No. */
  read(): MemoryState {
    this.#tail.sync([...segmentsIn(this.#counts), ...segmentsIn(this.#refusals)])
    return (this.#state ??= replay([...[...this.#events.values()].flat(), ...this.#unsaved]))
  }

  async append(unstamped: Unstamped, journal = this.#journal): Promise<void> {
    const event: MemoryEvent = { ...unstamped, seq: 0, ts: Date.now() }
    try {
      this.#seq = Math.max(this.#seq, this.read().seq)
    } finally {
      event.seq = ++this.#seq
      if (event.type === 'no') this.#unsaved.add(event)
      this.#state = undefined
    }
    await journal.append(event.type === 'no' || event.type === 'lift' ? this.#refusals : this.#counts, event)
    this.#unsaved.delete(event)
  }

  /** Unlinks the counts and any damaged file. Standing Nos are kept, and so are files of a later format. */
  async clear(): Promise<void> {
    const { operations } = this.read()
    const unwanted = [...this.#tail.segments]
      .filter(([path, { newer }]) => !newer && (this.#badLinesIn(path) > 0 || path.startsWith(this.#counts)))
      .map(([path]) => path)
    if (unwanted.some((path) => path.startsWith(this.#refusals))) {
      // A journal of its own, since the usual one may still be writing to a file that is about to go.
      const rescue = new Journal()
      for (const { refused, identity, toolName, summary } of operations.values()) {
        if (refused) await this.append({ type: 'no', identity, toolName, summary }, rescue)
      }
      await rescue.drain()
      // What looked torn may have been another process's write under way.
      this.read()
    }
    // Counts first and oldest first, so that a crash cannot leave a Yes without what took it back.
    for (const path of unwanted.sort()) {
      if (path.startsWith(this.#counts) || this.#badLinesIn(path) > 0) await rm(path, { force: true })
    }
  }

  /** Half a Yes is simply not counted, but half a No was still said. */
  #badLinesIn(path: string): number {
    const { badLines = 0, torn = false } = this.#tail.segments.get(path) ?? {}
    return badLines + Number(torn && path.startsWith(this.#refusals))
  }
}
