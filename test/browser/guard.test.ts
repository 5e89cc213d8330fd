import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { SANDBOXED, sharedHost, shell, subagent, verdict } from '../support/host.ts'
import { openPanel } from './panel.ts'

const host = await sharedHost()
beforeEach(() => void (host.model.reviewer = verdict('ask')))

const push = (branch) => shell(`git push origin ${branch}`, SANDBOXED)

test("the card follows the host to a newer subagent's question and back, and keeps a typed note", async () => {
  const ui = await openPanel(host)
  const panel = ui.page.locator('[data-question-key]')
  const note = ui.decision.getByRole('textbox', { name: 'Note for the agent' })
  // The sandbox hides the rest of the temporary folder from the command.
  const gate = join(host.workspace, 'gate')
  const wait = shell(`until [ -e ${gate} ]; do sleep 0.05; done`, SANDBOXED)
  const one = subagent(host, [push('one')], { description: 'Task one' })
  const two = subagent(host, [wait, push('two')], { description: 'Task two' })
  await ui.session.prompt([[one, two], 'Both are on their way.'])
  await ui.decision.getByText('Subagent “Task one”').waitFor()
  await Promise.all([ui.page.waitForResponse(/\/note$/), note.fill('Not yet')])

  writeFileSync(gate, '')
  await ui.decision.getByText('Subagent “Task two”').waitFor()
  expect(await ui.decision.innerText()).toMatch(/Goes to\s*origin\/two/)
  expect(await panel.innerText()).toMatch(/Task two/i)
  expect(await note.inputValue()).toBe('')
  await panel.getByText('Allow once').click()
  await panel.getByRole('button', { name: 'Submit' }).click()

  await ui.decision.getByText('Subagent “Task one”').waitFor()
  await ui.decision.getByRole('button', { name: 'Reject with note' }).click()
  const rows = await ui.session.rows(2)
  expect(Object.fromEntries(rows.map((row) => [row.subagent.label, row]))).toMatchObject({
    'Task one': { outcome: 'rejected', note: 'Not yet' },
    'Task two': { outcome: 'allowed-once' },
  })
  await ui.openView('Timeline')
  await ui.rows.getByText('Subagent “Task two”').waitFor()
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
