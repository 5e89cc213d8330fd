import PQueue from 'p-queue'
import type { BudgetStatus } from '../../domain/wire.ts'

/** The largest window and budget that the settings allow. */
const KEPT_MS = 3_600_000
const KEPT_CALLS = 500

/** A sliding window of model calls for one session. It refuses at once, since a person is waiting. */
export class Budget {
  #window: { limit: number; windowMs: number; queue: PQueue; carried: boolean } | undefined
  #spentAt: number[] = []

  /** Whether it remembers nothing that any limit could count. */
  get isIdle(): boolean {
    return this.#spentWithin(KEPT_MS).length === 0
  }

  take(limit: number, windowMs: number): boolean {
    // After the clock is set back, calls from the future would fill the window until it has caught up.
    if ((this.#spentAt.at(-1) ?? 0) > Date.now()) {
      this.#spentAt = []
      this.#window = undefined
    }
    if (this.#window?.limit !== limit || this.#window.windowMs !== windowMs) {
      // p-queue cannot change its limits, and a new queue knows nothing of the calls that the old one made.
      const queue = new PQueue({ intervalCap: limit, interval: windowMs, strict: true })
      this.#window = { limit, windowMs, queue, carried: !this.isIdle }
    }
    const { queue, carried } = this.#window
    if (carried && this.#spentWithin(windowMs).length >= limit) return false

    // `isRateLimited` is false while nothing waits, so offer a task and see whether it starts inside add().
    queue.add(() => this.#spend()).catch(() => undefined)
    if (queue.size === 0) return true
    queue.clear()
    return false
  }

  status(limit: number, windowMs: number): Omit<BudgetStatus, 'sessionId'> {
    const spentAt = this.#spentWithin(windowMs)
    return { limit, windowMs, left: Math.max(0, limit - spentAt.length), spentAt }
  }

  #spend(): void {
    this.#spentAt = [...this.#spentWithin(KEPT_MS), Date.now()].slice(-KEPT_CALLS)
  }

  #spentWithin(windowMs: number): number[] {
    const start = Date.now() - windowMs
    return this.#spentAt.filter((time) => time > start)
  }
}
