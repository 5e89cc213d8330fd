import PQueue from 'p-queue'
import type { BudgetStatus } from '../../domain/wire.ts'
import { RecentMap } from '../../storage/recent-map.ts'

/** These are the largest window and budget that the settings allow, so older calls can be dropped. */
const MAX_WINDOW_MS = 3_600_000
const MAX_CALLS = 500
/** Queues use much memory, so few are kept. The times of the calls outlast them. */
const REMEMBERED_QUEUES = 64

interface Window {
  limit: number
  windowMs: number
  queue: PQueue
  /** Whether the session made calls before this queue existed, which the queue does not count. */
  hasEarlierCalls: boolean
}

/** A sliding window of model calls for each session. A call over the limit is refused at once, since a person waits. */
export class Budgets {
  /** When each session's calls began. The session whose last call is the oldest comes first. */
  readonly #callTimes = new Map<string, number[]>()
  readonly #windows = new RecentMap<string, Window>(REMEMBERED_QUEUES)

  get sessionIds(): string[] {
    return [...this.#callTimes.keys()]
  }

  /** Spends one call of the session's budget, and returns false if none is left. */
  take(sessionId: string, limit: number, windowMs: number): boolean {
    // After the clock is set back, calls from the future would fill the window until the clock has caught up.
    const lastCallAt = this.#callTimes.get(sessionId)?.at(-1) ?? 0
    if (lastCallAt > Date.now()) this.#forget(sessionId)
    this.#forgetIdleSessions()

    const { queue, hasEarlierCalls } = this.#windowOf(sessionId, limit, windowMs)
    if (hasEarlierCalls && this.#callsWithin(sessionId, windowMs).length >= limit) return false

    // `isRateLimited` is false while nothing waits, so this offers a task and sees whether it starts inside add().
    queue.add(() => this.#recordCall(sessionId)).catch(() => undefined)
    if (queue.size === 0) return true
    queue.clear()
    return false
  }

  status(sessionId: string, limit: number, windowMs: number): BudgetStatus {
    const spentAt = this.#callsWithin(sessionId, windowMs)
    return { sessionId, limit, windowMs, left: Math.max(0, limit - spentAt.length), spentAt }
  }

  #windowOf(sessionId: string, limit: number, windowMs: number): Window {
    let window = this.#windows.get(sessionId)
    // p-queue cannot change its limits, so other limits need a new queue.
    if (window?.limit !== limit || window.windowMs !== windowMs) {
      const queue = new PQueue({ intervalCap: limit, interval: windowMs, strict: true })
      window = { limit, windowMs, queue, hasEarlierCalls: this.#callTimes.has(sessionId) }
      this.#windows.set(sessionId, window)
    }
    return window
  }

  #recordCall(sessionId: string): void {
    const times = [...this.#callsWithin(sessionId, MAX_WINDOW_MS), Date.now()].slice(-MAX_CALLS)
    this.#callTimes.delete(sessionId)
    this.#callTimes.set(sessionId, times)
  }

  #callsWithin(sessionId: string, windowMs: number): number[] {
    const start = Date.now() - windowMs
    return this.#callTimes.get(sessionId)?.filter((time) => time > start) ?? []
  }

  #forgetIdleSessions(): void {
    for (const sessionId of this.#callTimes.keys()) {
      if (this.#callsWithin(sessionId, MAX_WINDOW_MS).length > 0) return
      this.#forget(sessionId)
    }
  }

  #forget(sessionId: string): void {
    this.#callTimes.delete(sessionId)
    this.#windows.delete(sessionId)
  }
}
