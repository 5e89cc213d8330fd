import { usedBytes } from '../storage/checkpoints/space.ts'
import { canSaveFiles, estimateLoss } from './checkpoints/estimate.ts'
import { readHandOver } from './checkpoints/hand-over.ts'
import { findRefsAtStake } from './checkpoints/repositories/stakes.ts'
import {
  listChanges,
  listRowChanges,
  listSessions,
  readDiff,
  wasCreatedBy,
  workspaceOfChange,
} from './checkpoints/views.ts'
import { preview } from './diff/preview.ts'
import { jobRunner } from './jobs.ts'

/** These only read, and are kept apart from the checkpoint worker so that the panel never makes a call wait. */
const JOBS = {
  canSaveFiles,
  findRefsAtStake,
  listChanges,
  listRowChanges,
  listSessions,
  preview,
  readDiff,
  readHandOver,
  estimateLoss,
  usedBytes,
  wasCreatedBy,
  workspaceOfChange,
}
export type ReadJobs = typeof JOBS

export default jobRunner(JOBS)
