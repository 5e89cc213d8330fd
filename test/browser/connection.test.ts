import type { Page } from 'playwright-core'
import { beforeEach, expect, test } from 'vitest'
import { sharedHost, shell, verdict } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const host = await sharedHost({ config: { pollMs: 250 } })
beforeEach(() => void (host.model.reviewer = verdict('allow')))

/** Reloads the page, and gives the number of its open streams. */
async function watchStreams(page: Page) {
  await page.addInitScript(`window.streams = []; window.EventSource = class extends EventSource {
    constructor(url) { super(url); if (String(url).includes('review-hub')) streams.push(this) }
  }`)
  await page.reload()
  return () => page.evaluate('streams.filter(({ readyState }) => readyState === 1).length')
}

/** A headless page is always visible, so it is told otherwise. */
const setVisibility = (page: Page, value: string) =>
  page.evaluate((state) => {
    Object.defineProperty(document, 'visibilityState', { value: state, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, value)

test('an idle page makes no request', async () => {
  const ui = await openPanel(host, [shell('echo idle')])
  await ui.page.clock.install()
  const openStreams = await watchStreams(ui.page)
  await ui.openView('Statistics')
  await ui.tab.getByText('Prompts saved').waitFor()
  await expect.poll(openStreams, PATIENT).toBe(1)

  await ui.page.evaluate(`const plain = fetch
    window.fetch = (url, init) => (window.requests += String(url).includes('review-hub'), plain(url, init))
    undefined`)
  // Requests of the page load may still be under way; one quiet stretch shows that no timer fetches.
  const duringAMinute = async () => {
    await ui.page.evaluate('window.requests = 0')
    await ui.page.clock.runFor(60_000)
    return ui.page.evaluate('requests')
  }
  await expect.poll(duringAMinute, PATIENT).toBe(0)
})

test('a hidden window closes its stream unless it may have to notify, and catches up', async () => {
  const ui = await openPanel(host)
  const openStreams = await watchStreams(ui.page)
  await ui.openView('Timeline')
  await expect.poll(openStreams, PATIENT).toBe(1)
  await setVisibility(ui.page, 'hidden')
  await expect.poll(openStreams, PATIENT).toBe(0)

  await ui.session.prompt([shell('rm -r hidden')])
  await expect.poll(openStreams, PATIENT).toBe(1)
  await host.api(`/config?session=${ui.session.id}`, { notifications: false })
  await expect.poll(openStreams, PATIENT).toBe(0)
  await ui.session.cancel()
  await ui.session.run([shell('echo unseen')])

  await setVisibility(ui.page, 'visible')
  await ui.card('AI passed').getByText('echo unseen').waitFor()
  await expect.poll(() => ui.rows.count(), PATIENT).toBe(2)
  expect(await ui.decision.count()).toBe(0)
})

test('without a stream it polls, and every row shows once', async () => {
  const ui = await openPanel(host, [shell('echo row 1')])
  await ui.page.route('**/api/review-hub/stream', (route) => route.abort())
  await ui.page.reload()
  await ui.openView('Timeline')
  await ui.tab.getByText('Reconnecting').waitFor()
  await ui.session.prompt([shell('echo row 2'), shell('rm -r row-3')])
  await ui.decision.getByText('rm -r row-3').waitFor()
  await ui.reject()
  await ui.session.turnEnd()

  await ui.page.unrouteAll()
  await ui.session.run([shell('echo row 4')])
  await ui.tab.getByText('Reconnecting').waitFor({ state: 'detached' })
  await ui.session.run([shell('echo row 5')])
  await expect
    .poll(() => ui.rows.locator('button code').allInnerTexts(), PATIENT)
    .toEqual(['echo row 5', 'echo row 4', 'rm -r row-3', 'echo row 2', 'echo row 1'])
})

test('a failed request and a crash of a view stay inside the panel, and can be tried again', async () => {
  const ui = await openPanel(host, [shell('echo sturdy')])
  await ui.page.route('**/api/review-hub/stats*', (route) =>
    route.fulfill({ status: 500, json: { error: 'the disk is gone' } }),
  )
  await ui.page.route('**/api/review-hub/memory*', (route) => route.fulfill({ json: { unexpected: true } }))
  await ui.openView('Statistics')
  await ui.tab.getByRole('alert').getByText('the disk is gone').waitFor()
  await ui.openView('Memory')
  await ui.tab.getByRole('alert').getByText('failed to draw').waitFor()

  await ui.page.unrouteAll()
  await ui.tab.getByRole('button', { name: 'Try again' }).click()
  await ui.tab.getByText('Nothing is remembered yet').waitFor()
  await ui.prompt(['Still here'])
  await ui.page.getByRole('tab', { name: 'Chat' }).click()
  await ui.page.getByText('Still here').waitFor()
  expect(ui.errors).toEqual([])
})
