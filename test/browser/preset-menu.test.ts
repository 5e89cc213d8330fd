import { expect, test } from 'vitest'
import type { Patch } from '../../dev/rig/host.ts'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { openUi } from '../support/browser.ts'
import { delegateVerdict, startHost, write } from '../support/host.ts'
import { stopUnder } from './panel.ts'

const shows = (ui, preset: string) => ui.page.getByLabel(new RegExp(`^Access mode.*${preset}`, 'i')).waitFor()

test.for([
  { name: 'DSH 0.2', rc8: false },
  { name: 'DSH 0.1.0-rc.8', rc8: true },
])('on $name the menu names the preset that decides, as the plugin is switched off and on', async ({ rc8 }) => {
  const host = await startHost({ rc8 })
  host.model.reviewer = delegateVerdict('allow')
  const session = await host.session({ title: 'Delegated', preset: DELEGATE_PRESET })
  await session.run(['Hello'])
  async function openTab() {
    const ui = await openUi(host)
    await ui.openSession('Delegated')
    await ui.page.getByText('Hello', { exact: true }).waitFor()
    return ui
  }

  const tabs = [await openTab(), await openTab()]
  const pages = tabs.map(({ page }) => page)
  const allShow = (preset: string) => Promise.all(tabs.map((ui) => shows(ui, preset)))
  async function restart(patch: Patch) {
    const startAgain = await stopUnder(host, pages)
    await host.patch(patch)
    await startAgain()
  }

  // The session is opened while the plugin is off.
  await restart({ disabled: true })
  for (const page of pages) await page.reload()
  for (const page of pages) await page.getByText('Hello', { exact: true }).waitFor()
  await allShow('Workspace Write')

  await host.patch({})
  await allShow('Approve for me')
  await host.patch({ disabled: true })
  await allShow('Workspace Write')
  await host.patch({})
  await allShow('Approve for me')
  expect(await session.run([write('first.txt', 'by the model')])).toEqual([])

  // The pages stay open while the host starts without the plugin, and then with it.
  await restart({ disabled: true })
  await allShow('Workspace Write')
  await restart({})
  await allShow('Approve for me')
  expect(await session.run([write('second.txt', 'by the model')])).toEqual([])

  await tabs[0].selectPreset(/workspace.write/i)
  await allShow('Workspace Write')
  expect(await session.run([write('third.txt', 'by the person')], 'allowed-once')).toHaveLength(1)
  expect(host.output).not.toContain('review-hub:')
})
