import type { Browser } from 'playwright-core'
import { onTestFinished } from 'vitest'
import type { Host } from '../../dev/rig/host.ts'
import { launchChromium, openPage, type PageOptions } from '../../dev/rig/page.ts'

export type { PageOptions }

/** Drawing and networking in the browser's own process spare each page some hundred messages between processes. */
const CHEAP_FLAGS = [
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  // A test's page is gone before V8's optimising compilers have paid for the time that they take.
  '--js-flags=--no-opt --no-maglev',
]

let launched: Promise<Browser> | undefined

/**
 * Opens the host's page on a new session in its workspace. The tests of a file share one browser, but each page has
 * storage and connections of its own, and closes with the test.
 */
export async function openUi(host: Host, options?: PageOptions) {
  const browser = await (launched ??= launchChromium(CHEAP_FLAGS))
  onTestFinished(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
  })
  return openPage(browser, host, options)
}

export async function closeBrowser() {
  const browser = await launched
  launched = undefined
  await browser?.close()
}
