type Listener<Event> = (event: Event) => Promise<void> | void

/** One kind of event that features may listen to. A listener that fails affects neither the others nor the publisher. */
export class Events<Event> {
  readonly #listeners = new Set<Listener<Event>>()

  subscribe(listener: Listener<Event>): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Resolves when every listener has finished. */
  async publish(event: Event): Promise<void> {
    await Promise.allSettled([...this.#listeners].map(async (listener) => listener(event)))
  }
}
