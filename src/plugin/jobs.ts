import type { Context } from '@deepseek-ai/cordis'
import { isRecord } from '../domain/json.ts'
import { RecentMap } from '../storage/recent-map.ts'
import { type EndedJob, service } from './seams/services.ts'

/** A quick job can end before its call has returned, so the latest ends are remembered. */
const REMEMBERED_ENDS = 100

/** The job as which a call goes on after its result, because it was sent to the background or passed its timeout. */
export function jobIdOf(result: { value?: unknown } | undefined): string | undefined {
  const jobId = isRecord(result?.value) ? result.value.jobId : undefined
  return typeof jobId === 'string' ? jobId : undefined
}

/** Tells when the host's background jobs end. */
export class JobEnds {
  /** Whether the host reports them at all. */
  areReported = false
  readonly #ended = new RecentMap<string, EndedJob>(REMEMBERED_ENDS)
  readonly #listeners = new Map<string, ((job: EndedJob) => void)[]>()

  follow(ctx: Context): void {
    ctx.inject(['jobs'], (scope) => {
      const jobs = service(scope, 'jobs')
      if (!jobs) return
      if (!('events' in jobs)) jobs.onJobDone((job) => this.#add(job))
      else
        scope.effect(() =>
          jobs.events.subscribe({ owners: 'all' }, (event) => {
            if (event.type === 'settled') this.#add(event.job)
          }),
        )
      this.areReported = true
    })
  }

  /** Calls `listener` at once if the job has ended already. */
  whenEnded(jobId: string, listener: (job: EndedJob) => void): void {
    const job = this.#ended.get(jobId)
    if (job) listener(job)
    else this.#listeners.set(jobId, [...(this.#listeners.get(jobId) ?? []), listener])
  }

  #add({ id, status, detail }: EndedJob): void {
    const job = { id, status, detail }
    this.#ended.set(id, job)
    for (const listener of this.#listeners.get(id) ?? []) listener(job)
    this.#listeners.delete(id)
  }
}
