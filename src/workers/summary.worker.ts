import { readPatch } from './checkpoints/summary/patch.ts'
import { readSummary } from './checkpoints/summary/summary.ts'
import { readTurns } from './checkpoints/summary/turns.ts'
import { jobRunner } from './jobs.ts'

/** An open panel asks for these after every call. They are kept apart from the diff worker, for which a question waits. */
const JOBS = { readPatch, readSummary, readTurns }
export type SummaryJobs = typeof JOBS

export default jobRunner(JOBS)
