import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { commitFiles, writeFiles } from '../../dev/rig/files.ts'
import { numberedFile } from '../actors/checkpoints/summaries.ts'
import { unasked } from '../host/workspace.ts'
import { openUi } from '../support/browser.ts'
import { sharedHost, shell } from '../support/host.ts'
import { openPanel, partsOf, PATIENT } from './panel.ts'

const host = await sharedHost()
commitFiles(host.workspace, { 'README.md': '# App\n' })

const textOf = (name: string) => readFileSync(join(host.workspace, name), 'utf8')
const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true })
const shows = (within, pattern: RegExp) => expect.poll(() => within.innerText(), PATIENT).toMatch(pattern)
const hunksIn = (within) => within.locator('[data-review-hub=hunk]')
/** One call that changes lines 5, 15 and 25 of a new file of thirty. */
function threeHunks(name: string) {
  writeFiles(host.workspace, { [name]: numberedFile() })
  return `sed -i -E 's/^line (5|15|25)$/agent \\1/' ${name}`
}

test('the line under a turn undoes that turn alone, says so in every window, and redoes it', async () => {
  writeFiles(host.workspace, { 'one.txt': 'one\n' })
  const ui = await openPanel(host, [unasked('sed -i s/one/wrecked/ one.txt')])
  await ui.session.run(['Only talk'])
  await ui.session.run([unasked('echo two > two.txt')])
  await expect.poll(() => ui.turnLines.count(), PATIENT).toBe(2)
  const other = await openUi(host)
  await other.openSession(ui.title)

  await button(ui.turnLines.first(), 'Undo').click()
  await button(ui.column, 'Undo 1 file').click()
  await shows(partsOf(other.page).turnLines.first(), /This turn’s changes were undone/)
  expect([textOf('one.txt'), textOf('two.txt')]).toEqual(['one\n', 'two\n'])
  await button(ui.turnLines.first(), 'Redo').click()
  await button(ui.column, 'Redo 1 file').click()
  await shows(ui.column, /Step 1 of[^]*1 file changed[^]*sed -i[^]*wrecked/)
  expect([ui.errors, other.errors]).toEqual([[], []])
})

test('the tab opens on the net change, whose hunks are undone at a click and take comments', async () => {
  const ui = await openPanel(host, [shell(threeHunks('hunks.txt'))])
  await ui.approvals.click()
  const hunks = hunksIn(ui.tab)
  await shows(ui.tab, /1 file changed\s+\+3 −3/)
  await button(hunks.nth(1), 'Undo').dblclick()
  await shows(ui.tab, /Undid the change to hunks\.txt, line 15\. The undo counts as a No/)
  expect(textOf('hunks.txt')).toBe(numberedFile({ 5: 'agent 5', 25: 'agent 25' }))
  await button(ui.tab, 'Redo').click()
  await expect.poll(() => hunks.count(), PATIENT).toBe(3)

  for (const [n, text] of ['Why "five"?', '这里不对'].entries()) {
    await button(hunks.nth(2 * n), 'Comment').click()
    await ui.page.keyboard.type(text)
  }
  await ui.openView('Timeline')
  await ui.openView('Changes')
  await button(ui.tab, 'Send to the agent').dblclick()
  await ui.tab.getByText('2 comments sent').waitFor()
  await ui.session.turnEnd(2)
  const messages = host.model.requests.at(-1).messages.filter(({ content }) => content?.includes("The user's comment"))
  expect(messages).toMatchObject([
    { content: expect.stringMatching(/"hunks\.txt", line 5[^]*Why \\"five\\"[^]*"hunks\.txt", line 25[^]*这里不对/) },
  ])
  expect(ui.errors).toEqual([])
})

test('a comment of the person’s keeps one hunk, the rest goes, and the ticks outlast a change of view', async () => {
  const ui = await openPanel(host, [unasked(`${threeHunks('mixed.txt')}; echo x > kept.txt`)])
  writeFiles(host.workspace, { 'mixed.txt': textOf('mixed.txt').replace('agent 15', '// why?\n$&') })
  await ui.approvals.click()
  await shows(
    hunksIn(ui.tab).filter({ hasText: 'agent 15' }),
    /You or another program has since edited these lines[^]*Ask the agent/,
  )

  await button(ui.tab, 'Undo all').click()
  await ui.tab.getByRole('checkbox', { name: 'kept.txt' }).uncheck()
  await ui.openView('Memory')
  await ui.openView('Changes')
  expect(await ui.tab.getByRole('checkbox', { name: 'kept.txt' }).isChecked()).toBe(false)
  await button(ui.tab, 'Undo the rest').click()
  await shows(ui.tab, /This stayed as it is:\s+mixed\.txt, line 15/)
  expect([textOf('mixed.txt'), textOf('kept.txt')]).toEqual([numberedFile({ 15: '// why?\nagent 15' }), 'x\n'])

  await button(ui.tab, 'Ask the agent to resolve it').first().click()
  await ui.session.turnEnd(2)
  expect(JSON.stringify(host.model.requests.at(-1).messages.slice(-2)).match(/\+agent \d+/g)).toEqual(['+agent 15'])
})

test('the card for deleted work outlasts later turns, gives the tab a dot, and a move raises none', async () => {
  commitFiles(host.workspace, { 'gone.txt': 'gone\n', 'old.txt': numberedFile() })
  const ui = await openPanel(host, [unasked('rm gone.txt')])
  await ui.session.run([unasked('git mv old.txt new.txt && echo more >> new.txt')])
  await expect.poll(() => ui.turnLines.count(), PATIENT).toBe(2)
  await shows(ui.card('1 file deleted'), /^1 file deleted\s+rm gone\.txt\s+Undo$/)
  await shows(ui.approvals, /^Approvals •$/)
  await ui.approvals.click()
  await shows(ui.tab, /2 files changed[^]*old\.txt → new\.txt\s+Moved/)
  await shows(ui.approvals, /^Approvals$/)
  await button(ui.card('1 file deleted'), 'Close').click()
  await ui.card('1 file deleted').waitFor({ state: 'detached' })
})

test('the host’s sidebar offers Changes, which shows the session', async () => {
  const ui = await openPanel(host, [unasked('echo side > side.txt')])
  await ui.page.getByRole('button', { name: /right sidebar/i }).click()
  await ui.page.locator('[data-sidebar-right-guide-entry=review-hub]').click()
  await shows(ui.column, /Whole session[^]*side\.txt/)
  await hunksIn(ui.column)
    .getByRole('button', { name: /echo side/ })
    .click()
  await button(ui.column, 'All changes').click()
  await shows(ui.column, /1 file changed/)
  expect(ui.errors).toEqual([])
})
