import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { commitFiles, treeOf, writeFiles } from '../../dev/rig/files.ts'
import { GATE, openGate, unasked } from '../host/workspace.ts'
import { edit, read, SANDBOXED, sharedHost, shell, write } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const host = await sharedHost()
commitFiles(host.workspace, { 'lib/committed.js': 'committed\n' })

const LINES = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', '']
const textOf = (name: string) => readFileSync(join(host.workspace, name), 'utf8')
const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true })
const linesIn = async (within) => {
  await within.getByRole('table').first().waitFor()
  return (await within.getByRole('row').allInnerTexts()).map((line) => line.replace(/\s+/g, ' ').trim())
}
const confirmButton = (within) => button(within, /^(Undo|Redo) \d+ files?$/)

/** Opens a preview with the button `label`, and confirms it. */
async function carryOut(within, label: string) {
  await button(within, label).click()
  await confirmButton(within).click()
  await within.getByText(/^(Undid|Redid) the changes/).waitFor()
}

test('the column previews an undo, gives back CRLF exactly, keeps later edits, and hands a conflict on', async () => {
  const original = LINES.join('\r\n')
  writeFiles(host.workspace, { 'crlf.txt': original })
  const ui = await openPanel(host, [read('crlf.txt'), edit('crlf.txt', 'two', 'TWO')])
  const { column } = ui
  const edited = textOf('crlf.txt')
  await ui.openView('Timeline')
  const opener = button(ui.rows, 'Changes')
  await opener.click()
  expect((await linesIn(column)).slice(0, 3)).toEqual(['1 1 one', '2 − two', '2 + TWO'])

  await button(column, 'Undo').dblclick()
  const preview = column.getByRole('region', { name: 'What undo will change' })
  expect((await linesIn(preview)).slice(1, 3)).toEqual(['2 − TWO', '2 + two'])
  expect(textOf('crlf.txt')).toBe(edited)
  await confirmButton(column).click()
  await ui.rows.getByText('Undone').waitFor()
  expect(textOf('crlf.txt')).toBe(original)
  await carryOut(column, 'Redo')
  expect(textOf('crlf.txt')).toBe(edited)

  // An edit after the preview is not undone blindly: the person sees the new plan and confirms again.
  await button(column, 'Undo').click()
  await preview.getByText('Restore').waitFor()
  writeFiles(host.workspace, { 'crlf.txt': edited.replace('eight', 'EIGHT') })
  await confirmButton(column).click()
  await preview.getByText('changed since the preview').waitFor()
  await preview.getByText('Merge', { exact: true }).waitFor()
  await confirmButton(column).click()
  await column.getByText('Later edits were kept').waitFor()
  expect(textOf('crlf.txt')).toBe(original.replace('eight', 'EIGHT'))
  await carryOut(column, 'Redo')

  writeFiles(host.workspace, { 'crlf.txt': edited.replace('TWO', 'mine') })
  await button(column, 'Undo').click()
  await preview.getByRole('row', { name: '+ mine' }).waitFor()
  expect(await confirmButton(column).isDisabled()).toBe(true)
  await button(column, 'Ask the agent to resolve it').click()
  await column.getByText('The agent has been asked').waitFor()
  await expect.poll(() => ui.session.events.filter(({ type }) => type === 'turn/start').length, PATIENT).toBe(2)
  expect(textOf('crlf.txt')).toBe(edited.replace('TWO', 'mine'))

  await preview.press('Escape')
  await preview.waitFor({ state: 'detached' })
  await ui.page.keyboard.press('Escape')
  await column.waitFor({ state: 'detached' })
  await ui.columnTab.waitFor({ state: 'detached' })
  await expect.poll(() => opener.evaluate((element) => element === document.activeElement), PATIENT).toBe(true)
  expect(ui.errors).toEqual([])
})

test('the Changes view undoes some of a call’s files, and everything back to a turn', async () => {
  writeFiles(host.workspace, { 'view/a.txt': 'a\n', 'view/b.txt': 'b\n', 'view/logo.png': Buffer.from([0, 1, 2]) })
  const before = treeOf(host.workspace)
  const ui = await openPanel(host, [unasked('echo A > view/a.txt && echo B > view/b.txt')])
  await ui.openView('Calls')
  await ui.session.run([unasked('rm view/logo.png && echo new > view/new.txt')])
  const turn = (number: number) => ui.tab.getByRole('region', { name: `Turn ${number}` })

  await turn(2)
    .getByRole('button', { name: /rm view/ })
    .click()
  await turn(2)
    .getByRole('button', { name: /^view\/logo.png/ })
    .click()
  await turn(2).getByText('No diff: The file is not text').waitFor()

  const call = turn(1).getByRole('article')
  await button(call, 'Undo').click()
  await call.getByRole('checkbox', { name: 'view/a.txt' }).uncheck()
  await call.getByRole('checkbox', { name: 'view/b.txt' }).uncheck()
  expect(await button(call, 'Undo 0 files').isDisabled()).toBe(true)
  await call.getByRole('checkbox', { name: 'view/b.txt' }).check()
  await button(call, 'Undo 1 file').click()
  await call.getByText('1 undone').waitFor()
  expect([textOf('view/a.txt'), textOf('view/b.txt')]).toEqual(['A\n', 'b\n'])

  const partly = treeOf(host.workspace)
  await button(turn(1), 'Undo this and later turns').click()
  await button(turn(1), 'Undo 3 files').click()
  await button(turn(1), 'Redo from here').waitFor()
  expect(treeOf(host.workspace)).toEqual(before)
  await button(turn(1), 'Redo from here').click()
  await button(turn(1), 'Redo 3 files').click()
  await turn(1).getByText('Redid the changes to 3 files').waitFor()
  expect(treeOf(host.workspace)).toEqual(partly)
  expect(ui.errors).toEqual([])
})

