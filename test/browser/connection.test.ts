import type { Page } from 'playwright-core'
import { beforeEach, expect, test } from 'vitest'
import { sharedHost, shell, SLOW_REVIEWS, verdict } from '../support/host.ts'
import { openPanel, partsOf, PATIENT, stopUnder } from './panel.ts'

const host = await sharedHost({ config: { ...SLOW_REVIEWS, pollMs: 250, clearEnabled: true } })
beforeEach(() => void (host.model.reviewer = verdict('allow')))

const openStreamsOf = (page: Page) => page.evaluate('streams.filter(({ readyState }) => readyState === 1).length')

/** Reloads the page, and gives the number of its open WebSockets to the plugin. */
async function watchStreams(page: Page) {
  await page.context().addInitScript(`window.streams = []; window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
      const isOurs = String(url).includes('review-hub')
      super(isOurs && localStorage.refuseStreams ? url + '-missing' : url, protocols)
      if (isOurs) streams.push(this)
    }
  }`)
  await page.reload()
  return () => openStreamsOf(page)
}

/** After `watchStreams`: the plugin's WebSocket closes and fails to open, as behind a proxy that passes none. */
const refuseStreams = (page: Page) =>
  page.evaluate('localStorage.refuseStreams = 1; streams.forEach((stream) => stream.close())')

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
  // A turn that is stopped before its call has asked leaves no row.
  await expect.poll(async () => (await host.api(`/pending?session=${ui.session.id}`)).pending, PATIENT).toHaveLength(1)
  await ui.session.cancel()
  await ui.session.run([shell('echo unseen')])

  await setVisibility(ui.page, 'visible')
  await ui.card('AI passed').getByText('echo unseen').waitFor()
  await expect.poll(() => ui.rows.count(), PATIENT).toBe(2)
  expect(await ui.decision.count()).toBe(0)

  await setVisibility(ui.page, 'hidden')
  await expect.poll(openStreams, PATIENT).toBe(0)
  await host.api('/clear', { session: ui.session.id })
  await setVisibility(ui.page, 'visible')
  await expect.poll(() => ui.rows.count(), PATIENT).toBe(0)
  await ui.card('AI passed').waitFor({ state: 'detached' })
})

test('with four tabs open, Allow, Reject and "Ask me now" work, with a WebSocket and without', async () => {
  const ui = await openPanel(host)
  await watchStreams(ui.page)
  const context = ui.page.context()
  // Tabs that a page opens share its six connections.
  while (context.pages().length < 4) {
    await Promise.all([context.waitForEvent('page'), ui.page.evaluate('void open(location.href, "", "noopener")')])
  }
  const tabs = context.pages()
  for (const tab of tabs) await partsOf(tab).approvals.waitFor({ timeout: 60_000 })
  const openStreams = () => Promise.all(tabs.map(openStreamsOf))
  await expect.poll(openStreams, PATIENT).toEqual([1, 1, 1, 1])
  host.model.reviewer = { end: 'hang' }

  async function answerInThreeTabs(name: string) {
    await ui.session.prompt([shell(`echo ${name}`), shell(`rm -r ${name}`)])
    await partsOf(tabs[1]).card('AI reviewing').getByRole('button', { name: 'Ask me now' }).click()
    await tabs[2].locator('[data-approval-key]').getByRole('button', { name: 'Allow once' }).click()
    await partsOf(tabs[3]).decision.getByText(`rm -r ${name}`).waitFor()
    await tabs[3].locator('[data-approval-key]').getByRole('button', { name: 'Reject' }).click()
    await ui.session.turnEnd()
    const { entries } = await host.api(`/entries?session=${ui.session.id}&limit=2`)
    expect(entries).toMatchObject([
      { outcome: 'rejected', decidedBy: 'human' },
      { outcome: 'allowed-once', decidedBy: 'human', aiSource: 'aborted' },
    ])
  }

  await answerInThreeTabs('live')
  for (const tab of tabs) await refuseStreams(tab)
  await expect.poll(openStreams, PATIENT).toEqual([0, 0, 0, 0])
  await answerInThreeTabs('polled')
})

test('without a stream it polls, and every row shows once', async () => {
  const ui = await openPanel(host, [shell('echo row 1')])
  await watchStreams(ui.page)
  await refuseStreams(ui.page)
  await ui.openView('Timeline')
  await ui.tab.getByText('Reconnecting').waitFor()
  await ui.session.prompt([shell('echo row 2'), shell('rm -r row-3')])
  await ui.decision.getByText('rm -r row-3').waitFor()
  await ui.reject()
  await ui.session.turnEnd()

  await ui.page.evaluate('delete localStorage.refuseStreams')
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

test('after a crash nothing waits and the status is not green, and both errors go when the host is back', async () => {
  const ui = await openPanel(host)
  await ui.openView('Timeline')
  host.model.reviewer = { end: 'hang' }
  await ui.session.prompt([shell('echo interrupted')])
  await ui.card('AI reviewing').waitFor()
  const status = ui.tab.getByRole('region', { name: 'Status' })
  const unreachable = ui.page.getByText('DSH cannot be reached')

  const startAgain = await stopUnder(host, [ui.page], 'SIGKILL')
  await ui.card('AI reviewing').waitFor({ state: 'detached' })
  await expect.poll(() => status.getAttribute('data-tone'), PATIENT).toBe('red')
  await ui.openView('Statistics')
  await expect.poll(() => unreachable.count(), PATIENT).toBeGreaterThan(1)

  await startAgain()
  await expect.poll(() => unreachable.count(), PATIENT).toBe(0)
  await expect.poll(() => status.getAttribute('data-tone'), PATIENT).toBe('green')
})
