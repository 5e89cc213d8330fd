import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sharedHost, write } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const host = await sharedHost()

test("a fork shows what it inherited, and what is done with an inherited row is the fork's", async () => {
  const ui = await openPanel(host, [write('plan.txt', 'new\n')])
  const fork = await ui.session.fork()
  await host.channel.call('session/rename', { request: { sessionId: fork.id, title: 'The fork' } })
  await ui.openSession('The fork')
  const filesOf = async ({ id }) => (await host.api(`/memory?session=${id}`)).files.filter(({ pass }) => pass)

  await ui.openView('Timeline')
  await ui.rows.getByText('plan.txt').click()
  await ui.rows.getByRole('switch').click()
  await expect.poll(() => filesOf(fork), PATIENT).toHaveLength(1)
  expect(await filesOf(ui.session)).toEqual([])
  await expect.poll(() => ui.approvals.innerText(), PATIENT).toBe('Approvals')

  await ui.openView('Calls')
  const turn = ui.tab.getByRole('region', { name: 'Turn 1' })
  await turn.getByRole('button', { name: 'Undo', exact: true }).click()
  await turn.getByRole('button', { name: 'Undo 1 file' }).click()
  await expect.poll(() => existsSync(join(host.workspace, 'plan.txt')), PATIENT).toBe(false)

  await ui.openSession(ui.title)
  await ui.openView('Timeline')
  await ui.rows.getByText('Undone').waitFor()
  expect(ui.errors).toEqual([])
})
