import { expect, test } from 'vitest'
import { SANDBOXED, sharedHost, shell, verdict, write } from '../support/host.ts'
import { openPanel } from './panel.ts'

const host = await sharedHost()
const SMALL_WINDOWS = [
  { width: 400, height: 700 },
  { width: 1280, height: 600 },
]
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement)

test('Escape drops a half-typed number, and Reset hands the focus to its box', async () => {
  await host.api('/config', { maxEntriesPerSession: 3000 })
  const ui = await openPanel(host)
  await ui.openView('Settings')
  await ui.tab.getByRole('button', { name: 'Open advanced settings' }).click()
  const row = ui.plugin.getByRole('group', { name: 'Rows for each session' })
  const box = row.getByRole('textbox')
  await box.fill('20')
  await box.press('Escape')
  expect(await box.inputValue()).toBe('3000')
  await box.blur()
  await row.getByRole('button', { name: 'Reset' }).press('Enter')
  await expect.poll(() => box.inputValue()).toBe('2000')
  await expect.poll(() => hasFocus(box)).toBe(true)
  const { history } = await host.api('/config')
  expect(history.flatMap(({ changes }) => changes.map(({ after }) => after))).toEqual([2000, 3000])
})

test('Enter in the note box rejects with the note, but not when it is empty or ends a composition', async () => {
  const ui = await openPanel(host)
  await ui.session.prompt([shell('rm -r first')])
  const note = ui.decision.getByRole('textbox')
  await note.press('Enter')
  await note.fill('先')
  await note.dispatchEvent('keydown', { key: 'Enter', isComposing: true })
  await note.fill('先备份')
  await note.press('Enter')
  expect(await ui.session.rows(1)).toMatchObject([{ outcome: 'rejected', note: '先备份' }])
})

test('in a small window a long diff can be enlarged, and Escape then answers nothing', async () => {
  const ui = await openPanel(host)
  const text = Array.from({ length: 300 }, (_, line) => `line ${line}\n`).join('')
  await ui.session.prompt([write('../long.txt', text)])
  const linesInView = () =>
    ui.decision.locator('tr').evaluateAll(
      (rows) =>
        rows.filter((row) => {
          const { x, y, height } = row.getBoundingClientRect()
          return row.contains(document.elementFromPoint(x + 4, y + height / 2))
        }).length,
    )
  for (const size of SMALL_WINDOWS) {
    await ui.page.setViewportSize(size)
    await expect.poll(linesInView).toBeGreaterThan(6)
    await ui.decision.getByRole('button', { name: 'Enlarge' }).click()
    await expect.poll(linesInView).toBeGreaterThan(15)
    await ui.page.keyboard.press('Escape')
    await ui.decision.getByRole('button', { name: 'Enlarge' }).waitFor()
  }
  await ui.allow()
  expect(await ui.session.rows(1)).toMatchObject([{ outcome: 'allowed-once' }])
})

test('many cards fold into one line that names them', async () => {
  host.model.reviewer = verdict('allow')
  const ui = await openPanel(host, [write('old.txt', 'a', SANDBOXED)])
  await host.api('/config', { threshold: 1, hintMs: { ai: 0 } })
  await ui.session.run([shell('rm old.txt', SANDBOXED), shell('echo here')])
  await (await host.session()).run([shell('echo elsewhere')])
  await host.api('/mode', { action: 'pause' })
  for (const size of SMALL_WINDOWS) {
    await ui.page.setViewportSize(size)
    const more = ui.dock.getByRole('button', { name: /^\d more: .*1 file deleted.*paused/ })
    await more.waitFor()
    expect((await ui.dock.boundingBox()).height).toBeLessThan(size.height / 4)
    await more.click()
    await ui.card('Automatic approvals are paused').waitFor()
    await ui.dock.getByRole('button', { name: 'Show fewer' }).click()
  }
  expect(ui.errors).toEqual([])
})
