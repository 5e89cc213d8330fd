import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { CallCheckpoint } from '../../actors/checkpoints/call-checkpoint.ts'
import type { Checkpoints } from '../../actors/checkpoints/checkpoints.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { withTimeout } from '../../domain/timeout.ts'
import { type JobEnds, jobIdOf } from '../jobs.ts'
import { UNFILTERED } from '../seams/services.ts'
import { placeOf } from '../seams/session.ts'

/** The host does not say when a process that `&` left behind ends, and such a process clears its folders as it starts. */
const LEFT_RUNNING_MS = 60_000

/** Starts the first checkpoint of each session's workspace. Any step may have moved the session into another project. */
export function prepareCheckpoints(ctx: Context, checkpoints: Checkpoints): void {
  checkpoints.warmUp()
  // An idle worker stops, and a new session is the first sign that one will be needed again.
  ctx.on('session/created', () => checkpoints.warmUp())
  ctx.on('agent/pre-step', ({ agent: { session } }, next) => {
    checkpoints.prepare(session.id, placeOf(ctx, session)).catch(() => undefined)
    return next()
  })
}

/**
 * Ends the checkpoints of calls that have returned. A job is watched until it ends. A server may run for hours, so what a
 * job has changed is also recorded when its turn ends, unless it has yet to delete what was saved for it.
 */
export class RunningCheckpoints {
  /** The jobs whose turn has not ended yet. */
  readonly #inTurn = new Map<CallCheckpoint, Session>()
  readonly #jobEnds: JobEnds

  constructor(ctx: Context, jobEnds: JobEnds) {
    this.#jobEnds = jobEnds
    ctx.on(
      'session/event',
      (ended, event) => {
        if (event.type !== 'turn/end') return
        for (const [checkpoint, session] of this.#inTurn) if (session === ended) this.#endTurn(checkpoint)
      },
      UNFILTERED,
    )
  }

  /** `result` is absent when the tool threw. */
  async callReturned(checkpoint: CallCheckpoint, session: Session, result?: ToolExecutionResult): Promise<void> {
    const { request } = checkpoint
    const jobId = jobIdOf(result)
    if (request && jobId !== undefined) {
      this.#inTurn.set(checkpoint, session)
      void checkpoint.markAsBackground()
      this.#jobEnds.whenEnded(jobId, () => {
        this.#inTurn.delete(checkpoint)
        void checkpoint.finish()
      })
    } else if (request?.deletesLater && result?.isError === false) {
      await checkpoint.recordSoFar('named-paths')
      setTimeout(() => void checkpoint.finish(), LEFT_RUNNING_MS).unref()
    } else {
      const recorded = checkpoint.finish({ failed: result?.isError ?? true })
      // A file tool's few files are read at once, so that what a later hook does, such as a formatter, is not taken for
      // the call's. The workspace is compared while the model thinks.
      if (request?.wholeWorkspace === false) await withTimeout(CHECKPOINT_LIMITS.waitMs, recorded)
    }
  }

  #endTurn(checkpoint: CallCheckpoint): void {
    this.#inTurn.delete(checkpoint)
    if (!this.#jobEnds.areReported) void checkpoint.finish()
    else if (!checkpoint.request?.deletes) void checkpoint.recordSoFar()
  }
}
