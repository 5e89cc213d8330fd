import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { setImmediate as nextTick } from 'node:timers/promises'
import PQueue from 'p-queue'
import { type CheckpointSpace, MB } from '../../domain/checkpoints/saving.ts'
import { messageOf } from '../../domain/errors.ts'
import type { Settings } from '../../domain/settings/schema.ts'
import type { Frame } from '../../domain/wire.ts'
import { isBorrowing } from '../../storage/checkpoints/git/index.ts'
import { checkpointsFolder, type Owner } from '../../storage/checkpoints/layout.ts'
import type { OperationRef, RefusedCall } from '../../storage/memory/memory.ts'
import { realFolderOf } from '../../storage/paths.ts'
import type { WriteJobs } from '../../workers/checkpoint.worker.ts'
import type { Store } from '../../workers/checkpoints/scope.ts'
import type { ReadJobs } from '../../workers/diff.worker.ts'
import type { SummaryJobs } from '../../workers/summary.worker.ts'
import { JobPool } from '../pool.ts'
import { Workspace } from './workspace.ts'

const MINUTE_MS = 60_000
/** Two first checkpoints may run at once, which leaves threads for the calls. */
const WRITER_THREADS = 4
const PREPARED_AT_ONCE = 2
/** The space is measured again after this share of the cap has been written, which bounds how far it can be passed. */
const SHARE_BETWEEN_MEASUREMENTS = 0.02
/** The status may show a figure this old. */
const MEASUREMENT_MS = 30_000

const THIS_PROCESS: Owner = { pid: process.pid, startedAt: Math.round(performance.timeOrigin) }

/** A call that has waited for a job goes on in the same tick, and should get the thread which that job has left warm. */
const giveWayToCalls = (): Promise<void> => nextTick()

export interface EngineOptions {
  root: string
  dshHome: string
  settings: {
    view(sessionId?: string): { settings: Pick<Settings, 'checkpoints' | 'checkpointMaxMb' | 'retentionDays'> }
  }
  frames: { publish(frame: Frame): void }
  /** An undo of a call that asked counts as the person's No. */
  refuse(call: RefusedCall): Promise<void>
  /** Removes the refusal that was recorded when this call was undone. */
  liftRefusal(operation: OperationRef): Promise<void>
}

/** What captures and undos share: the workers, the workspaces, the cap on space, and the last failure. */
export class CheckpointEngine {
  readonly reader = new JobPool<ReadJobs>({ name: 'diff', deadlineMs: MINUTE_MS, idleMs: MINUTE_MS })
  readonly summarizer = new JobPool<SummaryJobs>({ name: 'summary', deadlineMs: MINUTE_MS, idleMs: 5 * MINUTE_MS })
  readonly writer = new JobPool<WriteJobs>({
    name: 'checkpoint',
    threads: WRITER_THREADS,
    deadlineMs: 15 * MINUTE_MS,
    idleMs: 10 * MINUTE_MS,
  })
  /** Why the last attempt to save a change failed, until one succeeds. */
  failure: string | undefined
  /** How many changes and undos this process has recorded. */
  recordCount = 0
  readonly options: EngineOptions
  /** By real path, those in which this process has seen a turn, a call or an undo. */
  readonly workspaces = new Map<string, Workspace>()
  /** Finishes what dead processes left. No capture is taken meanwhile. */
  readonly recoveries = new PQueue({ concurrency: 1 })
  readonly #preparations = new PQueue({ concurrency: PREPARED_AT_ONCE })
  readonly #copies = new PQueue({ concurrency: 1 })
  /** The baselines whose borrowed objects are being copied, or wait for that. */
  readonly #beingCopied = new Set<string>()
  readonly #home = homedir()
  readonly #housekeeping = new PQueue({ concurrency: 1 })
  /** It starts high, so that the first write of each process is followed by a measurement. */
  #unmeasuredBytes = Infinity
  #measurement: { usedBytes: number; at: number } | undefined

  constructor(options: EngineOptions) {
    this.options = options
  }

