import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFiles } from '../../dev/rig/files.ts'
import { gitGate } from '../actors/checkpoints/sabotage.ts'
import { unasked } from '../host/workspace.ts'
import { openUi } from '../support/browser.ts'
import { createHost } from '../support/host.ts'
import { openPanel, partsOf, PATIENT } from './panel.ts'

test.skipIf(process.platform === 'win32')(
  'a call that waits for its checkpoint has a card in every tab, even with cards off',
  async () => {
    const host = await createHost({ config: { cards: false } })
    const gate = gitGate('*update-index*', host)
    await host.start()
    writeFiles(host.workspace, { 'a.txt': 'a\n' })
    const first = await openPanel(host)
    await first.session.prompt([unasked('touch "<b>ran"')])
    await expect.poll(() => first.card('Saving a checkpoint').innerText(), PATIENT).toMatch(/touch "<b>ran"\s+\d+ s/)
    const ui = await openUi(host)
    await ui.openSession(first.title)
    const second = partsOf(ui.page)
    expect(existsSync(join(host.workspace, '<b>ran'))).toBe(false)

    await second.card('Saving a checkpoint').getByRole('button', { name: 'Go on without it' }).click()
    await first.session.turnEnd()
    expect(existsSync(join(host.workspace, '<b>ran'))).toBe(true)
    for (const tab of [first, second])
      await expect.poll(() => tab.dock.innerText(), PATIENT).toMatch(/^No checkpoint[^]*was still being saved\.$/)

    gate.open()
    // The server says when the turns may stop. A page that has to draw one turn after another falls ever further behind.
    await expect
      .poll(async () => {
        await first.session.run([unasked('touch again')])
        return host.api(`/saving?session=${first.session.id}`)
      }, PATIENT)
      .toEqual({ waiting: [] })
    for (const tab of [first, second]) await expect.poll(() => tab.dock.textContent(), PATIENT).toBe('')
    expect([first.errors, ui.errors]).toEqual([[], []])
  },
)
