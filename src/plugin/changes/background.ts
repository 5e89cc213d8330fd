import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { WatchedCall } from '../../actors/changes/calls.ts'
import type { JobEnds } from '../jobs.ts'

/** The host does not say when a process that `&` left behind ends, and such a process clears its folders as it starts. */
const LEFT_RUNNING_MS = 60_000

/**
 * The calls that have returned while their command runs on. Each is watched until its job ends. A server may run for
 * hours, so what a job has changed is also recorded when its turn ends, unless it has yet to delete what was saved for it.
 */
export class BackgroundCalls {
  /** Those whose turn has not ended yet. */
  readonly #inTurn = new Map<WatchedCall, Session>()
  readonly #jobEnds: JobEnds

  constructor(ctx: Context, jobEnds: JobEnds) {
    this.#jobEnds = jobEnds
    ctx.on('session/event', (ended, event) => {
      if (event.type !== 'turn/end') return
      for (const [watched, session] of this.#inTurn) if (session === ended) this.#endTurn(watched)
    })
  }

  adopt(watched: WatchedCall, session: Session, jobId: string): void {
    this.#inTurn.set(watched, session)
    void watched.markAsBackground()
    this.#jobEnds.whenEnded(jobId, () => {
      this.#inTurn.delete(watched)
      void watched.finish()
    })
  }

  /** Records the call, and watches what it has yet to delete for a while longer. */
  async adoptLeftRunning(watched: WatchedCall): Promise<void> {
    await watched.recordSoFar('named-paths')
    setTimeout(() => void watched.finish(), LEFT_RUNNING_MS).unref()
  }

  #endTurn(watched: WatchedCall): void {
    this.#inTurn.delete(watched)
    if (!this.#jobEnds.areReported) void watched.finish()
    else if (!watched.destroys) void watched.recordSoFar()
  }
}
