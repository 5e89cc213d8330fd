/** A worker's functions, by name. */
export type JobTable = Record<string, (...args: never[]) => unknown>

export interface JobCall {
  job: string
  args: unknown[]
}

/** The entry of a worker that runs the function that each task names. */
export function jobRunner(jobs: JobTable): (call: JobCall) => unknown {
  return ({ job, args }) => {
    const run = jobs[job]
    if (!run) throw new Error(`there is no job named ${job}`)
    return Reflect.apply(run, undefined, args) as unknown
  }
}
