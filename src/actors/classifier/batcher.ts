import { setImmediate as nextTurn } from 'node:timers/promises'

interface QueuedTask<Task, Result> {
  task: Task
  resolve: (result: Result) => void
  reject: (error: unknown) => void
}

/** Sends tasks in batches, since a trip to a worker costs more than a small task. A task on its own never waits. */
export class Batcher<Task, Result> {
  readonly #send: (tasks: Task[]) => Promise<Result[]>
  readonly #limits: { size: number; inFlight: number }
  #waiting: QueuedTask<Task, Result>[] = []
  #inFlight = 0

  constructor(send: (tasks: Task[]) => Promise<Result[]>, limits: { size: number; inFlight: number }) {
    this.#send = send
    this.#limits = limits
  }

  get waiting(): number {
    return this.#waiting.length
  }

  run(task: Task): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ task, resolve, reject })
      this.#flush()
    })
  }

  #flush(): void {
    while (this.#waiting.length > 0 && this.#inFlight < this.#limits.inFlight) {
      void this.#sendBatch(this.#waiting.splice(0, this.#limits.size))
    }
  }

  async #sendBatch(batch: QueuedTask<Task, Result>[]): Promise<void> {
    this.#inFlight++
    try {
      const results = await this.#send(batch.map(({ task }) => task))
      // Node handles all of a worker's waiting messages at once. Without this pause, the host's timers would wait for them all.
      await nextTurn()
      if (results.length !== batch.length)
        throw new Error(`a worker gave ${results.length} results for ${batch.length} tasks`)
      results.forEach((result, index) => batch[index]?.resolve(result))
    } catch (error) {
      for (const { reject } of batch) reject(error)
    }
    this.#inFlight--
    this.#flush()
  }
}
