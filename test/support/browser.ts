import { onTestFinished } from 'vitest'
import type { Host } from '../../dev/rig/host.ts'
import { launchChromium, openPage, type PageOptions } from '../../dev/rig/page.ts'

export type { PageOptions }

/** Opens the host's page on a new session in its workspace. The browser closes with the test. */
export async function openUi(host: Host, options?: PageOptions) {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  return openPage(browser, host, options)
}
