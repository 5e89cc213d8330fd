import type { Context } from '@deepseek-ai/cordis'
import { service } from './seams/services.ts'

/** DSH 0.1.0-rc.8 shows a plugin's card only for a registered namespace. It stays empty, since later hosts have none. */
export function mountSettingsCard(ctx: Context): void {
  ctx.inject(['settings'], async (scope) => {
    if (!service(scope, 'settings')?.register) return
    const { default: Schema } = await import('@deepseek-ai/schemastery')
    service(scope, 'settings')?.register?.('review-hub', Schema.object({}), { base: {} })
  })
}
