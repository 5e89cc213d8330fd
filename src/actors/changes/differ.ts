import type { PoolStatus } from '../../domain/wire.ts'
import type { DiffJobs, DiffTask } from '../../workers/diff.worker.ts'
import { Pool } from '../pool.ts'

const DEADLINE_MS = 20_000
const IDLE_MS = 60_000

/** Diffs, merges and previews, away from the host's thread. */
export class Differ {
  readonly #pool = new Pool<DiffTask, unknown>({ name: 'diff', deadlineMs: DEADLINE_MS, idleMs: IDLE_MS })

  get status(): PoolStatus {
    return this.#pool.status
  }

  run<Job extends keyof DiffJobs>(job: Job, ...args: Parameters<DiffJobs[Job]>): Promise<ReturnType<DiffJobs[Job]>> {
    return this.#pool.run({ job, args } as DiffTask) as Promise<ReturnType<DiffJobs[Job]>>
  }

  close(): Promise<void> {
    return this.#pool.close()
  }
}
