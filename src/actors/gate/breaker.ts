import type Opossum from 'opossum'
import type { Review } from '../../domain/approval.ts'
import type { BreakerStatus } from '../../domain/wire.ts'
import { requireCommonJs } from '../../workers/common-js.ts'

// It is loaded this way because the tuning worker runs this file too.
const CircuitBreaker = requireCommonJs('opossum') as typeof Opossum

interface BreakerLimits {
  aiBreakerFails: number
  aiBreakerCooldownMs: number
}

/** Carries a review without a verdict through opossum, which counts only rejections as failures. */
class NoVerdict extends Error {
  readonly review: Review

  constructor(review: Review) {
    super(review.aiSource)
    this.review = review
  }
}

async function requireVerdict(call: () => Promise<Review>): Promise<Review> {
  const review = await call()
  if (!review.aiDecision) throw new NoVerdict(review)
  return review
}

/**
 * Stops the calls to one model after several failures in a row, or for as long as its provider asks with
 * `Retry-After`. After that time, a single call probes whether the model answers again.
 */
export class Breaker {
  // opossum's own rule is a percentage over ten seconds, which slow failures never reach. Infinity turns it off.
  readonly #circuit = new CircuitBreaker(requireVerdict, {
    timeout: false,
    errorThresholdPercentage: Infinity,
    enableSnapshots: false,
    rollingPercentilesEnabled: false,
  }) as Opossum<[() => Promise<Review>], Review> & { options: { resetTimeout: number } }
  readonly #onChange: () => void
  #failures = 0
  #cause: string | undefined
  #retryAt = 0
  /** How often a person has reset it. */
  resets = 0

  /** `onChange` hears of each failure too, and of the first success after one. */
  constructor(onChange: () => void) {
    this.#onChange = onChange
    this.#circuit.on('open', onChange).on('halfOpen', onChange).on('close', onChange)
  }

  get admitsCall(): boolean {
    return this.#circuit.closed || this.#circuit.pendingClose
  }

  get status(): Omit<BreakerStatus, 'lane'> {
    const failures = this.#failures
    if (this.#circuit.closed) return { state: 'closed', failures, cause: failures > 0 ? this.#cause : undefined }
    if (this.#circuit.opened) return { state: 'open', failures, cause: this.#cause, retryAt: this.#retryAt }
    return { state: 'half-open', failures, cause: this.#cause }
  }

  /** The review of a request that the breaker keeps from the model. */
  get heldReview(): Review {
    const { cause, retryAt } = this.status
    return { aiSource: 'breaker', aiError: cause, aiRetryAt: retryAt }
  }

  async fire(call: () => Promise<Review>, limits: BreakerLimits): Promise<Review> {
    if (!this.admitsCall) return this.heldReview
    const startedAsProbe = !this.#circuit.closed
    try {
      const review = await this.#circuit.fire(call)
      this.#setFailures(0)
      return review
    } catch (error) {
      if (!(error instanceof NoVerdict)) throw error
      // A slow call from before the opening can end while the breaker is half open, and opossum takes it for the probe.
      const isProbe = startedAsProbe || (this.#circuit.opened && this.#retryAt <= Date.now())
      this.#recordFailure(error.review, limits, isProbe)
      return { ...error.review, aiRetryAt: error.review.aiError === undefined ? undefined : this.status.retryAt }
    }
  }

  reset(): void {
    this.resets++
    this.#setFailures(0)
    this.#circuit.close()
  }

  shutdown(): void {
    this.#circuit.shutdown()
  }

  #setFailures(failures: number): void {
    if (failures === this.#failures) return
    this.#failures = failures
    this.#onChange()
  }

  #recordFailure({ aiSource, aiError, aiRetryAfterMs }: Review, limits: BreakerLimits, isProbe: boolean): void {
    // `errorFilter` is no way to skip a cancel: opossum takes a filtered error for a success, and would close.
    const wasCancelled = aiSource === 'aborted'
    if (wasCancelled && !isProbe) return
    if (!wasCancelled) {
      this.#cause = aiError
      this.#setFailures(this.#failures + 1)
    }
    // opossum has opened again after a failed probe, but whether and for how long is decided here.
    if (isProbe) this.#circuit.close()
    const startsCooldown = this.#failures >= limits.aiBreakerFails
    if (startsCooldown) this.#openUntil(Date.now() + limits.aiBreakerCooldownMs)
    if (aiRetryAfterMs) this.#openUntil(Date.now() + aiRetryAfterMs)
  }

  #openUntil(retryAt: number): void {
    if (this.#circuit.opened && this.#retryAt >= retryAt) return
    // opossum reads its timeout only when it opens, so a longer wait needs a new opening.
    this.#circuit.close()
    this.#retryAt = retryAt
    this.#circuit.options.resetTimeout = Math.max(1, retryAt - Date.now())
    this.#circuit.open()
  }
}
