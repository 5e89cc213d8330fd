import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, onTestFailed, onTestFinished } from 'vitest'
import { Host, type HostOptions } from '../../dev/rig/host.ts'

export * from '../../dev/rig/calls.ts'
export { delegateVerdict, verdict } from '../../dev/rig/reply.ts'
export { until } from '../../dev/rig/wait.ts'
export type { Host }

/** A test's host or page is gone before V8's optimising compilers have paid for the time that they take. */
export const NO_OPTIMISER = ['--no-opt', '--no-maglev']

/** The host's adapter for other providers is more than half of the modules that it loads, and no test sets one up. */
const WITHOUT_OTHER_PROVIDERS = '- { id: llm-pi-ai, disabled: true }\n'

async function withPlugin(options?: HostOptions) {
  const withDefaults = { template: process.env.REVIEW_HUB_TEMPLATE, nodeFlags: NO_OPTIMISER, ...options }
  const host = await Host.create(withDefaults)
  // The tests that install the plugin themselves keep the whole host.
  if (withDefaults.template) await writeFile(join(host.home, 'cordis.patch.yml'), WITHOUT_OTHER_PROVIDERS)
  return host
}

/** A host of the running test's own, not started yet. */
export async function createHost(options?: HostOptions) {
  const host = await withPlugin(options)
  onTestFinished(() => host.dispose())
  onTestFailed(() => console.error(`The host's output:\n${host.output}`))
  return host
}

/** A running web host of the running test's own. */
export const startHost = async (options?: HostOptions) => (await createHost(options)).start()

/** One running web host for all tests of a file: `const host = await sharedHost()`, at its top level. */
export async function sharedHost(options?: HostOptions) {
  const host = await withPlugin(options)
  beforeAll(async () => void (await host.start()))
  afterAll(() => host.dispose())
  return host
}
