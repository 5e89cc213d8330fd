import { setImmediate as nextTick } from 'node:timers/promises'
import PQueue from 'p-queue'

/** Keeps a burst of approvals from holding the host's event loop. */
export class Pace {
  readonly #answers = new PQueue({ concurrency: 1 })
  #lull: Promise<void> | undefined

  /** One for each tick: a sync can finish dozens, and the host would go on with them all before it served anyone. */
  answer<T>(value: T): Promise<T> {
    return this.#answers.add(() => nextTick(value))
  }

  /** Calls that wait for this share their trips to the worker and the disk, where they would trickle in one by one. */
  lull(): Promise<void> {
    return (this.#lull ??= this.#answers.onEmpty().finally(() => (this.#lull = undefined)))
  }
}
