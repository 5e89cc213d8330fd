import { setMaxListeners } from 'node:events'
import { basename } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { Hub } from '../actors/hub.ts'
import { mountNotices } from './changes-notices.ts'
import { mountSnapshots } from './changes-snapshots.ts'
import { mountCommand } from './command.ts'
import { mountGuard } from './guard.ts'
import { ownProblems } from './health.ts'
import { mountRoutes } from './http/server.ts'
import { listen } from './listener.ts'
import { report } from './log.ts'
import { hostModel } from './model.ts'
import { mountPreset } from './preset.ts'
import { dshHomeOf, profileFolderOf } from './seams.ts'
import { mountSettingsCard } from './settings-card.ts'

/** Also warms the classifier. */
async function reportProblems(hub: Hub, closing: AbortSignal): Promise<void> {
  const problems = await ownProblems(hub)
  if (closing.aborted) return
  for (const { message, advice } of problems) report(`${message.en}\n  ${advice.en}`)
}

export async function mount(ctx: Context, config: unknown): Promise<void> {
  const hub = new Hub({ dshHome: dshHomeOf(ctx), config, model: () => hostModel(ctx) })
  const closing = new AbortController()
  // One for each open stream.
  setMaxListeners(0, closing.signal)

  // One disposer, since the host runs separate ones concurrently.
  ctx.effect(() => async () => {
    closing.abort()
    await hub.close().catch((error: unknown) => report('unloading failed', error))
  })

  // Before listening, so that the first approval already has these settings.
  await hub.settleIn(basename(profileFolderOf(ctx) ?? ''))
  if (closing.signal.aborted) return

  listen(ctx, hub)
  mountPreset(ctx, hub)
  mountCommand(ctx, hub)
  mountGuard(ctx, hub)
  mountSnapshots(ctx, hub)
  mountNotices(ctx, hub)
  mountRoutes(ctx, hub, closing.signal)
  mountSettingsCard(ctx)
  hub.background(reportProblems(hub, closing.signal))
}
