import type { Context } from '@deepseek-ai/cordis'
import type { Hub } from '../../actors/hub.ts'
import type { JobEnds } from '../jobs.ts'
import { mountCheckpoints } from './checkpoints.ts'
import { mountNotices } from './notices.ts'

/** Records what the agent's calls do to files, and tells the agent of an undo. */
export function mountChanges(
  ctx: Context,
  hub: Pick<Hub, 'changes' | 'decisions' | 'classify' | 'policies'>,
  jobEnds: JobEnds,
): void {
  mountCheckpoints(ctx, hub, jobEnds)
  mountNotices(ctx, hub)
}
