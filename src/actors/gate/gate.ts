import { randomBytes } from 'node:crypto'
import PQueue from 'p-queue'
import { type Lane, laneName, type Review } from '../../domain/approval.ts'
import type { Model } from '../../domain/review/model.ts'
import type { Verdict } from '../../domain/review/reviewer.ts'
import type { GateLimits } from '../../domain/tuning.ts'
import type { BreakerStatus, BudgetStatus } from '../../domain/wire.ts'
import { Breaker } from './breaker.ts'
import { Budget } from './budget.ts'
import { consult, type Consultation } from './consult.ts'

const CALLS_IN_FLIGHT = 4

export interface CacheKey {
  identity: string
  /** Everything else that a verdict depends on. */
  variant: string
}

export interface GateCache {
  get(key: CacheKey, ttlMs: number): Verdict | undefined
  put(key: CacheKey, verdict: Verdict, sessionId: string): Promise<void>
  evict(identity: string): Promise<void>
}

export interface ReviewJob extends Consultation {
  sessionId: string
  /** Absent for a review that is neither cached nor joined. */
  key?: CacheKey
  limits: GateLimits
  /** Called when the job has spent budget on a call of its own. */
  onCall?(): void
}

interface Flight {
  key?: CacheKey
  review: Promise<Review>
  stop: AbortController
  waiting: number
  /** Tokens are counted on one row only. */
  usageTaken: boolean
  evicted: boolean
}

/** All that stands between a request and the model: cache, identical calls in flight, breaker, budget. */
export class AiGate {
  readonly #cache: GateCache
  readonly #budgets = new Map<string, Budget>()
  readonly #breakers = new Map<string, Breaker>()
  readonly #flights = new Set<Flight>()
  readonly #slots = new PQueue({ concurrency: CALLS_IN_FLIGHT })
  readonly #run = randomBytes(4).toString('hex')
  #closed = false

  constructor(cache: GateCache) {
    this.#cache = cache
  }

  /** Budgets and breakers start afresh with the host, and a breaker on a reset, so a replay must know of both. */
  stamp(lane: Lane): Review['aiGate'] {
    return { at: Date.now(), run: this.#run, resets: this.#breakers.get(laneName(lane))?.resets ?? 0 }
  }

  /** Aborting `signal` gives up this job's interest; the call stops once nobody waits for it. */
  async review(model: Model, job: ReviewJob, signal: AbortSignal): Promise<Review> {
    if (this.#closed || signal.aborted) return { aiSource: 'aborted' }
    const { key, limits } = job
    const cached = key && limits.aiCacheTtlMs > 0 && this.#cache.get(key, limits.aiCacheTtlMs)
    if (cached) return { aiSource: 'cache', ...cached }

    const joined = key && this.#flightOf(key)
    if (joined) {
      const { aiMs, ...review } = await this.#follow(joined, signal)
      return review.aiDecision ? { ...review, aiSource: 'cache' } : review
    }

    const breaker = this.#breakerOf(laneName(job.lane))
    if (!breaker.admits) return { aiSource: 'breaker' }
    if (!this.#budgetOf(job.sessionId).take(limits.aiBudgetCalls, limits.aiBudgetWindowMs))
      return { aiSource: 'budget' }
    job.onCall?.()
    return this.#follow(this.#launch(model, job, breaker), signal)
  }

  /** Forgets every verdict on an operation, those still on their way included. */
  evict(identity: string): Promise<void> {
    for (const flight of this.#flights) if (flight.key?.identity === identity) flight.evicted = true
    return this.#cache.evict(identity)
  }

  get budgetedSessions(): string[] {
    return [...this.#budgets.keys()]
  }

  budget(sessionId: string, limits: GateLimits): BudgetStatus {
    const budget = this.#budgets.get(sessionId) ?? new Budget()
    return { sessionId, ...budget.status(limits.aiBudgetCalls, limits.aiBudgetWindowMs) }
  }

  get breakers(): BreakerStatus[] {
    return [...this.#breakers].map(([lane, breaker]) => ({ lane, ...breaker.status }))
  }

  /** False when the lane has no breaker. */
  resetBreaker(lane: string): boolean {
    this.#breakers.get(lane)?.reset()
    return this.#breakers.has(lane)
  }

  async close(): Promise<void> {
    this.#closed = true
    for (const flight of this.#flights) flight.stop.abort()
    await Promise.allSettled([...this.#flights].map((flight) => flight.review))
    for (const breaker of this.#breakers.values()) breaker.shutdown()
  }

  #flightOf({ identity, variant }: CacheKey): Flight | undefined {
    return [...this.#flights].find(
      ({ key, stop, evicted }) =>
        key?.identity === identity && key.variant === variant && !stop.signal.aborted && !evicted,
    )
  }

  #launch(model: Model, job: ReviewJob, breaker: Breaker): Flight {
    const stop = new AbortController()
    const call = async (): Promise<Review> =>
      stop.signal.aborted ? { aiSource: 'aborted' } : breaker.fire(() => consult(model, job, stop.signal), job.limits)
    const review = this.#slots
      .add(call)
      .then((result) => this.#remember(job, flight, result))
      .finally(() => this.#flights.delete(flight))
    const flight: Flight = { key: job.key, review, stop, waiting: 0, usageTaken: false, evicted: false }
    this.#flights.add(flight)
    return flight
  }

  async #remember({ key, limits, sessionId }: ReviewJob, flight: Flight, review: Review): Promise<Review> {
    const { aiDecision, aiRisk, aiReason } = review
    if (key && aiDecision && limits.aiCacheTtlMs > 0) {
      await this.#cache.put(key, { aiDecision, aiRisk, aiReason }, sessionId)
      if (flight.evicted) await this.#cache.evict(key.identity)
    }
    return review
  }

  async #follow(flight: Flight, signal: AbortSignal): Promise<Review> {
    const leave = (): void => {
      if (--flight.waiting === 0) flight.stop.abort()
    }
    flight.waiting++
    signal.addEventListener('abort', leave)
    const { aiUsage, ...review } = await flight.review.finally(() => signal.removeEventListener('abort', leave))
    if (signal.aborted) return { aiSource: 'aborted' }
    if (flight.usageTaken) return review
    flight.usageTaken = true
    return { ...review, aiUsage }
  }

  #breakerOf(lane: string): Breaker {
    const breaker = this.#breakers.get(lane) ?? new Breaker()
    this.#breakers.set(lane, breaker)
    return breaker
  }

  #budgetOf(sessionId: string): Budget {
    let budget = this.#budgets.get(sessionId)
    if (!budget) {
      for (const [id, other] of this.#budgets) if (other.isIdle) this.#budgets.delete(id)
      this.#budgets.set(sessionId, (budget = new Budget()))
    }
    return budget
  }
}
