import type { Classification, ClassifyRequest } from '../../domain/risk.ts'
import type { PoolStatus } from '../../domain/wire.ts'
import { Batcher } from './batcher.ts'
import { Pool, type PoolOptions } from '../pool.ts'

const DEADLINE_MS = 5000
/** Larger batches would come back as one long stretch of work for the host's event loop. */
const BATCH_SIZE = 16

/** The workers that look for hard risks. They stay running, since every call needs one. */
export class Classifier {
  readonly #pool: Pool<ClassifyRequest[], Classification[]>
  readonly #batcher: Batcher<ClassifyRequest, Classification>

  constructor(options: Partial<PoolOptions> & { threads: number }) {
    this.#pool = new Pool({ name: 'classifier', deadlineMs: DEADLINE_MS, ...options })
    this.#batcher = new Batcher((batch) => this.#pool.run(batch), { size: BATCH_SIZE, inFlight: options.threads })
  }

  get status(): PoolStatus {
    return { ...this.#pool.status, queued: this.#batcher.waiting }
  }

  async run(request: ClassifyRequest): Promise<Classification> {
    const classification = await this.#batcher.run(request)
    // An answer without findings would otherwise read as a call without risks.
    if (!Array.isArray(classification.findings)) throw new Error('the classifier worker gave no list of findings')
    return classification
  }

  close(): Promise<void> {
    return this.#pool.close()
  }
}
