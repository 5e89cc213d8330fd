import type { Context } from '@deepseek-ai/cordis'
import { report } from './log.ts'

export const name = 'dsh-review-hub'

/** A throw here would stop the host from booting, so even the imports are inside the `try`. */
export async function apply(ctx: Context, config?: unknown): Promise<void> {
  try {
    const { mount } = await import('./mount.ts')
    await mount(ctx, config)
  } catch (error) {
    report('the plugin could not start, so DSH asks you about everything as usual', error)
  }
}
