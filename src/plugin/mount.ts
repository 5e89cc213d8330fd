import { setMaxListeners } from 'node:events'
import { basename } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { Hub } from '../actors/hub.ts'
import { followToolCalls } from './calls/pipeline.ts'
import { ToolCalls } from './calls/tool-call.ts'
import { mountNotices } from './checkpoints/notices.ts'
import { prepareCheckpoints } from './checkpoints/running.ts'
import { mountCommand } from './command.ts'
import { mountForks } from './forks.ts'
import { ownProblems } from './health.ts'
import { mountRoutes } from './http/server.ts'
import { mountSocket } from './http/socket.ts'
import { JobEnds } from './jobs.ts'
import { followQuestions } from './calls/questions.ts'
import { report } from './log.ts'
import { mountLogRepair } from './log-repair.ts'
import { hostModel } from './model.ts'
import { mountDeciding, mountOptional, trackFailures, tryOptional } from './optional.ts'
import { mountPreset } from './preset.ts'
import { saveFindings } from './saved-findings.ts'
import { dshHomeOf, profileFolderOf } from './seams/services.ts'
import { followSessionLogs } from './session-log.ts'
import { mountSettingsCard } from './settings-card.ts'
import { followStartedWork } from './started-work.ts'
import { HeadlessRun } from './unattended/headless-run.ts'

/** Prints what is wrong to the host's terminal. Checking the classifier also starts its worker for the first call. */
async function reportProblems(hub: Hub, closing: AbortSignal): Promise<void> {
  const problems = await ownProblems(hub)
  if (closing.aborted) return
  for (const { message, advice } of problems) report(`${message.en}\n  ${advice.en}`)
}

export async function mount(ctx: Context, config: unknown): Promise<void> {
  const hub = new Hub({ dshHome: dshHomeOf(ctx), config, model: () => hostModel(ctx) })
  const headlessRun = new HeadlessRun(hub)
  const closing = new AbortController()
  // Each request and stream under way listens to it.
  setMaxListeners(0, closing.signal)

  trackFailures(() => hub.frames.publish({ type: 'stale', what: 'health' }))
  const profile = basename(tryOptional('profile', () => profileFolderOf(ctx)) ?? '')
  const stopSavingFindings = saveFindings(hub, profile)

  // There is only one disposer, since the host runs separate ones concurrently.
  ctx.effect(() => async () => {
    closing.abort()
    const findingsSaved = stopSavingFindings()
    await hub.close().catch((error: unknown) => report('unloading failed', error))
    await findingsSaved
    await headlessRun.printSummary()
  })

  // This comes first, since the person may open an old session as soon as the page is up.
  mountOptional(ctx, 'log-repair', (scope) => mountLogRepair(scope, hub.logRepair, hub.dshHome))
  // This comes before listening, so that the first approval already has these settings.
  await hub.settleIn(profile)
  if (closing.signal.aborted) return

  mountOptional(ctx, 'session-log', followSessionLogs)
  mountOptional(ctx, 'turns', followStartedWork)
  mountOptional(ctx, 'forks', (scope) => mountForks(scope, hub))
  const jobEnds = new JobEnds()
  mountOptional(ctx, 'checkpoints', (scope) => jobEnds.follow(scope))
  const calls = new ToolCalls(ctx, hub)
  mountDeciding('approvals', () => followQuestions(ctx, hub, calls))
  mountDeciding('guard', () => followToolCalls(ctx, hub, calls, jobEnds))
  mountOptional(ctx, 'preset', (scope) => mountPreset(scope, hub))
  mountOptional(ctx, 'command', (scope) => mountCommand(scope, hub))
  mountOptional(ctx, 'checkpoints', (scope) => prepareCheckpoints(scope, hub.checkpoints))
  mountOptional(ctx, 'checkpoints', (scope) => mountNotices(scope, hub.checkpoints.notices))
  mountOptional(ctx, 'panel', (scope) => mountRoutes(scope, hub, closing.signal))
  mountOptional(ctx, 'socket', (scope) => mountSocket(scope, hub, closing.signal))
  mountOptional(ctx, 'settings-card', mountSettingsCard)
  mountOptional(ctx, 'run-summary', (scope) => headlessRun.follow(scope))
  hub.background(reportProblems(hub, closing.signal))
}
