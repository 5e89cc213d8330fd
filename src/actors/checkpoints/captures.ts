import { rm, utimes, writeFile } from 'node:fs/promises'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { unlessThrown } from '../../domain/errors.ts'
import { abandon, backgroundMark, callFile } from '../../storage/checkpoints/layout.ts'
import type { RecordedCall } from '../../storage/checkpoints/records.ts'
import { FILE_MODE, FORMAT } from '../../storage/layout.ts'
import type { AfterRequest } from '../../workers/checkpoints/after.ts'
import type { Before, BeforeRequest } from '../../workers/checkpoints/before.ts'
import type { CaptureRequest } from './capture-request.ts'
import { withTimeout } from '../../domain/timeout.ts'
import type { CheckpointEngine } from './engine.ts'
import type { Workspace } from './workspace.ts'

/** Saving the paths that a call names may take longer than the workspace may, but a disk that hangs holds no call. */
const NAMED_PATHS_MS = 30_000
/** A running call's file is touched this often, so that after a crash the call's changes can be told from later ones. */
const SIGN_OF_LIFE_MS = 1000

/** The files as they were before a call. Every capture must be finished or discarded. */
export interface Capture extends Before {
  workspace: Workspace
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
  readonly #engine: CheckpointEngine
  readonly #open = new Set<Capture>()
  /** The lists that `overlapping` will be, for captures that are being taken, are open or are being finished. */
  readonly #overlapLists = new Set<string[]>()

  constructor(engine: CheckpointEngine) {
    this.#engine = engine
  }

  async take(request: CaptureRequest): Promise<Capture | undefined> {
    const engine = this.#engine
    const waitMs = engine.options.checkpointWaitMs ?? CHECKPOINT_LIMITS.waitMs
    const overlapping: string[] = []
    try {
      const workspace = engine.workspaceAt(request.workspace)
      const wholeWorkspace = await this.#waitFor(workspace, request.wholeWorkspace, waitMs)
      this.#overlapLists.add(overlapping)
      const job = engine.writer.call('captureBefore', engine.store, { ...request, wholeWorkspace })
      const before = (await withTimeout(waitMs + NAMED_PATHS_MS, job))?.value
      if (!before) {
        job.then(({ folder }) => rm(folder, { recursive: true })).catch(() => undefined)
        throw new Error(`the files of a call could not be saved within ${NAMED_PATHS_MS / 1000} seconds`)
      }
      // Without a deadline the worker gets further, or finds out what is wrong.
      if (before.skip && wholeWorkspace && 'deadline' in wholeWorkspace) workspace.prepare()
      if (before.bytes > 0) engine.wrote(before.bytes)
      const capture = { ...before, workspace, overlapping }
      this.#open.add(capture)
      return capture
    } catch (error) {
      this.#overlapLists.delete(overlapping)
      engine.setFailure(error)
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
        const after = await engine.writer.call('captureAfter', engine.store, request)
        engine.setFailure(after.damage)
        engine.wrote(after.bytes)
        if (after.isBaselineBehind) workspace.prepare()
        if (after.recordPath) this.recorded(after.recordPath, [call.sessionId, call.topSessionId])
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
    for (const list of this.#overlapLists) list.push(recordPath)
    for (const sessionId of new Set(sessionIds)) this.#engine.announce('changes', sessionId)
  }

  /** Records what the running calls have changed so far, and discards the other captures. */
  async finishAll(): Promise<void> {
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

  /** Waits for the work that must come before a capture, and says what the worker is to do about the workspace. */
  async #waitFor(
    workspace: Workspace,
    wholeWorkspace: boolean,
    waitMs: number,
  ): Promise<BeforeRequest['wholeWorkspace']> {
    const deadline = Date.now() + waitMs
    const earlier = Promise.all([this.#engine.recoveries.onIdle(), workspace.queue.onIdle()])
    const ready = earlier.then(() => (wholeWorkspace ? workspace.ready() : undefined))
    const inTime = await withTimeout(waitMs, ready)
    if (!wholeWorkspace) return undefined
    return workspace.skip ?? (inTime ? { deadline } : { reason: 'slow' })
  }
}
