import { rm, utimes, writeFile } from 'node:fs/promises'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { unlessThrown } from '../../domain/errors.ts'
import { abandon, backgroundMark, callFile } from '../../storage/checkpoints/layout.ts'
import type { RecordedCall } from '../../storage/checkpoints/records.ts'
import { FILE_MODE, FORMAT } from '../../storage/layout.ts'
import type { AfterRequest } from '../../workers/checkpoints/after.ts'
import type { Before, BeforeRequest } from '../../workers/checkpoints/before.ts'
import type { WorkspaceSkip } from '../../workers/checkpoints/workspace.ts'
import type { CaptureRequest, CheckpointedCall } from './capture-request.ts'
import { withTimeout } from '../../domain/timeout.ts'
import type { CheckpointEngine } from './engine.ts'
import { Waits } from './waits.ts'
import type { Workspace } from './workspace.ts'

/** No card offers a way past the saving of a call's named paths alone, so a disk that hangs holds it only this long. */
const NAMED_PATHS_MS = 30_000
/** A running call's file is touched this often, so that after a crash the call's changes can be told from later ones. */
const SIGN_OF_LIFE_MS = 1000
const NOT_READY: WorkspaceSkip = { reason: 'slow' }

/** The files as they were before a call. Every capture must be finished or discarded. */
export interface Capture extends Before {
  workspace: Workspace
  takenAt: number
  /** The records of the other calls and undos that have ended since. */
  overlapping: string[]
  /** Present while its call runs. */
  call?: RecordedCall
  /** Its call has returned, and the command runs on. */
  inBackground?: true
  signsOfLife?: NodeJS.Timeout
}

export type CaptureEnding = Pick<AfterRequest, 'failed' | 'ended'>

/** Takes the captures before and after calls. No method rejects: a failure is reported, and the call goes on. */
export class Captures {
  readonly waits: Waits
  readonly #engine: CheckpointEngine
  readonly #open = new Set<Capture>()
  /** The lists that `overlapping` will be, for captures that are being taken, are open or are being finished. */
  readonly #overlapLists = new Set<string[]>()

  constructor(engine: CheckpointEngine) {
    this.#engine = engine
    this.waits = new Waits(engine)
  }

