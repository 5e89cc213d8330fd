import { expect, test } from 'vitest'
import type { ConfigReply } from '../../src/domain/wire.ts'
import { openUi } from '../support/browser.ts'
import { sharedHost, shell, verdict } from '../support/host.ts'
import { labelAfterClicks, openPanel, PATIENT } from './panel.ts'

// Every write of these tests must then carry the header.
const host = await sharedHost({ config: { writeProofHeader: 'x-panel-proof' } })
const config = (session = '') => host.api<ConfigReply>(`/config${session && `?session=${session}`}`)

test('a setting is saved for all sessions or for one, refused out of range, and reset', async () => {
  const ui = await openPanel(host)
  await ui.openView('Settings')
  const threshold = ui.tab.getByRole('textbox', { name: 'Approvals to learn' })
  await threshold.fill('11')
  await threshold.press('Enter')
  await ui.tab.getByRole('alert').getByText('from 1 to 10').waitFor()
  await threshold.fill('５')
  await threshold.press('Enter')
  await ui.tab.getByRole('textbox', { name: 'Always ask about these commands' }).fill('git push\n\n npm publish ')
  await ui.page.keyboard.press('Tab')
  await expect
    .poll(async () => (await config()).saved, PATIENT)
    .toEqual({ threshold: 5, askRules: { commands: ['git push', 'npm publish'] } })

  await ui.tab.getByLabel('Changes apply to').selectOption('This session only')
  const review = ui.tab.getByRole('group', { name: 'AI review' })
  await review.getByRole('switch').press('Space')
  await review.getByText('This session has its own value').waitFor()
  expect((await config()).settings.aiEnabled).toBe(true)
  await ui.session.run([shell('echo no ai')], 'allowed-once')
  expect(await ui.session.rows()).toMatchObject([{ aiSource: 'disabled', threshold: 5 }])

  await review.getByRole('button', { name: 'Use the shared value' }).click()
  await review.getByRole('switch', { checked: true }).waitFor()
  expect((await config(ui.session.id)).overrides).toEqual({})
})

test('the model is picked from the catalogue, or typed when that is empty', async () => {
  const ui = await openPanel(host)
  await ui.openView('Settings')
  const picker = ui.tab.getByRole('group', { name: 'Model', exact: true }).first()
  await picker.getByLabel('Provider').selectOption('deepseek-official')
  await picker.getByRole('combobox', { name: 'Model' }).selectOption('deepseek-v4-pro')
  await picker.getByText('In use now: deepseek-official/deepseek-v4-pro').waitFor()

  await ui.page.route('**/api/review-hub/models*', (route) =>
    route.fulfill({ json: { providers: [], lane: null, delegateLane: null } }),
  )
  await picker.getByRole('button', { name: 'Refresh' }).click()
  await picker.getByRole('textbox', { name: 'Model' }).fill('my-own')
  await ui.page.keyboard.press('Enter')
  await expect
    .poll(async () => (await config()).saved.reviewerModel, PATIENT)
    .toEqual({ provider: 'deepseek-official', model: 'my-own' })
})

test('a model is reset together with its provider, and a reset that fails says so', async () => {
  await host.fetch('/config', {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-panel-proof': '1' },
    body: JSON.stringify({ reviewerModel: { provider: 'deepseek-official', model: 'deepseek-v4-pro' } }),
  })
  const ui = await openPanel(host)
  await ui.openView('Settings')
  const picker = ui.tab.getByRole('group', { name: 'Model', exact: true }).first()
  const patches = []
  await ui.page.route('**/api/review-hub/config*', (route) => {
    if (route.request().method() !== 'POST') return route.fallback()
    patches.push(route.request().postDataJSON())
    return patches.length > 1 ? route.fallback() : route.fulfill({ status: 500, json: { error: 'the disk is full' } })
  })

  await picker.getByRole('button', { name: 'Reset' }).click()
  await picker.getByRole('alert').getByText('the disk is full').waitFor({ timeout: PATIENT.timeout })
  await picker.getByRole('button', { name: 'Reset' }).click()
  await expect.poll(async () => (await config()).saved.reviewerModel?.model, PATIENT).toBeUndefined()
  expect(patches).toEqual(Array(2).fill({ reviewerModel: { provider: null, model: null } }))
})

test('the plugin page has the advanced settings and every card, and enables Clear history', async () => {
  const ui = await openPanel(host, [shell('echo forget me')])
  await ui.openView('Settings')
  const clear = ui.tab.getByRole('group', { name: 'Clear history' }).getByRole('button')
  expect(await clear.isDisabled()).toBe(true)

  await ui.tab.getByText('are under Plugins › Review Hub.').waitFor()
  await ui.tab.getByRole('button', { name: 'Open advanced settings' }).click()
  const { plugin } = ui
  const coolDown = plugin.getByRole('textbox', { name: 'Breaker cool-down (min)' })
  expect(await coolDown.inputValue()).toBe('5')
  await coolDown.fill('1.5')
  await plugin.getByRole('switch', { name: 'Allow Clear history' }).click()
  await expect
    .poll(async () => (await config()).saved, PATIENT)
    .toMatchObject({ aiBreakerCooldownMs: 90_000, clearEnabled: true })
  expect(await plugin.innerText()).toMatch(
    /AI reviewing.*AI passed.*Memory passed.*Waiting for you.*Other sessions.*Before you decide/s,
  )

  await ui.openSession(ui.title)
  await ui.openView('Settings')
  await expect.poll(() => clear.isEnabled(), PATIENT).toBe(true)
  expect(await labelAfterClicks(clear, 2)).toMatch(/Click once more/)
  await clear.getByText('Clear history').waitFor()
  expect(await ui.session.rows()).toHaveLength(1)
  await clear.click({ clickCount: 3 })
  await ui.tab.getByText('history is cleared').waitFor()
  await ui.openView('Timeline')
  await ui.tab.getByText('No approvals yet').waitFor()
})

test("the panel follows the host's language, and tells the reviewer", async () => {
  const ui = await openUi(host, { language: 'zh' })
  host.model.reviewer = verdict('allow')
  await ui.prompt([shell('echo 中文')])
  await ui.page.getByRole('status', { name: 'AI 已放行' }).waitFor()
  await ui.page.getByRole('tab', { name: '审批' }).waitFor()

  const session = await host.session()
  const nextInstructions = async () => {
    await session.run([shell(`echo review ${host.model.reviews.length}`)])
    return host.model.reviews.at(-1)?.system
  }
  await expect.poll(nextInstructions, PATIENT).toMatch(/Chinese/)
})
