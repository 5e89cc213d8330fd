/**
 * A map that drops its least recently used entries once it is over its capacity. It holds what is kept for each
 * session and can be rebuilt, since the host does not say when a session has ended for good.
 */
export class RecentMap<Key, Value> {
  /** A Map iterates in the order of insertion, so an entry is inserted again whenever it is used. */
  readonly #entries = new Map<Key, Value>()
  readonly #capacity: number
  readonly #mayDrop: (value: Value) => boolean

  constructor(capacity: number, mayDrop: (value: Value) => boolean = () => true) {
    this.#capacity = capacity
    this.#mayDrop = mayDrop
  }

  get(key: Key): Value | undefined {
    const value = this.#entries.get(key)
    if (value === undefined) return undefined
    this.#entries.delete(key)
    this.#entries.set(key, value)
    return value
  }

  set(key: Key, value: Value): void {
    this.#entries.delete(key)
    for (const [oldKey, oldValue] of this.#entries) {
      if (this.#entries.size < this.#capacity) break
      if (this.#mayDrop(oldValue)) this.#entries.delete(oldKey)
    }
    this.#entries.set(key, value)
  }

  delete(key: Key): void {
    this.#entries.delete(key)
  }

  /** The least recently used entry comes first. */
  [Symbol.iterator](): IterableIterator<[Key, Value]> {
    return this.#entries.entries()
  }
}
