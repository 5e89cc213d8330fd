import type { Locator, Page } from 'playwright-core'
import type { AgentStep } from '../../dev/rig/calls.ts'
import { openUi } from '../support/browser.ts'
import type { Host } from '../support/host.ts'

const PARENT_VIEWS = { Calls: 'Changes', Summary: 'Changes', Inspector: 'Diagnostics', Tuning: 'Diagnostics' }

/** The panel's parts on a page in English. */
export function partsOf(page: Page) {
  const seat = (name: string) => page.locator(`[data-review-hub=${name}]`)
  const tab = seat('tab')
  const approvals = page.getByRole('tab', { name: /^Approvals/ })
  const leftBar = (name: string) =>
    page.getByRole('navigation', { name: 'Global panels' }).getByRole('button', { name })
  return {
    leftBar,
    tab,
    approvals,
    decision: seat('decision'),
    dock: seat('dock'),
    plugin: seat('plugin'),
    rows: tab.getByRole('article'),
    column: page.getByRole('complementary', { name: 'Changes' }),
    /** The right sidebar's own tab for the column. */
    columnTab: page.getByRole('tab', { name: 'Changes' }).and(page.locator('[data-dockkit-tab]')),
    card: (name: string) => seat('dock').getByRole('status', { name }),
    /** The line under each turn of the chat. */
    turnLines: seat('turn'),
    async openView(name: string) {
      await approvals.click()
      for (const step of [PARENT_VIEWS[name] ?? [], name].flat()) await tab.getByRole('tab', { name: step }).click()
    },
  }
}

let sessions = 0

/** A page that shows a new session, which the test drives from outside. `history` is played before the page opens. */
export async function openPanel(host: Host, history: AgentStep[] = ['Hello'], options?: Parameters<typeof openUi>[1]) {
  const title = `Session number ${++sessions}.`
  const session = await host.session({ title })
  await session.run(history, 'allowed-once')
  const ui = await openUi(host, options)
  const parts = partsOf(ui.page)
  await ui.openSession(title)
  await parts.approvals.waitFor()
  return { ...ui, ...parts, session, title }
}

/** Clicks within the page, where a busy machine cannot outlast a confirm button, and gives the label that follows. */
export const labelAfterClicks = (button: Locator, clicks: number) =>
  button.evaluate(async (element: HTMLElement, count) => {
    for (let n = 0; n < count; n++) element.click()
    await Promise.resolve()
    return element.innerText
  }, clicks)

/** For `expect.poll`, on a busy machine. */
export const PATIENT = { timeout: 30_000 }

/**
 * Stops the host, and gives the way to start it again at the same address. The files in DSH's executable get a new date
 * at each start, so an open page would replace all of DSH's scripts, and go blank. It is not told of them.
 */
export async function stopUnder(host: Host, pages: Page[], signal?: NodeJS.Signals) {
  const { port } = new URL(host.url)
  for (const page of pages) await page.route('**/plugins/events', (route) => route.abort())
  await host.stop(signal)
  return () => host.start({ port })
}
