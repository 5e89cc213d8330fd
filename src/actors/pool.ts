import { extname } from 'node:path'
import { Piscina } from 'piscina'
import { messageOf } from '../domain/errors.ts'
import type { PoolStatus } from '../domain/wire.ts'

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

/** A Piscina pool whose every failure is a rejected task that names the worker, and never an event that ends the host. */
export class Pool<Task, Result> {
  readonly #options: PoolOptions
  readonly #running = new Set<AbortController>()
  #piscina: Piscina<Task, Result> | undefined
  #closed = false
  #completed = 0
  #error: string | undefined

  constructor(options: PoolOptions) {
    this.#options = options
  }

  get status(): PoolStatus {
    return {
      name: this.#options.name,
      threads: this.#piscina?.threads.length ?? 0,
      queued: this.#piscina?.queueSize ?? 0,
      completed: this.#completed,
      error: this.#error,
    }
  }

  async run(task: Task): Promise<Result> {
    const { name } = this.#options
    const deadlineMs = this.#piscina ? this.#options.deadlineMs : Math.max(this.#options.deadlineMs, FIRST_TASK_MS)
    // Piscina would start a new worker after destroy().
    if (this.#closed) throw new Error(`the ${name} worker is shut down`)
    // An approval's cancel must not abort its task, since an abort destroys the worker.
    const stop = new AbortController()
    const timer = setTimeout(() => stop.abort(`gave no answer within ${deadlineMs} ms`), deadlineMs)
    this.#running.add(stop)
    try {
      const result = await (this.#piscina ??= this.#start()).run(task, { signal: stop.signal })
      this.#completed++
      this.#error = undefined
      return result
    } catch (cause) {
      const what = stop.signal.aborted ? String(stop.signal.reason) : `failed: ${messageOf(cause)}`
      this.#error = `the ${name} worker ${what}`
      throw new Error(this.#error, { cause })
    } finally {
      clearTimeout(timer)
      this.#running.delete(stop)
    }
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#piscina?.destroy()
  }

  #start(): Piscina<Task, Result> {
    const { name, threads = 1, idleMs, youngHeapMb, file } = this.#options
    const entry = file ?? new URL(`../workers/${name}.worker${extname(import.meta.url)}`, import.meta.url)
    const piscina = new Piscina<Task, Result>({
      filename: entry.href,
      minThreads: idleMs === undefined ? threads : 0,
      maxThreads: threads,
      idleTimeout: idleMs ?? Infinity,
      // The old generation gets no limit, since reaching one can abort the whole process.
      resourceLimits: youngHeapMb === undefined ? undefined : { maxYoungGenerationSizeMb: youngHeapMb },
      stricterFIFO: true,
      recordTiming: false,
    })
    piscina.on('error', (error: unknown) => {
      const what = `failed: ${messageOf(error)}`
      this.#error = `the ${name} worker ${what}`
      // A worker that cannot start is not replaced, so its queue would wait for the deadline.
      if (piscina.threads.length === 0) for (const stop of this.#running) stop.abort(what)
    })
    return piscina
  }
}
