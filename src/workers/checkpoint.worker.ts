import { makeRoom, removeOlderThan, removeSession } from '../storage/checkpoints/space.ts'
import { captureAfter } from './checkpoint/after.ts'
import { captureBefore } from './checkpoint/before.ts'
import { prepareWorkspace } from './checkpoint/prepare.ts'
import { recover } from './checkpoint/recovery.ts'
import { revert } from './checkpoint/revert.ts'
import { jobRunner } from './jobs.ts'

const JOBS = {
  captureAfter,
  captureBefore,
  makeRoom,
  prepareWorkspace,
  recover,
  removeOlderThan,
  removeSession,
  revert,
}
export type WriteJobs = typeof JOBS

export default jobRunner(JOBS)
