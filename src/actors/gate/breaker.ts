import type Opossum from 'opossum'
import type { Review } from '../../domain/approval.ts'
import type { BreakerStatus } from '../../domain/wire.ts'
import { requireCommonJs } from '../../workers/common-js.ts'

// The tuning worker runs this file too.
const CircuitBreaker = requireCommonJs('opossum') as typeof Opossum

export interface BreakerLimits {
  aiBreakerFails: number
  aiBreakerCooldownMs: number
}

/** Carries a review without a verdict through opossum, which counts only rejections. */
class NoVerdict extends Error {
  readonly review: Review

  constructor(review: Review) {
    super(review.aiSource)
    this.review = review
  }
}

async function demandVerdict(call: () => Promise<Review>): Promise<Review> {
  const review = await call()
  if (!review.aiDecision) throw new NoVerdict(review)
  return review
}

/** Rests one lane after failures in a row, then lets a single probe through. */
export class Breaker {
  // opossum's own rule is a percentage over ten seconds, which slow failures never reach; Infinity turns it off.
  readonly #circuit = new CircuitBreaker(demandVerdict, {
    timeout: false,
    errorThresholdPercentage: Infinity,
    enableSnapshots: false,
    rollingPercentilesEnabled: false,
  }) as Opossum<[() => Promise<Review>], Review> & { options: { resetTimeout: number } }
  #failures = 0
  #retryAt = 0
  /** How often it was closed by hand. */
  resets = 0

  constructor() {
    this.#circuit.on('open', () => {
      this.#retryAt = Date.now() + this.#circuit.options.resetTimeout
    })
  }

  get admits(): boolean {
    return this.#circuit.closed || this.#circuit.pendingClose
  }

  get status(): Omit<BreakerStatus, 'lane'> {
    const failures = this.#failures
    if (this.#circuit.opened) return { state: 'open', failures, retryAt: this.#retryAt }
    return { state: this.#circuit.closed ? 'closed' : 'half-open', failures }
  }

  async fire(call: () => Promise<Review>, limits: BreakerLimits): Promise<Review> {
    if (!this.admits) return { aiSource: 'breaker' }
    this.#circuit.options.resetTimeout = limits.aiBreakerCooldownMs
    try {
      const review = await this.#circuit.fire(call)
      this.#failures = 0
      return review
    } catch (error) {
      if (!(error instanceof NoVerdict)) throw error
      // Not `errorFilter`: opossum takes a filtered error for a success, so a cancelled probe would close it.
      if (error.review.aiSource !== 'aborted' && ++this.#failures >= limits.aiBreakerFails) this.#circuit.open()
      return error.review
    }
  }

  reset(): void {
    this.resets++
    this.#failures = 0
    this.#circuit.close()
  }

  shutdown(): void {
    this.#circuit.shutdown()
  }
}
