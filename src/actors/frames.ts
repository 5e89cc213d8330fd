import type { Frame } from '../domain/wire.ts'

/** Tells the open streams what happened. A listener's error stays with that listener. */
export class Frames {
  readonly #listeners = new Set<(frame: Frame) => void>()

  /** Lets a publisher skip building a frame that nobody would read. */
  get hasListeners(): boolean {
    return this.#listeners.size > 0
  }

  subscribe(listener: (frame: Frame) => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  publish(frame: Frame): void {
    for (const listener of this.#listeners) {
      try {
        listener(frame)
      } catch {
        this.#listeners.delete(listener)
      }
    }
  }
}
