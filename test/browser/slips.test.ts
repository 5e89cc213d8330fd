import { afterEach, expect, test } from 'vitest'
import { sharedHost, shell, SLOW_REVIEWS, verdict } from '../support/host.ts'
import { openPanel, PATIENT, stopUnder } from './panel.ts'

const host = await sharedHost({ config: SLOW_REVIEWS })
const config = (session = '') => host.api(`/config${session && `?session=${session}`}`)
const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement))

afterEach(async () => {
  const { saved } = await config()
  await host.api('/config', Object.fromEntries(Object.keys(saved).map((name) => [name, null])))
})

test('a double click forgets one operation, and pauses without resuming', async () => {
  host.model.reviewer = verdict('ask')
  const ui = await openPanel(host, [shell('echo one'), shell('echo two')])
  await ui.openView('Memory')
  // The second click comes after the page has changed, as a slow double click does.
  async function slowDoubleClick(button, changed: () => Promise<unknown>) {
    await button.click()
    await changed()
    await ui.page.mouse.down({ clickCount: 2 })
    await ui.page.mouse.up({ clickCount: 2 })
  }
  const forget = ui.tab.getByRole('button', { name: 'Forget', exact: true })
  await slowDoubleClick(forget.first(), () => forget.nth(1).waitFor({ state: 'detached' }))
  const status = ui.tab.getByRole('region', { name: 'Status' })
  await slowDoubleClick(status.getByRole('button', { name: 'Pause', exact: true }), () =>
    status.getByRole('button', { name: 'Resume' }).waitFor(),
  )

  await ui.session.run([shell('echo three')], 'rejected')
  expect((await config()).settings.mode).toBe('paused')
  const { operations } = await host.api(`/memory?session=${ui.session.id}`)
  expect(operations.filter(({ refused }) => !refused)).toHaveLength(1)
})

test("the button beside a session's own rules removes those, and a session can pin the shared value", async () => {
  const ui = await openPanel(host)
  await host.api('/config', { askRules: { commands: ['git push'] } })
  await ui.openView('Settings')
  const scope = ui.tab.getByLabel('Changes apply to')
  const rules = ui.tab.getByRole('group', { name: 'Always ask about these commands' })
  await scope.selectOption('This session only')
  await rules.getByText(/apply as well: git push/).waitFor()
  expect(await rules.getByRole('textbox').inputValue()).toBe('')
  await rules.getByRole('textbox').fill('npm publish')
  await ui.tab
    .getByRole('group', { name: 'Approvals to learn' })
    .getByRole('button', { name: /^Keep this/ })
    .click()
  await expect
    .poll(async () => (await config(ui.session.id)).overrides, PATIENT)
    .toEqual({ threshold: 3, askRules: { commands: ['npm publish'] } })

  await scope.selectOption('All sessions')
  await rules.getByRole('button', { name: 'Remove the extra rules' }).dblclick()
  await expect
    .poll(() => config(ui.session.id), PATIENT)
    .toMatchObject({ overrides: { threshold: 3 }, settings: { askRules: { commands: ['git push'] } } })
})

test('leaving the tab keeps filters, tuning values, the scope, a refused rule and a running model test', async () => {
  const ui = await openPanel(host)
  const review = Promise.withResolvers()
  host.model.reviewer = () => review.promise
  await ui.openView('Timeline')
  await ui.tab.getByRole('searchbox').fill('deploy')
  await ui.openView('Tuning')
  const budget = ui.tab.getByRole('textbox', { name: 'Budget', exact: true })
  await budget.fill('33')
  await ui.openView('Settings')
  await ui.tab.getByLabel('Changes apply to').selectOption('This session only')
  const rules = ui.tab.getByRole('group', { name: 'Always ask about these commands' })
  await rules.getByRole('textbox').fill('x'.repeat(501))
  await ui.tab.getByRole('button', { name: 'Test this model' }).first().click()
  const modelTest = ui.tab.getByRole('region', { name: 'Test this model' })
  await modelTest.getByRole('button', { name: 'Start the test' }).click()
  expect(await hasFocus(modelTest.locator('..'))).toBe(true)

  await ui.page.getByRole('tab', { name: 'Chat' }).click()
  review.resolve(verdict('ask'))
  await ui.openView('Settings')
  await modelTest.getByText('No wrong allows').waitFor()
  expect(await ui.tab.getByLabel('Changes apply to').inputValue()).toBe('session')
  expect(await rules.innerText()).toMatch(/Not saved.*at most 500 characters/s)
  expect(await rules.getByRole('textbox').inputValue()).toHaveLength(501)
  await ui.openView('Timeline')
  expect(await ui.tab.getByRole('searchbox').inputValue()).toBe('deploy')
  await ui.openView('Tuning')
  expect(await budget.inputValue()).toBe('33')

  const apply = ui.tab.getByRole('button', { name: 'Apply' })
  await apply.press('Enter')
  await ui.tab.getByText('Applied to all sessions.').waitFor()
  expect(await hasFocus(apply)).toBe(true)
})

test('the status line turns red while DSH is gone, and a value typed meanwhile waits to be saved', async () => {
  const ui = await openPanel(host)
  await ui.openView('Settings')
  const status = ui.tab.getByRole('region', { name: 'Status' })
  const threshold = ui.tab.getByRole('group', { name: 'Approvals to learn' })
  await status.getByText('All checks passed').waitFor()
  await threshold.waitFor()
  const startAgain = await stopUnder(host, [ui.page])
  await status.getByText('The plugin is not answering').waitFor()
  await threshold.getByRole('textbox').fill('5')
  await ui.page.keyboard.press('Enter')
  await threshold.getByText('DSH cannot be reached').waitFor()

  await startAgain()
  await status.getByText('All checks passed').waitFor()
  await threshold.getByRole('alert').waitFor({ state: 'detached' })
  await threshold.getByText('Not saved').waitFor()
  await threshold.getByRole('button', { name: 'Save' }).click()
  await expect.poll(async () => (await config()).saved, PATIENT).toEqual({ threshold: 5 })
})

test('"Test this model" follows the picker and the scope that is shown', async () => {
  const ui = await openPanel(host)
  await host.api(`/config?session=${ui.session.id}`, { reviewerModel: { provider: 'deepseek-official', model: 'own' } })
  await host.api('/config', { reviewerModel: { provider: 'deepseek-official', model: 'deepseek-v4-flash' } })
  await ui.openView('Settings')
  await ui.tab.getByRole('button', { name: 'Test this model' }).first().click()
  const modelTest = ui.tab.getByRole('region', { name: 'Test this model' })
  await modelTest.getByText('deepseek-v4-flash').waitFor()
  await ui.tab.getByRole('combobox', { name: 'Model' }).first().selectOption('deepseek-v4-pro')
  await modelTest.getByText('deepseek-v4-pro').waitFor()

  host.model.reviewer = verdict('ask')
  await modelTest.getByRole('button', { name: 'Start the test' }).click()
  await modelTest.getByText('No wrong allows').waitFor()
  expect(host.model.reviews.at(-1).body.model).toBe('deepseek-v4-pro')
})
