import { extname } from 'node:path'
import { Piscina } from 'piscina'
import { messageOf } from '../domain/errors.ts'
import type { PoolStatus } from '../domain/wire.ts'

export interface PoolOptions {
  /** Runs `src/workers/<name>.worker.ts`. */
  name: string
  /** A task that takes longer, queueing included, is rejected and its worker replaced. */
  deadlineMs: number
  threads?: number
  /** Without it the workers stay warm; with it they start on demand and stop after this long. */
  idleMs?: number
  /** Another entry file, for tests of a worker that misbehaves. */
  file?: URL
}

/** A Piscina pool whose every failure is a rejected task that names the worker, and never an event that ends the host. */
export class Pool<Task, Result> {
  readonly #options: PoolOptions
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
    const { name, deadlineMs } = this.#options
    // Piscina would start a new worker after destroy().
    if (this.#closed) throw new Error(`the ${name} worker is shut down`)
    // Only the deadline may abort a task, since an abort destroys the worker.
    const deadline = new AbortController()
    const timer = setTimeout(() => deadline.abort(), deadlineMs)
    try {
      const result = await (this.#piscina ??= this.#start()).run(task, { signal: deadline.signal })
      this.#completed++
      this.#error = undefined
      return result
    } catch (cause) {
      const what = deadline.signal.aborted ? `gave no answer within ${deadlineMs} ms` : `failed: ${messageOf(cause)}`
      this.#error = `the ${name} worker ${what}`
      throw new Error(this.#error, { cause })
    } finally {
      clearTimeout(timer)
    }
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#piscina?.destroy()
  }

  #start(): Piscina<Task, Result> {
    const { name, threads = 1, idleMs, file } = this.#options
    const entry = file ?? new URL(`../workers/${name}.worker${extname(import.meta.url)}`, import.meta.url)
    const piscina = new Piscina<Task, Result>({
      filename: entry.href,
      minThreads: idleMs === undefined ? threads : 0,
      maxThreads: threads,
      idleTimeout: idleMs ?? Infinity,
      stricterFIFO: true,
      recordTiming: false,
    })
    piscina.on('error', (error: unknown) => {
      this.#error = `the ${name} worker failed: ${messageOf(error)}`
    })
    return piscina
  }
}
