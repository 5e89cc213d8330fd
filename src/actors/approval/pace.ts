import { setImmediate as nextTick } from 'node:timers/promises'
import PQueue from 'p-queue'

/** Keeps a burst of approvals from holding the host's event loop. */
export class Pace {
  readonly #answers = new PQueue({ concurrency: 1 })
  #idleDelay: Promise<void> | undefined

  /**
   * Hands back one answer for each turn of the event loop. One sync of the disk can finish dozens of approvals, and the
   * host would otherwise go on with them all before it served anyone else.
   */
  answer<T>(value: T): Promise<T> {
    return this.#answers.add(() => nextTick(value))
  }

  /**
   * Resolves when no answer is waiting to be handed back. New calls wait for this, so that they go to the worker and the
   * disk together instead of one by one.
   */
  idleDelay(): Promise<void> {
    return (this.#idleDelay ??= this.#answers.onEmpty().finally(() => (this.#idleDelay = undefined)))
  }
}
