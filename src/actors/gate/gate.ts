import { randomBytes } from 'node:crypto'
import PQueue from 'p-queue'
import { type ModelRef, modelName, type Review } from '../../domain/approval.ts'
import type { Model } from '../../domain/review/model.ts'
import type { Verdict } from '../../domain/review/reviewer.ts'
import type { GateLimits } from '../../domain/tuning.ts'
import type { BreakerStatus, BudgetStatus } from '../../domain/wire.ts'
import { Breaker } from './breaker.ts'
import { Budgets } from './budget.ts'
import { consult, type Consultation } from './consult.ts'

const MAX_CONCURRENT_CALLS = 4

interface CacheKey {
  identity: string
  /** A hash of everything besides the operation that a verdict depends on. */
  variant: string
}

export interface GateCache {
  get(key: CacheKey, ttlMs: number): Verdict | undefined
  put(key: CacheKey, verdict: Verdict, sessionId: string): Promise<void>
  evict(identity: string): Promise<void>
}

export interface ReviewJob extends Consultation {
  sessionId: string
  /** A job without a key uses no cache, and shares its call with no other job. */
  key?: CacheKey
  limits: GateLimits
  /** This is called when the job has spent budget on a model call of its own. */
  onCall?(): void
}

/** A model call that is queued or running. Identical jobs that arrive meanwhile wait for the same call. */
interface SharedCall {
  key?: CacheKey
  review: Promise<Review>
  stop: AbortController
  /** How many jobs wait for it. */
  waiting: number
  /** Whether a job has been given the call's token counts, which belong on one row only. */
  usageTaken: boolean
  /** Whether the person refused the operation while the call ran, so that its verdict must not be reused. */
  evicted: boolean
}

/** Decides whether a request reaches the model. It tries the cache, an identical call, the breaker and the budget. */
export class AiGate {
  readonly #cache: GateCache
  readonly #budgets = new Budgets()
  readonly #breakers = new Map<string, Breaker>()
  readonly #calls = new Set<SharedCall>()
  readonly #slots = new PQueue({ concurrency: MAX_CONCURRENT_CALLS })
  readonly #run = randomBytes(4).toString('hex')
  readonly #onBreakerChange: () => void
  #closed = false

  constructor(cache: GateCache, onBreakerChange: () => void = () => undefined) {
    this.#cache = cache
    this.#onBreakerChange = onBreakerChange
  }

  /** Tuning needs to know when a restart of the host or a person's reset made the gate start afresh. */
  stamp(lane: ModelRef): Review['aiGate'] {
    return { at: Date.now(), run: this.#run, resets: this.#breakers.get(modelName(lane))?.resets ?? 0 }
  }

  /** Aborting `signal` gives up this job's interest; the call stops once nobody waits for it. */
  async review(model: Model, job: ReviewJob, signal: AbortSignal): Promise<Review> {
    if (this.#closed || signal.aborted) return { aiSource: 'aborted' }
    const { key, limits } = job
    const cached = key && limits.aiCacheTtlMs > 0 && this.#cache.get(key, limits.aiCacheTtlMs)
    if (cached) return { aiSource: 'cache', ...cached }

    const identical = key && this.#findIdenticalCall(key)
    if (identical) {
      const { aiMs, ...review } = await this.#waitFor(identical, signal)
      return review.aiDecision ? { ...review, aiSource: 'cache' } : review
    }

    const breaker = this.#breakerOf(modelName(job.lane))
    if (!breaker.admitsCall) return breaker.heldReview
    if (!this.#budgets.take(job.sessionId, limits.aiBudgetCalls, limits.aiBudgetWindowMs)) return { aiSource: 'budget' }
    job.onCall?.()
    return this.#waitFor(this.#startCall(model, job, breaker), signal)
  }

  /** Forgets every verdict on an operation, including those of calls that are still running. */
  evict(identity: string): Promise<void> {
    for (const call of this.#calls) if (call.key?.identity === identity) call.evicted = true
    return this.#cache.evict(identity)
  }

  get budgetedSessions(): string[] {
    return this.#budgets.sessionIds
  }

  budget(sessionId: string, limits: GateLimits): BudgetStatus {
    return this.#budgets.status(sessionId, limits.aiBudgetCalls, limits.aiBudgetWindowMs)
  }

  get breakers(): BreakerStatus[] {
    return [...this.#breakers].map(([lane, breaker]) => ({ lane, ...breaker.status }))
  }

  /** Returns false if the lane has no breaker. */
  resetBreaker(lane: string): boolean {
    this.#breakers.get(lane)?.reset()
    return this.#breakers.has(lane)
  }

  async close(): Promise<void> {
    this.#closed = true
    for (const call of this.#calls) call.stop.abort()
    await Promise.allSettled([...this.#calls].map((call) => call.review))
    for (const breaker of this.#breakers.values()) breaker.shutdown()
  }

  #findIdenticalCall({ identity, variant }: CacheKey): SharedCall | undefined {
    return [...this.#calls].find(
      ({ key, stop, evicted }) =>
        key?.identity === identity && key.variant === variant && !stop.signal.aborted && !evicted,
    )
  }

  #startCall(model: Model, job: ReviewJob, breaker: Breaker): SharedCall {
    const stop = new AbortController()
    const run = async (): Promise<Review> =>
      stop.signal.aborted ? { aiSource: 'aborted' } : breaker.fire(() => consult(model, job, stop.signal), job.limits)
    const review = this.#slots
      .add(run)
      .then((result) => this.#cacheVerdict(job, call, result))
      .finally(() => this.#calls.delete(call))
    const call: SharedCall = { key: job.key, review, stop, waiting: 0, usageTaken: false, evicted: false }
    this.#calls.add(call)
    return call
  }

  async #cacheVerdict({ key, limits, sessionId }: ReviewJob, call: SharedCall, review: Review): Promise<Review> {
    const { aiDecision, aiRisk, aiReason } = review
    if (key && aiDecision && limits.aiCacheTtlMs > 0) {
      await this.#cache.put(key, { aiDecision, aiRisk, aiReason }, sessionId)
      if (call.evicted) await this.#cache.evict(key.identity)
    }
    return review
  }

  async #waitFor(call: SharedCall, signal: AbortSignal): Promise<Review> {
    const stopWaiting = (): void => {
      if (--call.waiting === 0) call.stop.abort()
    }
    call.waiting++
    signal.addEventListener('abort', stopWaiting)
    const { aiUsage, ...review } = await call.review.finally(() => signal.removeEventListener('abort', stopWaiting))
    if (signal.aborted) return { aiSource: 'aborted' }
    if (call.usageTaken) return review
    call.usageTaken = true
    return { ...review, aiUsage }
  }

  #breakerOf(lane: string): Breaker {
    const breaker = this.#breakers.get(lane) ?? new Breaker(this.#onBreakerChange)
    this.#breakers.set(lane, breaker)
    return breaker
  }
}
