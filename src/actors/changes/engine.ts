import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import PQueue from 'p-queue'
import type { CheckpointSpace } from '../../domain/checkpoints.ts'
import { messageOf } from '../../domain/errors.ts'
import type { Settings } from '../../domain/settings/schema.ts'
import type { Frame, PoolStatus } from '../../domain/wire.ts'
import { checkpointsFolder, type Owner } from '../../storage/checkpoints/layout.ts'
import type { WriteJobs } from '../../workers/checkpoint.worker.ts'
import type { Store } from '../../workers/checkpoint/scope.ts'
import type { ReadJobs } from '../../workers/diff.worker.ts'
import type { JobCall, JobTable } from '../../workers/jobs.ts'
import { Pool, type PoolOptions } from '../pool.ts'

const MB = 1024 * 1024
const MINUTE_MS = 60_000
/** Two first checkpoints may run at once, which leaves threads for the calls. */
const WRITER_THREADS = 4
/** The space is measured again after this share of the cap has been written, which bounds how far it can be passed. */
const SHARE_BETWEEN_MEASUREMENTS = 0.02
/** The status may show a figure this old. */
const MEASUREMENT_MS = 30_000

const THIS_PROCESS: Owner = { pid: process.pid, startedAt: Math.round(performance.timeOrigin) }

export interface EngineOptions {
  root: string
  dshHome: string
  settings: {
    view(sessionId?: string): { settings: Pick<Settings, 'checkpoints' | 'checkpointMaxMb' | 'retentionDays'> }
  }
  frames: { publish(frame: Frame): void }
}

/** A pool whose worker offers the functions of `Table`. */
class Jobs<Table extends JobTable> {
  readonly #pool: Pool<JobCall, unknown>

  constructor(options: PoolOptions) {
    this.#pool = new Pool(options)
  }

  get status(): PoolStatus {
    return this.#pool.status
  }

  run<Job extends keyof Table & string>(
    job: Job,
    ...args: Parameters<Table[Job]>
  ): Promise<Awaited<ReturnType<Table[Job]>>> {
    return this.#pool.run({ job, args }) as Promise<Awaited<ReturnType<Table[Job]>>>
  }

  close(): Promise<void> {
    return this.#pool.close()
  }
}

/** What captures and undos share: the workers, the cap on space, and the last failure. */
export class Engine {
  readonly reader = new Jobs<ReadJobs>({ name: 'diff', deadlineMs: MINUTE_MS, idleMs: MINUTE_MS })
  readonly writer = new Jobs<WriteJobs>({
    name: 'checkpoint',
    threads: WRITER_THREADS,
    deadlineMs: 15 * MINUTE_MS,
    idleMs: 10 * MINUTE_MS,
  })
  /** Why the last attempt to save a change failed, until one succeeds. */
  failure: string | undefined
  readonly #options: EngineOptions
  readonly #home = homedir()
  readonly #housekeeping = new PQueue({ concurrency: 1 })
  /** It starts high, so that the first write of each process is followed by a measurement. */
  #unmeasuredBytes = Infinity
  #measurement: { usedBytes: number; at: number } | undefined

  constructor(options: EngineOptions) {
    this.#options = options
  }

  get store(): Store {
    const { root, dshHome, settings } = this.#options
    const maxBytes = settings.view().settings.checkpointMaxMb * MB
    return { root, dshHome, home: this.#home, maxBytes, owner: THIS_PROCESS }
  }

  /** Without the folder there is nothing to list, measure or remove, and no worker need start. */
  get hasStoredAnything(): boolean {
    return existsSync(checkpointsFolder(this.#options.root))
  }

  isOn(sessionId?: string): boolean {
    return this.#options.settings.view(sessionId).settings.checkpoints
  }

  announce(what: 'changes' | 'memory' | 'health', sessionId?: string): void {
    this.#options.frames.publish({ type: 'stale', what, sessionId })
  }

  /** `undefined` says that saving works again. */
  setFailure(error: unknown): void {
    const failure = error === undefined ? undefined : messageOf(error)
    if (failure === this.failure) return
    this.failure = failure
    this.announce('health')
  }

  /** Counts bytes that were added to the store, and makes room in the background when enough have been. */
  wrote(bytes: number): void {
    this.#unmeasuredBytes += bytes
    if (bytes > 0) this.#measurement = undefined
    if (this.#unmeasuredBytes < this.store.maxBytes * SHARE_BETWEEN_MEASUREMENTS || this.#housekeeping.size > 0) return
    this.makeRoom().catch((error: unknown) => this.setFailure(error))
  }

  /** Runs `removal`, if there is one, and then deletes the oldest of the rest until it fits. */
  makeRoom(removal?: () => Promise<void>): Promise<void> {
    return this.#housekeeping.add(async () => {
      if (!this.hasStoredAnything) return
      await removal?.()
      const { root, maxBytes } = this.store
      this.#unmeasuredBytes = 0
      this.#measurement = { usedBytes: await this.writer.run('makeRoom', root, maxBytes), at: Date.now() }
    })
  }

  async space(): Promise<CheckpointSpace> {
    const { root, maxBytes } = this.store
    if (!this.hasStoredAnything) return { usedBytes: 0, maxBytes }
    if (!this.#measurement || Math.abs(Date.now() - this.#measurement.at) > MEASUREMENT_MS) {
      this.#measurement = { usedBytes: await this.reader.run('usedBytes', root), at: Date.now() }
    }
    return { usedBytes: this.#measurement.usedBytes, maxBytes }
  }

  settled(): Promise<void> {
    return this.#housekeeping.onIdle()
  }

  async close(): Promise<void> {
    await Promise.all([this.reader.close(), this.writer.close()])
  }
}
