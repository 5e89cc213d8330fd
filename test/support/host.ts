import { randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, onTestFailed, onTestFinished } from 'vitest'
import { Host, type HostOptions } from '../../dev/rig/host.ts'

export * from '../../dev/rig/calls.ts'
export { delegateVerdict, verdict } from '../../dev/rig/reply.ts'
export { until } from '../../dev/rig/wait.ts'
export type { Host }

/** A call that starts a subagent, which plays `steps` in the background. */
export function subagent(host: Host, steps, extra?) {
  const prompt = `Task ${randomUUID()}`
  host.model.script(prompt, steps)
  return { name: 'subagent', args: { description: 'Help', prompt, ...extra } }
}

/** `main` is DSH 0.2.1-rc.2, or the one that `DSH_BIN` names. */
export const templates = () => JSON.parse(process.env.REVIEW_HUB_TEMPLATES)

/** For tests that hold a review open while they act. On a busy machine the default time limit would end it first. */
export const SLOW_REVIEWS = { reviewTimeoutMs: 120_000 }

/** `rc8` runs DSH 0.1.0-rc.8 instead of the main host. */
type Options = HostOptions & { rc8?: boolean }

/** The host's adapter for other providers is more than half of the modules that it loads, and no test sets one up. */
const WITHOUT_OTHER_PROVIDERS = '- { id: llm-pi-ai, disabled: true }\n'

async function withPlugin(options?: Options) {
  const host = await Host.create(templates()[options?.rc8 ? 'rc8' : 'main'], options)
  // The tests that install the plugin themselves keep the whole host.
  if (!options?.withoutPlugin) await writeFile(join(host.home, 'cordis.patch.yml'), WITHOUT_OTHER_PROVIDERS)
  return host
}

/** A host of the running test's own, not started yet. */
export async function createHost(options?: Options) {
  const host = await withPlugin(options)
  onTestFinished(() => host.dispose())
  onTestFailed(() => console.error(`The host's output:\n${host.output}`))
  return host
}

/** A running web host of the running test's own. */
export const startHost = async (options?: Options) => (await createHost(options)).start()

/** One running web host for all tests of a file: `const host = await sharedHost()`, at its top level. */
export async function sharedHost(options?: Options) {
  const host = await withPlugin(options)
  beforeAll(async () => void (await host.start()))
  afterAll(() => host.dispose())
  return host
}
