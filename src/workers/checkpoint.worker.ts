import { copyBorrowedObjects, isGitInstalled, linkObjects } from '../storage/checkpoints/git/index.ts'
import { makeRoom, removeOlderThan, removeSession } from '../storage/checkpoints/space.ts'
import { captureAfter } from './checkpoints/after.ts'
import { captureBefore } from './checkpoints/before.ts'
import { recover } from './checkpoints/recovery.ts'
import { revert } from './checkpoints/revert.ts'
import { prepareWorkspace } from './checkpoints/workspace.ts'
import { jobRunner } from './jobs.ts'

const JOBS = {
  captureAfter,
  captureBefore,
  copyBorrowedObjects,
  isGitInstalled,
  linkObjects,
  makeRoom,
  prepareWorkspace,
  recover,
  removeOlderThan,
  removeSession,
  revert,
}
export type WriteJobs = typeof JOBS

export default jobRunner(JOBS)
