import { setMaxListeners } from 'node:events'
import type { Context } from '@deepseek-ai/cordis'
import { Hub } from '../actors/hub.ts'
import { mountGuard } from './guard.ts'
import { healthOf } from './health.ts'
import { mountRoutes } from './http/server.ts'
import { listen } from './listener.ts'
import { report } from './log.ts'
import { hostModel } from './model.ts'
import { dshHomeOf } from './seams.ts'
import { mountSettingsCard } from './settings-card.ts'

/** Also warms the classifier. A missing `llm` is left to the status, since the host may not have loaded it yet. */
async function reportProblems(ctx: Context, hub: Hub, closing: AbortSignal): Promise<void> {
  const { problems } = await healthOf(ctx, hub)
  if (closing.aborted) return
  for (const { id, message, advice } of problems) if (id !== 'llm') report(`${message.en}\n  ${advice.en}`)
}

export function mount(ctx: Context, config: unknown): void {
  const hub = new Hub({ dshHome: dshHomeOf(ctx), config, model: () => hostModel(ctx) })
  const closing = new AbortController()
  // One for each open stream.
  setMaxListeners(0, closing.signal)

  // One disposer, since the host runs separate ones concurrently.
  ctx.effect(() => async () => {
    closing.abort()
    await hub.close().catch((error: unknown) => report('unloading failed', error))
  })

  listen(ctx, hub)
  mountGuard(ctx, hub)
  mountRoutes(ctx, hub, closing.signal)
  mountSettingsCard(ctx)
  hub.background(reportProblems(ctx, hub, closing.signal))
}
