import { beforeEach, expect, test } from 'vitest'
import { SANDBOXED, sharedHost, shell, subagent, verdict } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const host = await sharedHost()
beforeEach(() => void (host.model.reviewer = verdict('ask')))

const push = (branch) => shell(`git push origin ${branch}`, SANDBOXED)

test("the card follows the host's question through two subagents, and answers the one that it shows", async () => {
  const ui = await openPanel(host)
  const children = ['one', 'two'].map((name) => subagent(host, [push(name)], { description: `Task ${name}` }))
  await ui.session.prompt([children, 'Both are on their way.'])
  await expect.poll(() => ui.session.questions, PATIENT).toHaveLength(2)

  const panel = ui.page.locator('[data-question-key]')
  const first = /Task (\w+)/i.exec(await panel.innerText())[1].toLowerCase()
  const second = first === 'one' ? 'two' : 'one'
  await ui.decision.getByText(`Subagent “Task ${first}”`).waitFor()
  expect(await ui.decision.innerText()).toMatch(new RegExp(`Goes to\\s*origin/${first}`))
  await ui.decision.getByRole('textbox', { name: 'Note for the agent' }).fill('Not yet')
  await ui.decision.getByRole('button', { name: 'Reject with note' }).click()

  await ui.decision.getByText(`Subagent “Task ${second}”`).waitFor()
  await panel.getByText('Allow once').click()
  await panel.getByRole('button', { name: 'Submit' }).click()
  expect(await ui.session.rows(2)).toMatchObject([
    { subagent: { label: `Task ${first}` }, outcome: 'rejected', note: 'Not yet' },
    { subagent: { label: `Task ${second}` }, outcome: 'allowed-once' },
  ])
  await ui.openView('Timeline')
  await ui.rows.first().getByText(`Subagent “Task ${second}”`).waitFor()
  expect(ui.errors).toEqual([])
})

test('under Full access the status offers to turn the guard off, and closing its question refuses', async () => {
  const ui = await openPanel(host)
  await ui.session.selectPreset('danger-full-access')
  await ui.session.prompt([push('one')])
  await ui.decision.waitFor()
  await ui.page.locator('[data-question-key] header').getByRole('button').last().click()
  expect(await ui.session.rows(1)).toMatchObject([{ outcome: 'rejected', decidedBy: 'human' }])
  await ui.session.turnEnd()

  await ui.openView('Timeline')
  await ui.tab.getByText('the guard is still on').waitFor()
  await ui.tab.getByRole('button', { name: 'Turn off for this session' }).click()
  await ui.tab.getByRole('button', { name: 'Turn on for this session' }).waitFor()
  expect(await ui.session.run([push('two')])).toEqual([])
  expect((await host.api('/config')).settings.guard).toBe('damage')
})
