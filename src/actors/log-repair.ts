import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../domain/errors.ts'
import { problem } from '../domain/problems/index.ts'
import type { Problem } from '../domain/wire.ts'
import { readCheckedLogs, writeCheckedLogs } from '../storage/checked-logs.ts'
import { findOldLogs } from '../storage/host-logs.ts'
import type { RepairResult } from '../workers/log-repair/repair.ts'
import { Pool } from './pool.ts'

const DEADLINE_MS = 300_000
const WORKER_IDLE_MS = 2000
const RETRY_IN_USE_MS = 1000

interface LogRepairOptions {
  /** The plugin's storage folder. */
  root: string
  /** Called when `problems` has changed. */
  onChange: () => void
}

/** Repairs the host's old session logs, into which earlier releases wrote a source that the host's migration refuses. */
export class LogRepair {
  readonly #options: LogRepairOptions
  readonly #pool = new Pool<string, RepairResult>({
    name: 'log-repair',
    deadlineMs: DEADLINE_MS,
    idleMs: WORKER_IDLE_MS,
  })
  /** Why each path could not be checked or repaired. */
  readonly #failures = new Map<string, string>()
  #closed = false
  #running: Promise<void> = Promise.resolve()

  constructor(options: LogRepairOptions) {
    this.#options = options
  }

  get problems(): Problem[] {
    const [first, ...others] = [...this.#failures].map(([path, cause]) => `${path}: ${cause}`)
    if (first === undefined) return []
    return [problem('log-repair', others.length > 0 ? `${first} (+${others.length})` : first)]
  }

  /** Resolves when every log under `logsRoot` is dealt with. It never rejects, since failures go to `problems`. */
  run(logsRoot: string): Promise<void> {
    this.#running = this.#running.then(() => this.#repairAll(logsRoot)).catch(this.#fail.bind(this, logsRoot))
    return this.#running
  }

  /** The log in hand is finished first, so that no draft is left behind. */
  async close(): Promise<void> {
    this.#closed = true
    await this.#running
    await this.#pool.close()
  }

  async #repairAll(logsRoot: string): Promise<void> {
    const { root } = this.#options
    const logs = await findOldLogs(logsRoot, this.#fail.bind(this))
    if (logs.length === 0) return
    const checked = readCheckedLogs(root, logsRoot)
    let waiting = logs.filter(({ path, revision }) => checked.get(path) !== revision).map(({ path }) => path)
    while (waiting.length > 0 && !this.#closed) {
      const { revisions, inUse } = await this.#repairEach(waiting)
      for (const [path, revision] of revisions) checked.set(path, revision)
      if (revisions.size > 0) await writeCheckedLogs(root, logsRoot, checked)
      waiting = inUse
      if (waiting.length > 0) await sleep(RETRY_IN_USE_MS)
    }
  }

  /** A log that fails gets no revision, and so is tried again at the next start. */
  async #repairEach(paths: string[]): Promise<{ revisions: Map<string, string>; inUse: string[] }> {
    const revisions = new Map<string, string>()
    const inUse: string[] = []
    for (const path of paths) {
      if (this.#closed) break
      const result = await this.#pool.run(path)
      if (result.state === 'in-use') inUse.push(path)
      else if (result.state === 'failed') this.#fail(path, result.cause)
      else revisions.set(path, result.revision)
    }
    return { revisions, inUse }
  }

  #fail(path: string, error: unknown): void {
    this.#failures.set(path, messageOf(error))
    this.#options.onChange()
  }
}
