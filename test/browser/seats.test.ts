import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { writeFiles } from '../../dev/rig/files.ts'
import { unasked } from '../host/workspace.ts'
import { sharedHost, shell, startHost, verdict } from '../support/host.ts'
import { openPanel } from './panel.ts'

const host = await sharedHost({ config: { hintMs: { ai: 0 } } })
beforeEach(() => void (host.model.reviewer = verdict('ask')))

test("on the host's other pages a waiting request is a notice that leads back to its card", async () => {
  const ui = await openPanel(host)
  const notice = ui.page.getByRole('status', { name: 'Other sessions' })
  await ui.session.prompt([shell('git stash list'), shell('git tag --list')])
  await ui.decision.waitFor()

  for (const name of ['Plugins', 'Automation tasks']) {
    await ui.leftBar(name).click()
    await notice.getByText('1 waiting for you').waitFor()
    expect(await ui.decision.count()).toBe(0)
    await notice.getByRole('button', { name: ui.title }).click()
    await ui.decision.getByRole('button', { name: /^Always allow git stash/ }).waitFor()
    expect(await notice.count()).toBe(0)
  }

  // Closing the notice hides it for that request only.
  await ui.leftBar('Plugins').click()
  await notice.getByRole('button', { name: 'Close' }).click()
  await notice.waitFor({ state: 'detached' })
  await (await ui.session.question()).answer('allowed-once')
  await notice.getByText('1 waiting for you').waitFor()
  await (await ui.session.question()).answer('rejected')
  await notice.waitFor({ state: 'detached' })
  expect(ui.errors).toEqual([])
})

test("a subagent's chat in the sidebar shows its own cards, and its Undo takes back its own call", async () => {
  writeFiles(host.workspace, { 'child.txt': 'child\n', 'parent.txt': 'parent\n' })
  const ui = await openPanel(host)
  host.model.reviewer = verdict('allow')
  host.model.script('Tidy the folder', [unasked('rm child.txt'), 'The folder is tidy'])
  await ui.session.run([{ name: 'subagent', args: { description: 'Tidy up', prompt: 'Tidy the folder' } }, 'Started'])
  // The child's end wakes its parent for one more turn.
  await expect.poll(() => ui.session.events.filter(({ type }) => type === 'turn/end').length).toBe(3)
  await ui.session.run([unasked('rm parent.txt'), shell('echo parent')])
  await host.api(`/config?session=${ui.session.id}`, { mode: 'watch' })
  await (await host.session()).run([shell('echo elsewhere')])

  await ui.page.getByRole('button', { name: '1 subagent' }).click()
  await ui.page.getByRole('button', { name: 'Open Tidy up in sidebar' }).click()
  const parentCards = ui.dock.first().getByRole('status', { includeHidden: true })
  const childCards = ui.page.locator('[data-sidebar-chat]').locator(ui.dock).getByRole('status')
  const naming = (...texts: string[]) => texts.map((text) => expect.stringContaining(text))
  await expect.poll(() => childCards.allInnerTexts()).toEqual(naming('rm child.txt', 'Watch mode'))
  await expect
    .poll(() => parentCards.allTextContents())
    .toEqual(naming('echo parent', 'Other sessions', 'rm parent.txt', 'Watch mode'))

  await childCards.getByRole('button', { name: 'Undo' }).click()
  await ui.column.getByRole('button', { name: 'Undo 1 file' }).click()
  await ui.column.getByText(/^Undid the changes/).waitFor()
  expect(['child.txt', 'parent.txt'].map((name) => existsSync(join(host.workspace, name)))).toEqual([true, false])
  expect(ui.errors).toEqual([])
})

test("the column's tab shows the session's change when the person comes back to it", async () => {
  writeFiles(host.workspace, { 'left.txt': 'left\n' })
  const ui = await openPanel(host, [unasked('rm left.txt')])
  await ui.card('1 file deleted').getByRole('button', { name: 'Undo' }).click()
  await ui.columnTab.waitFor()
  await ui.leftBar('Plugins').click()
  await ui.openSession(ui.title)

  await ui.card('1 file deleted').waitFor()
  await ui.column.getByRole('heading', { name: '1 file changed' }).waitFor()
  expect(await ui.column.getByRole('button', { name: 'Close' }).count()).toBe(0)
  expect(ui.errors).toEqual([])
})

test('DSH 0.1.0-rc.8 has its own places for the column and the advanced settings, and its own way to answer', async () => {
  const older = await startHost({ rc8: true })
  writeFiles(older.workspace, { 'old.txt': 'old\n' })
  const ui = await openPanel(older, [unasked('rm old.txt')])
  await ui.card('1 file deleted').getByRole('button', { name: 'Undo' }).click()
  await ui.column.getByRole('button', { name: 'Close' }).click()
  await ui.column.waitFor({ state: 'detached' })

  await ui.openView('Settings')
  await ui.tab.getByText('are under Settings › Plugins › Review Hub.').waitFor()
  await ui.prompt([shell('rm -r first'), shell('rm -r second')])
  await ui.allow()
  await ui.decision.getByText('rm -r second').waitFor()
  await ui.decision.getByRole('textbox').fill('Keep it')
  await ui.decision.getByRole('button', { name: 'Reject with note' }).click()
  expect(await ui.session.rows(2)).toMatchObject([
    { outcome: 'allowed-once' },
    { outcome: 'rejected', note: 'Keep it' },
  ])

  await ui.page.getByRole('button', { name: 'Settings', exact: true }).click()
  await ui.page.getByRole('dialog').getByRole('button', { name: 'Plugins' }).click()
  await ui.plugin.getByRole('button', { name: 'Review Hub' }).click()
  // Here Escape would also close the host's dialog, and leaving the box would save it.
  const rows = ui.plugin.getByRole('textbox', { name: 'Rows for each session' })
  await rows.fill('20')
  await rows.press('Escape')
  expect(await rows.inputValue()).toBe('2000')
  expect(ui.errors).toEqual([])
})
