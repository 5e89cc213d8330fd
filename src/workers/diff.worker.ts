import { diffOf } from './diff/hunks.ts'
import { merge } from './diff/merge.ts'
import { preview } from './diff/preview.ts'

const JOBS = { diff: diffOf, merge, preview }
export type DiffJobs = typeof JOBS
export type DiffTask = { [Job in keyof DiffJobs]: { job: Job; args: Parameters<DiffJobs[Job]> } }[keyof DiffJobs]

export default function run({ job, args }: DiffTask): unknown {
  return Reflect.apply(JOBS[job], undefined, args)
}