test('a deletion that asked nobody gets a card, and one that asks says what is at stake', async () => {
  writeFiles(host.workspace, {
    'drafts/one.md': 'one\n',
    'drafts/two.md': 'two\n',
    'lib/new.js': 'new\n',
    'spare.txt': 'x',
  })
  const ui = await openPanel(host, [unasked('rm -rf drafts')])
  await ui.page.setViewportSize({ width: 600, height: 800 })
  await button(ui.card('2 files deleted'), 'Undo').click()
  await button(ui.column, 'Undo 2 files').click()
  await ui.card('2 files deleted').waitFor({ state: 'detached' })
  expect(textOf('drafts/two.md')).toBe('two\n')
  await ui.columnTab.getByRole('button', { name: 'Close' }).click()

  await ui.session.run([unasked('rm spare.txt')])
  await button(ui.card('1 file deleted'), 'Close').click()
  await ui.card('1 file deleted').waitFor({ state: 'detached' })

  await ui.session.prompt([shell('rm -rf lib'), shell('rm -rf .git')])
  await ui.decision.getByText('At stake: 2 files, 14 B. 1 has uncommitted changes. This can be undone.').waitFor()
  await ui.reject()
  await ui.decision.getByText(/This cannot be undone\. \.git is git’s own data/).waitFor()
  await ui.reject()
  expect(existsSync(join(host.workspace, 'lib/new.js'))).toBe(true)
})

test('a masked value that changes is marked, and one click shows it, before and after the call', async () => {
  const [older, newer] = ['Wq7plumFig9', 'Zx4pearNut2']
  writeFileSync(join(host.workspace, 'db.yml'), `password: ${older}\n`)
  const ui = await openPanel(host)
  async function expectReveal(within) {
    await within.getByText('masked value changed').first().waitFor()
    expect(await within.innerText()).not.toContain(newer)
    await button(within, 'Show masked text').click()
    await within.getByText(`password: ${newer}`).waitFor()
    await button(within, 'Mask again').click()
    await within.getByText(newer).waitFor({ state: 'detached' })
  }
  await ui.session.prompt([read('db.yml'), write('db.yml', `password: ${newer}\n`)])
  await expectReveal(ui.decision)
  await ui.allow()
  await ui.openView('Timeline')
  await button(ui.rows, 'Changes').click()
  await expectReveal(ui.column)
})

test('a row whose file was not saved says why', async () => {
  const ui = await openPanel(host, [write('.env', 'TOKEN=1\n')])
  await ui.openView('Timeline')
  await ui.rows.getByText('No undo: The contents of a credentials file are never kept').waitFor()
})

test('ignored files stand apart, and what a job only may have changed starts unticked', async () => {
  writeFiles(host.workspace, {
    '.gitignore': '*.db\n*.log\n',
    'dev.db': 'rows\n',
    'run.log': 'one\n',
    'mine.md': 'draft\n',
  })
  const changesAll =
    'for name in $(echo lib/committed.js dev.db run.log); do echo agent >> $name; done; chmod 600 lib/committed.js'
  const server = shell(`echo up > server.txt; ${GATE}`, { ...SANDBOXED, run_in_background: true })
  const ui = await openPanel(host, [unasked(changesAll), server])
  const view = ui.tab
  await ui.openView('Calls')
  await view.getByText('server.txt').first().waitFor()
  writeFiles(host.workspace, { 'mine.md': 'typed meanwhile\n', 'run.log': 'rotated\n' })
  openGate(host.workspace)
  await expect.poll(() => view.getByRole('article').count(), PATIENT).toBe(3)

  await button(view, 'Undo this turn').click()
  const preview = view.getByRole('region', { name: 'What undo will change' })
  const box = (name) => preview.getByRole('checkbox', { name })
  await preview.getByText('run.log cannot be changed back').waitFor()
  expect([
    await box('mine.md').isChecked(),
    await box('lib/committed.js').isChecked(),
    await box('dev.db').count(),
  ]).toEqual([false, true, 0])
  await button(preview, '2 files that git ignores').click()
  expect([await box('dev.db').isChecked(), await box('run.log').isDisabled()]).toEqual([true, true])
  await button(preview, 'Undo 2 files').click()
  await view.getByText('3 files were left as they are').waitFor()
  expect(['mine.md', 'dev.db', 'run.log'].map(textOf)).toEqual(['typed meanwhile\n', 'rows\n', 'rotated\n'])

  await button(view.getByRole('article').first(), 'Undo').click()
  await preview.getByText('none is undone unless you choose it').waitFor()
  await box('mine.md').check()
  await button(preview, 'Undo 1 file').click()
  await expect.poll(() => textOf('mine.md'), PATIENT).toBe('draft\n')
})
