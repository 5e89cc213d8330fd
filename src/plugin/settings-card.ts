import type { Context } from '@deepseek-ai/cordis'
import { report } from './log.ts'

interface HostSettings {
  register?(namespace: string, schema: unknown, options: { base: object }): unknown
}

/** The host shows a plugin's card only for a registered namespace. It stays empty, since later hosts have none. */
export function mountSettingsCard(ctx: Context): void {
  ctx.inject(['settings'], async (scope) => {
    try {
      const { default: Schema } = await import('@deepseek-ai/schemastery')
      const settings = scope.get('settings') as HostSettings
      settings.register?.('review-hub', Schema.object({}), { base: {} })
    } catch (error) {
      report("the card on the host's plugin page could not be added", error)
    }
  })
}
