import { expect, test } from 'vitest'
import { sharedHost, shell } from '../support/host.ts'
import { openPanel, stopUnder } from './panel.ts'

const host = await sharedHost({ config: { pollMs: 250 } })

test('after a time offline the card still rejects with a note, and grants with one click', async () => {
  const ui = await openPanel(host)
  async function goOfflineAndBack(command: string) {
    await ui.decision.getByText(command).first().waitFor()
    await ui.decision.getByRole('button', { name: 'Reject with note' }).waitFor()
    const key = await ui.approval.getAttribute('data-approval-key')
    await ui.page.context().setOffline(true)
    await ui.approval.waitFor({ state: 'detached' })
    await ui.page.context().setOffline(false)
    expect(await ui.approval.getAttribute('data-approval-key')).not.toBe(key)
  }

  await ui.session.prompt([shell('git stash list'), shell('rm -r notes')])
  await goOfflineAndBack('git stash list')
  await ui.decision.getByRole('button', { name: /^Always allow git stash/ }).click()
  await goOfflineAndBack('rm -r notes')
  await ui.decision.getByRole('textbox', { name: 'Note for the agent' }).fill('Keep them')
  await ui.decision.getByRole('button', { name: 'Reject with note' }).click()

  await ui.session.turnEnd()
  expect(await ui.session.rows(2)).toMatchObject([
    { outcome: 'allowed-once', granted: [expect.anything()] },
    { outcome: 'rejected', note: 'Keep them' },
  ])
})

test('a card that lags does not answer the next question, although that has the same call id', async () => {
  const ui = await openPanel(host)
  let lags = false
  await ui.page.routeWebSocket('**/api/review-hub/socket', (socket) => {
    socket.connectToServer().onMessage((message) => lags || socket.send(message))
  })
  await ui.page.reload()
  await ui.session.prompt(['git tag --list', 'git branch --list'].map((command) => ({ ...shell(command), id: 'same' })))
  const offer = ui.decision.getByRole('button', { name: /^Always allow git tag/ })
  await offer.waitFor()
  const firstKey = await ui.approval.getAttribute('data-approval-key')

  lags = true
  await (await ui.session.question()).answer('allowed-once')
  const next = await ui.session.question()
  await expect.poll(() => ui.approval.getAttribute('data-approval-key')).not.toBe(firstKey)
  const refusedBy = (route: string) => ui.page.waitForResponse(`**/api/review-hub/${route}`)
  await Promise.all([refusedBy('grants'), offer.click()])
  await ui.decision.getByText('This request is no longer waiting.').waitFor()
  await Promise.all([refusedBy('note'), ui.decision.getByRole('textbox').fill('Too late')])
  await Promise.all([refusedBy('note'), ui.decision.getByRole('button', { name: 'Reject with note' }).click()])
  await expect.poll(() => offer.isEnabled()).toBe(true)

  expect([next.open, await ui.approval.count()]).toEqual([true, 1])
  await ui.allow()
  await ui.session.turnEnd()
  expect(ui.session.outcomes).toEqual(['allowed-once', 'allowed-once'])
})

test('a lost login says so and what to do, and doing that mends it', async () => {
  const ui = await openPanel(host)
  await ui.openView('Timeline')
  const status = ui.tab.getByRole('region', { name: 'Status' })
  await status.getByText('All checks passed').waitFor()

  await ui.page.context().clearCookies()
  await ui.openView('Statistics')
  const advice = /no longer logged in to DSH\. Open the address that DSH printed/
  await ui.tab.getByRole('alert').getByText(advice).waitFor()
  const startAgain = await stopUnder(host, [ui.page])
  await startAgain()
  await status.getByText(advice).waitFor()

  // The login is a cookie, so opening the address in another tab is enough.
  await ui.page.context().request.get(host.url)
  await status.getByText('All checks passed').waitFor()
  await ui.page.getByText(advice).waitFor({ state: 'detached' })
})