  get store(): Store {
    const { root, dshHome, settings } = this.options
    const maxBytes = settings.view().settings.checkpointMaxMb * MB
    return { root, dshHome, home: this.#home, maxBytes, owner: THIS_PROCESS }
  }

  /** Without the folder there is nothing to list, measure or remove, and no worker need start. */
  get hasStoredAnything(): boolean {
    return existsSync(checkpointsFolder(this.options.root))
  }

  workspaceAt(given: string): Workspace {
    const path = realFolderOf(given)
    const workspace: Workspace =
      this.workspaces.get(path) ?? new Workspace(path, () => this.#preparations.add(() => this.#prepare(workspace)))
    this.workspaces.set(path, workspace)
    return workspace
  }

  /** Resolves when every capture that has ended is recorded, and no undo is under way. */
  async recorded(): Promise<void> {
    await Promise.all([...this.workspaces.values()].map(({ queue }) => queue.onIdle()))
  }

  isOn(sessionId?: string): boolean {
    return this.options.settings.view(sessionId).settings.checkpoints
  }

  announce(what: 'changes' | 'memory' | 'saving' | 'health', sessionId?: string): void {
    this.options.frames.publish({ type: 'stale', what, sessionId })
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
      await giveWayToCalls()
      if (!this.hasStoredAnything) return
      await removal?.()
      const { root, maxBytes } = this.store
      this.#unmeasuredBytes = 0
      this.#measurement = { usedBytes: await this.writer.call('makeRoom', root, maxBytes), at: Date.now() }
    })
  }

  /** Makes a baseline independent of the user's repository, if it has borrowed from that. */
  endBorrowing(workspace: Workspace, gitDir: string): void {
    if (this.#beingCopied.has(gitDir) || !isBorrowing(gitDir)) return
    this.#beingCopied.add(gitDir)
    const copy = async (): Promise<void> => {
      const bytes = await this.#copies.add(() => this.writer.call('copyBorrowedObjects', gitDir))
      if (bytes === undefined) workspace.prepare()
      else this.wrote(bytes)
    }
    // Later calls wait for the links, which are quick, and for the copy only where links cannot be made.
    const link = async (): Promise<boolean> => {
      await giveWayToCalls()
      const isLinked = await this.writer.call('linkObjects', gitDir)
      if (!isLinked) await copy()
      return isLinked
    }
    workspace.queue
      .add(link)
      .then((isLinked) => (isLinked ? copy() : undefined))
      // After a failure the next call starts all this again.
      .catch(() => undefined)
      .finally(() => this.#beingCopied.delete(gitDir))
  }

  async space(): Promise<CheckpointSpace> {
    const { root, maxBytes } = this.store
    if (!this.hasStoredAnything) return { usedBytes: 0, maxBytes }
    if (!this.#measurement || Math.abs(Date.now() - this.#measurement.at) > MEASUREMENT_MS) {
      this.#measurement = { usedBytes: await this.reader.call('usedBytes', root), at: Date.now() }
    }
    return { usedBytes: this.#measurement.usedBytes, maxBytes }
  }

  async settled(): Promise<void> {
    await Promise.all([this.recoveries.onIdle(), this.recorded()])
    await this.#housekeeping.onIdle()
  }

  async close(): Promise<void> {
    await Promise.all([this.reader.close(), this.summarizer.close(), this.writer.close()])
  }

  async #prepare(workspace: Workspace): Promise<void> {
    const earlier = workspace.skip?.reason
    try {
      const { recordCount } = this
      const result = await this.writer.call('prepareWorkspace', this.store, workspace.path)
      workspace.skip = 'reason' in result ? result : undefined
      if ('place' in result) {
        workspace.lastSave = { saved: result, endedAt: Date.now(), recordCount }
        this.wrote(result.bytes)
        this.endBorrowing(workspace, result.place.gitDir)
      }
    } catch (error) {
      workspace.skip = { reason: 'failed', detail: messageOf(error) }
    }
    if (workspace.skip?.reason !== earlier) this.announce('health')
  }
}
