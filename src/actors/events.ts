import { unlessThrown } from '../domain/errors.ts'
import type { Frame } from '../domain/wire.ts'

/** One kind of event that features may listen to. A listener that throws affects neither the others nor the publisher. */
export class Events<Event = void> {
  readonly #listeners = new Set<(event: Event) => void>()

  /** Lets a publisher skip building an event that nobody would read. */
  get hasListeners(): boolean {
    return this.#listeners.size > 0
  }

  subscribe(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  publish(event: Event): void {
    for (const listener of [...this.#listeners]) unlessThrown(() => listener(event))
  }
}

/** Tells the open streams what happened. */
export type Frames = Events<Frame>
