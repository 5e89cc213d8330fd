import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { WatchedCall } from '../../actors/changes/calls.ts'
import type { JobEnds } from '../jobs.ts'

/**
 * The calls that have returned while their command runs on. Each is finished when its job ends, or else with its turn,
 * since a server that runs for hours would be blamed for every edit. One that deletes is watched to its end.
 */
export class BackgroundCalls {
  readonly #running = new Map<WatchedCall, Session>()
  readonly #jobEnds: JobEnds

  constructor(ctx: Context, jobEnds: JobEnds) {
    this.#jobEnds = jobEnds
    ctx.on('session/event', (ended, event) => {
      if (event.type !== 'turn/end') return
      for (const [watched, session] of this.#running) {
        if (session === ended && !(watched.destroys && jobEnds.areReported)) this.#finish(watched)
      }
    })
  }

  adopt(watched: WatchedCall, session: Session, jobId: string): void {
    this.#running.set(watched, session)
    this.#jobEnds.whenEnded(jobId, () => this.#finish(watched))
  }

  #finish(watched: WatchedCall): void {
    if (this.#running.delete(watched)) void watched.finish({ ended: 'background' })
  }
}
