import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createHost, templates, write } from '../support/host.ts'
import { dshPlugin } from '../support/install.ts'
import { openPanel } from './panel.ts'

test('on DSH 0.1.0-rc.8 the plugin installs, asks in the page, undoes, and tells the agent', async () => {
  const host = await createHost({ rc8: true, withoutPlugin: true })
  await dshPlugin(host, 'add', '--prefer-offline', templates().rc8.tarball)
  await host.start()
  const ui = await openPanel(host)
  const file = join(host.workspace, 'greeting.txt')

  await ui.session.prompt([write('greeting.txt', 'hello from rc.8\n')])
  await ui.decision.getByText('hello from rc.8').waitFor()
  await ui.decision.getByRole('textbox').fill('Keep it short')
  await expect.poll(async () => (await host.api('/pending')).pending[0].note).toBe('Keep it short')
  await ui.allow()
  await ui.decision.waitFor({ state: 'detached' })
  await ui.session.turnEnd()
  expect(readFileSync(file, 'utf8')).toBe('hello from rc.8\n')
  expect(JSON.stringify(host.model.requests)).toContain('The user allowed this call, and wrote: Keep it short')

  // Our card answers through another part of the host than its own buttons do.
  await ui.session.prompt([write('unwanted.txt', 'no\n')])
  await ui.decision.getByRole('textbox').fill('Leave that file out')
  await ui.decision.getByRole('button', { name: 'Reject with note' }).click()
  await ui.session.turnEnd()
  expect(await ui.session.rows(2)).toMatchObject([
    { outcome: 'allowed-once', decidedBy: 'human' },
    { outcome: 'rejected', decidedBy: 'human', note: 'Leave that file out' },
  ])

  await ui.openView('Timeline')
  await ui.rows.getByRole('button', { name: 'Changes', exact: true }).click()
  await ui.column.getByRole('button', { name: 'Undo', exact: true }).click()
  await ui.column.getByRole('button', { name: 'Undo 1 file' }).click()
  await ui.rows.getByText('Undone').waitFor()
  expect(existsSync(file)).toBe(false)

  await ui.session.run(['Noted'])
  expect(JSON.stringify(host.model.requests.at(-1))).toContain('The user undid your write')
  expect(await host.api('/health')).toMatchObject({ ok: true, problems: [] })
  expect(ui.errors).toEqual([])
})