  /** `call` is the one that is held up meanwhile, if any. There is no capture after a failure, or when none is wanted any more. */
  async take(request: CaptureRequest, call?: CheckpointedCall): Promise<Capture | undefined> {
    try {
      const workspace = this.#engine.workspaceAt(request.workspace)
      if (request.wholeWorkspace) return await this.#takeWhole(request, workspace, call)
      await withTimeout(CHECKPOINT_LIMITS.waitMs, this.#earlierWork(workspace))
      return await this.#takeNamed(request, workspace)
    } catch (error) {
      this.#engine.setFailure(error)
      return undefined
    }
  }

  /** Says on disk that the call is running, so that its change is recorded even if this process is killed. */
  async begin(capture: Capture, call: RecordedCall): Promise<void> {
    if (!this.#open.has(capture)) return
    capture.call = call
    const text = JSON.stringify({ v: FORMAT, ...call })
    await writeFile(callFile(capture.folder), text, { mode: FILE_MODE, flush: call.destroys }).catch((error: unknown) =>
      this.#engine.setFailure(error),
    )
    const touch = (): void => void utimes(callFile(capture.folder), new Date(), new Date()).catch(() => undefined)
    if (this.#open.has(capture)) capture.signsOfLife ??= setInterval(touch, SIGN_OF_LIFE_MS).unref()
  }

  /** From here on the user may be editing beside the call. That is said on disk too, for a recovery. */
  async markAsBackground(capture: Capture): Promise<void> {
    capture.inBackground = true
    await writeFile(backgroundMark(capture.folder), '', { mode: FILE_MODE }).catch(() => undefined)
  }

  /** The call has stopped to ask, and so far has changed nothing. */
  async pause(capture: Capture): Promise<void> {
    capture.call = undefined
    await rm(callFile(capture.folder), { force: true }).catch(() => undefined)
  }

  /** Records what the call changed. The workspace's next capture waits for this, and this waits for `earlier`. */
  async finish(capture: Capture, call: RecordedCall, ending: CaptureEnding, earlier?: Promise<void>): Promise<void> {
    const wasRefused = !capture.call && ending.failed
    if (wasRefused) return this.discard(capture)
    if (!this.#close(capture)) return
    const engine = this.#engine
    const { folder, workspace, overlapping } = capture
    const ended = capture.inBackground ? 'background' : ending.ended
    await workspace.queue.add(async () => {
      await earlier
      this.#overlapLists.delete(overlapping)
      try {
        const request = { folder, call, overlapping, ...ending, ended }
        const recordCount = engine.recordCount
        const after = await engine.writer.call('captureAfter', engine.store, request)
        engine.setFailure(after.damage)
        engine.wrote(after.bytes)
        if (after.isBaselineBehind) workspace.prepare()
        if (after.recordPath) this.recorded(after.recordPath, [call.sessionId, call.topSessionId])
        const ownCount = recordCount + (after.recordPath ? 1 : 0)
        workspace.lastSave = after.saved && { saved: after.saved, endedAt: Date.now(), recordCount: ownCount }
      } catch (error) {
        engine.setFailure(error)
        // The folder may hold the only copy of what the call deleted. If this fails, it is recovered after this process.
        unlessThrown(() => abandon(folder))
      }
    })
  }

  async discard(capture: Capture | undefined): Promise<void> {
    if (!capture || !this.#close(capture)) return
    this.#overlapLists.delete(capture.overlapping)
    // What is left is removed by a later recovery.
    await rm(capture.folder, { recursive: true, force: true }).catch(() => undefined)
  }

  /** Tells the panel of a new record, and the running calls, so that none of them takes its changes for its own. */
  recorded(recordPath: string, sessionIds: string[]): void {
    this.#engine.recordCount++
    for (const list of this.#overlapLists) list.push(recordPath)
    for (const sessionId of new Set(sessionIds)) this.#engine.announce('changes', sessionId)
  }

  /** Records what the running calls have changed so far, and discards the other captures. */
  async finishAll(): Promise<void> {
    this.waits.dropAll()
    const endings = [...this.#open].map((capture) =>
      capture.call ? this.finish(capture, capture.call, { ended: 'interrupted' }) : this.discard(capture),
    )
    await Promise.all(endings)
  }

  /** Gives false if the capture has been finished or discarded already. */
  #close(capture: Capture): boolean {
    clearInterval(capture.signsOfLife)
    return this.#open.delete(capture)
  }

  #earlierWork(workspace: Workspace): Promise<unknown> {
    return Promise.all([this.#engine.recoveries.onIdle(), workspace.queue.onIdle()])
  }

  /** The call waits for as long as the workspace takes, unless the person says otherwise or it is known not to work. */
  async #takeWhole(
    request: CaptureRequest,
    workspace: Workspace,
    call?: CheckpointedCall,
  ): Promise<Capture | undefined> {
    const { waits } = this
    const arrivedAt = Date.now()
    const isSkipping = (): boolean => call !== undefined && waits.isSkipping(call, workspace)
    const ready = this.#earlierWork(workspace).then(() => workspace.ready())
    if (workspace.skip || isSkipping()) {
      await withTimeout(CHECKPOINT_LIMITS.waitMs, workspace.skip ? ready : this.#earlierWork(workspace))
      if (workspace.skip || isSkipping()) return this.#takeNamed(request, workspace, workspace.skip ?? NOT_READY)
    }

    const capture = ready.then(() => {
      const recent = workspace.saveAwaitedBy(arrivedAt, this.#engine.recordCount)
      return this.#capture({ ...request, wholeWorkspace: workspace.skip ?? { recent } }, workspace)
    })
    const result = call ? await waits.for(capture, call, workspace) : await capture
    if (typeof result === 'object') return result
    this.#discardWhenTaken(capture)
    return result === 'skipped' ? this.#takeNamed(request, workspace, NOT_READY) : undefined
  }

  async #takeNamed(request: CaptureRequest, workspace: Workspace, skip?: WorkspaceSkip): Promise<Capture> {
    const capture = this.#capture({ ...request, wholeWorkspace: skip }, workspace)
    const inTime = await withTimeout(NAMED_PATHS_MS, capture)
    if (inTime) return inTime.value
    this.#discardWhenTaken(capture)
    throw new Error(`the files of a call could not be saved within ${NAMED_PATHS_MS / 1000} seconds`)
  }

  #discardWhenTaken(capture: Promise<Capture>): void {
    capture.then((late) => this.discard(late)).catch(() => undefined)
  }

  async #capture(request: BeforeRequest, workspace: Workspace): Promise<Capture> {
    const engine = this.#engine
    const overlapping: string[] = []
    this.#overlapLists.add(overlapping)
    const before = await engine.writer.call('captureBefore', engine.store, request).catch((error: unknown) => {
      this.#overlapLists.delete(overlapping)
      throw error
    })
    // A cause that the worker has only just found is put into the status by a preparation.
    if (before.skip && request.wholeWorkspace && !('reason' in request.wholeWorkspace)) workspace.prepare()
    if (before.bytes > 0) engine.wrote(before.bytes)
    if (before.gitDir) engine.endBorrowing(workspace, before.gitDir)
    const capture = { ...before, workspace, takenAt: Date.now(), overlapping }
    this.#open.add(capture)
    return capture
  }
}
