import { afterAll, beforeAll, onTestFailed, onTestFinished } from 'vitest'
import { Host, type HostOptions } from '../../dev/rig/host.ts'

export * from '../../dev/rig/calls.ts'
export { delegateVerdict, verdict } from '../../dev/rig/reply.ts'
export { until } from '../../dev/rig/wait.ts'
export type { Host }

const withPlugin = (options?: HostOptions) => Host.create({ template: process.env.REVIEW_HUB_TEMPLATE, ...options })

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
