import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { WatchedCall } from '../../actors/changes/calls.ts'
import { isRecord } from '../../domain/json.ts'

/** The host's registry of background jobs, whose package is no dependency of ours. */
interface Jobs {
  onJobDone(listener: (job: { id: string }) => void): unknown
}

/** A quick job can end before its call has returned, so the latest ends are remembered. */
const REMEMBERED_ENDS = 100

/**
 * The calls that have returned while their command runs on. Each is finished when its job ends, or else with its turn,
 * since a server that runs for hours would be blamed for every edit. One that deletes is watched to its end.
 */
export class BackgroundCalls {
  readonly #running = new Map<string, { watched: WatchedCall; session: Session }>()
  #endedJobIds: string[] = []
  #hearsOfEnds = false

  constructor(ctx: Context) {
    ctx.inject(['jobs'], (scope) => {
      const jobs = scope.get('jobs') as Jobs
      jobs.onJobDone(({ id }) => {
        this.#endedJobIds = [...this.#endedJobIds, id].slice(-REMEMBERED_ENDS)
        this.#finish(id)
      })
      this.#hearsOfEnds = true
    })
    ctx.on('session/event', (ended, event) => {
      if (event.type !== 'turn/end') return
      for (const [jobId, { watched, session }] of this.#running) {
        if (session === ended && !(watched.destroys && this.#hearsOfEnds)) this.#finish(jobId)
      }
    })
  }

  /** Takes over a call whose result says that it goes on as a job. False for any other. */
  adopt(watched: WatchedCall, session: Session, result: ToolExecutionResult | undefined): boolean {
    const jobId = isRecord(result?.value) ? result.value.jobId : undefined
    if (typeof jobId !== 'string' || this.#endedJobIds.includes(jobId)) return false
    this.#finish(jobId)
    this.#running.set(jobId, { watched, session })
    return true
  }

  #finish(jobId: string): void {
    void this.#running.get(jobId)?.watched.finish({ ended: 'background' })
    this.#running.delete(jobId)
  }
}
