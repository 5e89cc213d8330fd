import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { edit, read, sharedHost, write } from '../support/host.ts'
import { labelAfterClicks, openPanel, PATIENT } from './panel.ts'

const host = await sharedHost()
const LINES = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', '']

/** A file whose second line the agent has changed, with that change open in the right column. */
async function openChange(name: string, lineBreak = '\n') {
  const path = join(host.workspace, name)
  const original = LINES.join(lineBreak)
  await writeFile(path, original)
  const ui = await openPanel(host, [read(name), edit(name, 'two', 'TWO')])
  await ui.openView('Timeline')
  await ui.rows.getByRole('button', { name: 'Changes', exact: true }).click()
  await ui.column.getByRole('table').waitFor()
  const twice = (label: string) => ui.column.getByRole('button', { name: label, exact: true }).dblclick()
  return { ui, path, original, twice, contents: () => readFile(path, 'utf8') }
}

test('undo takes two clicks within three seconds, gives back CRLF exactly, and can be redone', async () => {
  const { ui, original, twice, contents } = await openChange('crlf.txt', '\r\n')
  const edited = await contents()
  const lines = await ui.column.getByRole('row').allInnerTexts()
  expect(lines.slice(0, 3).map((line) => line.replace(/\s+/g, ' ').trim())).toEqual(['1 1 one', '2 − two', '2 + TWO'])

  const undo = ui.column.getByRole('button', { name: 'Undo', exact: true })
  expect(await labelAfterClicks(undo, 1)).toBe('Click again to undo')
  await undo.waitFor()
  expect(await contents()).toBe(edited)

  await twice('Undo')
  await ui.column.getByText('The file is exactly as it was').waitFor()
  expect(await contents()).toBe(original)
  await ui.rows.getByText('Undone').waitFor()

  await twice('Redo')
  await expect.poll(contents, PATIENT).toBe(edited)
  await ui.column.press('Escape')
  await ui.column.waitFor({ state: 'detached' })
  expect(ui.errors).toEqual([])
})

test.for(['\n', '\r\n'])('undo keeps a later edit elsewhere in the file (%j)', async (lineBreak) => {
  const { ui, path, original, twice, contents } = await openChange(`later-${lineBreak.length}.txt`, lineBreak)
  await writeFile(path, (await contents()).replace('eight', 'EIGHT'))
  await twice('Undo')
  await ui.column.getByText('later edits were kept').waitFor()
  expect(await contents()).toBe(original.replace('eight', 'EIGHT'))
})

test('an overlapping edit is shown as a conflict, changes nothing, and can be handed to the agent', async () => {
  const { ui, path, twice, contents } = await openChange('conflict.txt')
  const mine = (await contents()).replace('TWO', 'mine')
  await writeFile(path, mine)
  await twice('Undo')
  await ui.column.getByRole('alert').getByText('left as it is').waitFor()
  await ui.column.getByRole('row', { name: '+ mine' }).waitFor()
  expect(await contents()).toBe(mine)

  const turns = () => ui.session.events.filter(({ type }) => type === 'turn/start').length
  expect(turns()).toBe(1)
  await ui.column.getByRole('button', { name: 'Ask the agent' }).click()
  await ui.column.getByText('The agent has been asked').waitFor()
  await expect.poll(turns, PATIENT).toBe(2)
})

test('a row without a snapshot says why, and a creation is undone in a narrow window', async () => {
  const ui = await openPanel(host, [write('big.txt', 'a line\n'.repeat(40_000)), write('made.txt', 'new\n')])
  await ui.openView('Timeline')
  await ui.rows.last().getByText('No undo: The file is larger than 256 KB').waitFor()

  await ui.page.setViewportSize({ width: 600, height: 800 })
  await ui.rows.getByRole('button', { name: 'Changes', exact: true }).click()
  await ui.column.getByRole('button', { name: 'Undo', exact: true }).dblclick()
  await ui.column.getByText('was removed').waitFor()
  expect(existsSync(join(host.workspace, 'made.txt'))).toBe(false)
})
