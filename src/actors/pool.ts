import { extname } from 'node:path'
import { Piscina } from 'piscina'
import { causeText } from '../domain/causes.ts'
import { messageOf } from '../domain/errors.ts'
import type { PoolStatus } from '../domain/wire.ts'
import type { JobCall, JobTable } from '../workers/jobs.ts'

/** The first task also waits for the worker to load, which on a busy machine takes longer than any task. */
const FIRST_TASK_MS = 20_000

export interface PoolOptions {
  /** The pool runs `src/workers/<name>.worker.ts`. */
  name: string
  /** A task that takes longer, queueing included, is rejected and its worker replaced. */
  deadlineMs: number
  threads?: number
  /** With this, workers start on demand and stop after this much idle time. Without it, they keep running. */
  idleMs?: number
  /** Limits the space for short-lived objects, which V8 otherwise grows to about 100 MB in a busy worker. */
  youngHeapMb?: number
  /** Another entry file, for tests of a worker that misbehaves. */
  file?: URL
}

/**
 * A pool whose every failure is a rejected task that names the worker, and never an event that ends the host.
 *
 * Piscina starts a worker when it is handed a task, but not for a task that it has already queued when a worker dies.
 * So the queue is kept here, and each thread is a Piscina of its own that is handed one task at a time.
 */
export class Pool<Task, Result> {
  readonly #options: PoolOptions
  #threads: Piscina<Task, Result>[] = []
  /** The threads that have a task, each with the means to stop it. */
  readonly #busy = new Map<Piscina<Task, Result>, AbortController>()
  /** Each function starts one waiting task on a thread. The oldest is first. */
  readonly #queue = new Set<(thread: Piscina<Task, Result>) => void>()
  #closed = false
  #completed = 0
  #error: string | undefined

  constructor(options: PoolOptions) {
    this.#options = options
  }

  get status(): PoolStatus {
    return {
      name: this.#options.name,
      threads: this.#threads.reduce((sum, { threads }) => sum + threads.length, 0),
      queued: this.#threads.reduce((sum, { queueSize }) => sum + queueSize, this.#queue.size),
      completed: this.#completed,
      error: this.#error,
    }
  }

  async run(task: Task): Promise<Result> {
    const { name, threads = 1 } = this.#options
    const isStarted = this.#threads.length > 0
    const deadlineMs = isStarted ? this.#options.deadlineMs : Math.max(this.#options.deadlineMs, FIRST_TASK_MS)
    // Piscina would start a new worker after destroy().
    if (this.#closed) throw new Error(causeText('workerShutDown', name))
    // An approval's cancel must not abort its task, since an abort destroys the worker.
    const stop = new AbortController()
    const timer = setTimeout(() => stop.abort(causeText('workerTimedOut', name, deadlineMs)), deadlineMs)
    try {
      if (!isStarted) this.#threads = Array.from({ length: threads }, () => this.#startThread())
      const result = await this.#runWhenFree(task, stop)
      this.#completed++
      this.#error = undefined
      return result
    } catch (cause) {
      this.#error = stop.signal.aborted ? String(stop.signal.reason) : causeText('workerFailed', name, messageOf(cause))
      throw new Error(this.#error, { cause })
    } finally {
      clearTimeout(timer)
    }
  }

  async close(): Promise<void> {
    this.#closed = true
    await Promise.all(this.#threads.map((thread) => thread.destroy()))
  }

  #runWhenFree(task: Task, stop: AbortController): Promise<Result> {
    const free = this.#threads.find((thread) => !this.#busy.has(thread))
    if (free) return this.#runOn(free, task, stop)
    return new Promise((resolve, reject) => {
      const start = (thread: Piscina<Task, Result>): void => resolve(this.#runOn(thread, task, stop))
      this.#queue.add(start)
      stop.signal.addEventListener('abort', () => {
        if (this.#queue.delete(start)) reject(new Error('it was still queued'))
      })
    })
  }

  async #runOn(thread: Piscina<Task, Result>, task: Task, stop: AbortController): Promise<Result> {
    this.#busy.set(thread, stop)
    try {
      return await (this.#closed
        ? Promise.reject(new Error('it is shut down'))
        : thread.run(task, { signal: stop.signal }))
    } finally {
      this.#busy.delete(thread)
      const [startNext] = this.#queue
      if (startNext && this.#queue.delete(startNext)) startNext(thread)
    }
  }

  #startThread(): Piscina<Task, Result> {
    const { name, idleMs, youngHeapMb, file } = this.#options
    const entry = file ?? new URL(`../workers/${name}.worker${extname(import.meta.url)}`, import.meta.url)
    const piscina = new Piscina<Task, Result>({
      filename: entry.href,
      minThreads: idleMs === undefined ? 1 : 0,
      maxThreads: 1,
      idleTimeout: idleMs ?? Infinity,
      // The old generation gets no limit, since reaching one can abort the whole process.
      resourceLimits: youngHeapMb === undefined ? undefined : { maxYoungGenerationSizeMb: youngHeapMb },
      recordTiming: false,
    })
    // A worker that dies before it is ready is not replaced, so the task that it was started for would wait in vain.
    const failWaitingTask = (failure: string): void => {
      if (piscina.threads.length === 0 && piscina.queueSize > 0) this.#busy.get(piscina)?.abort(failure)
    }
    piscina.on('error', (error: unknown) => {
      this.#error = causeText('workerFailed', name, messageOf(error))
      failWaitingTask(this.#error)
    })
    // A plain exit raises no error. If there is one, it is raised just after this event, and names the cause better.
    const exited = causeText('workerFailed', name, causeText('exitedAtStart'))
    piscina.on('workerDestroy', () => queueMicrotask(() => failWaitingTask(exited)))
    return piscina
  }
}

/** A pool whose worker offers the functions of `Table`. */
export class JobPool<Table extends JobTable> extends Pool<JobCall, unknown> {
  call<Job extends keyof Table & string>(
    job: Job,
    ...args: Parameters<Table[Job]>
  ): Promise<Awaited<ReturnType<Table[Job]>>> {
    return this.run({ job, args }) as Promise<Awaited<ReturnType<Table[Job]>>>
  }
}
