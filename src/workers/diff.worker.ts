import { usedBytes } from '../storage/checkpoints/space.ts'
import { stakeOf } from './checkpoint/stake.ts'
import {
  listCheckpoints,
  listRowChanges,
  listSessions,
  readDiff,
  readHandOver,
  wasCreatedBy,
  workspaceOfChange,
} from './checkpoint/views.ts'
import { preview } from './diff/preview.ts'
import { jobRunner } from './jobs.ts'

/** These only read, and are kept apart from the checkpoint worker so that the panel never makes a call wait. */
const JOBS = {
  listCheckpoints,
  listRowChanges,
  listSessions,
  preview,
  readDiff,
  readHandOver,
  stakeOf,
  usedBytes,
  wasCreatedBy,
  workspaceOfChange,
}
export type ReadJobs = typeof JOBS

export default jobRunner(JOBS)
