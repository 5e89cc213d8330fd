/** Keeps a burst of approvals from holding the host's event loop. */
export class Pace {
  /** Each function hands back one answer. The oldest is first, and its turn of the event loop has been asked for. */
  readonly #answers: (() => void)[] = []
  #idle: PromiseWithResolvers<void> | undefined

  /**
   * Hands back one answer for each turn of the event loop. One sync of the disk can finish dozens of approvals, and the
   * host would otherwise go on with them all before it served anyone else.
   */
  answer<T>(value: T): Promise<T> {
    return new Promise((resolve) => {
      if (this.#answers.push(() => resolve(value)) === 1) this.#handBackLater()
    })
  }

  /**
   * Resolves when no answer is waiting for its turn. New calls wait for this, so that they go to the worker and the disk
   * together instead of one by one.
   */
  idleDelay(): Promise<void> {
    return this.#answers.length > 1 ? (this.#idle ??= Promise.withResolvers()).promise : Promise.resolve()
  }

  #handBackLater(): void {
    setImmediate(() => {
      this.#answers.shift()?.()
      if (this.#answers.length > 0) this.#handBackLater()
      if (this.#answers.length > 1) return
      this.#idle?.resolve()
      this.#idle = undefined
    })
  }
}
