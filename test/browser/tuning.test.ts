import { expect, test } from 'vitest'
import { runNode } from '../support/child.ts'
import { shell, startHost, verdict } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const echoes = (...numbers) => numbers.map((n) => shell(`echo ${n}`))

test('examples stand in at first; then a budget tuned on the ledger is applied, and holds', async () => {
  const host = await startHost({ config: { aiBudgetCalls: 2, aiBudgetWindowMs: 3_600_000 } })
  host.model.reviewer = verdict('allow')
  const ui = await openPanel(host)
  const bars = async (name) =>
    (await ui.tab.getByRole('figure', { name }).getByRole('group').allInnerTexts()).map((text) =>
      text.replace(/\s+/g, ' '),
    )

  await ui.openView('Tuning')
  await ui.tab.getByText('Built-in example, not your traffic').waitFor()
  expect(await ui.tab.getByLabel('Traffic').getByRole('option').allInnerTexts()).toEqual([
    'Steady',
    'Burst',
    'Provider outage',
    'Slow model',
  ])

  await ui.session.run(echoes(1, 2, 3, 4), 'allowed-once')
  await ui.tab.getByRole('button', { name: 'Replay with the latest rows' }).click()
  await ui.tab.getByText('The smallest budget that adds no prompts is 4 calls in 1 h.').waitFor()
  expect(await bars('Prompts')).toEqual(['Now 2', 'Proposed 2'])

  const cli = runNode(['src/cli/main.ts', 'tune', '--json', '--dsh-home', host.home])
  await cli.exited
  expect(JSON.parse(cli.stdout)).toEqual(await host.api('/tune'))

  const budget = ui.tab.getByRole('textbox', { name: 'Budget', exact: true })
  const apply = ui.tab.getByRole('button', { name: 'Apply' })
  await budget.fill('0')
  await budget.press('Enter')
  await ui.tab.getByRole('alert').waitFor()
  expect(await apply.isDisabled()).toBe(true)

  await ui.tab.getByRole('button', { name: 'Try it' }).click()
  await expect.poll(() => bars('Prompts'), PATIENT).toEqual(['Now 2', 'Proposed 0 +2'])
  expect(await bars('AI calls')).toEqual(['Now 2', 'Proposed 2 +2'])
  expect(host.model.reviews).toHaveLength(2)
  expect((await host.api('/config')).saved).toEqual({})

  await apply.click()
  await ui.tab.getByText('Applied to all sessions.').waitFor()
  expect((await host.api('/config')).saved).toEqual({ aiBudgetCalls: 4 })
  await expect.poll(() => bars('Prompts'), PATIENT).toEqual(['Recorded 2', 'Now 0 +2', 'Proposed 0 +2'])

  // Two of the four were spent before.
  await ui.session.run(echoes(5, 6, 7), 'allowed-once')
  expect((await ui.session.rows()).slice(4).map(({ aiSource }) => aiSource)).toEqual(['ai', 'ai', 'budget'])
  await expect(host.api('/tune?aiBudgetCalls=many')).rejects.toThrow(/aiBudgetCalls must be a whole number/)
  expect(ui.errors).toEqual([])
})
