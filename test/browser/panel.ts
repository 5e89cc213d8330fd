import type { Locator, Page } from 'playwright-core'
import type { AgentStep } from '../../dev/rig/calls.ts'
import { openUi } from '../support/browser.ts'
import type { Host } from '../support/host.ts'

/** The panel's parts on a page in English. */
export function partsOf(page: Page) {
  const seat = (name: string) => page.locator(`[data-review-hub=${name}]`)
  const tab = seat('tab')
  const approvals = page.getByRole('tab', { name: /^Approvals/ })
  return {
    tab,
    approvals,
    decision: seat('decision'),
    dock: seat('dock'),
    rows: tab.getByRole('article'),
    column: page.getByRole('complementary', { name: 'Changes' }),
    card: (name: string) => seat('dock').getByRole('status', { name }),
    async openView(name: string) {
      await approvals.click()
      await tab.getByRole('tab', { name }).click()
    },
    async openPluginPage() {
      await page.getByRole('button', { name: 'Settings', exact: true }).click()
      await page.getByRole('dialog').getByRole('button', { name: 'Plugins' }).click()
      await seat('plugin').getByRole('button').click()
      return seat('plugin')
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
