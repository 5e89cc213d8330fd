import { readFile } from 'node:fs/promises'
import { beforeEach, expect, test } from 'vitest'
import { seedLedger } from '../../bench/seed.ts'
import { sharedHost, shell, verdict, write } from '../support/host.ts'
import { openPanel, partsOf, PATIENT } from './panel.ts'

const host = await sharedHost()
beforeEach(() => void (host.model.reviewer = verdict('allow')))

test('rows say who decided and why, and can be searched and filtered', async () => {
  const ui = await openPanel(host)
  await ui.openView('Timeline')
  await ui.tab.getByText('No approvals yet').waitFor()
  await ui.session.run([shell('echo 你好')])
  host.model.reviewer = verdict('ask', 'medium', 'Not sure.')
  await ui.session.run([shell('echo unsure')], 'allowed-once')
  host.model.reviewer = { status: 500 }
  await ui.session.run([shell('echo broken'), shell('rm -r data')], 'rejected')

  await expect
    .poll(() => ui.rows.allInnerTexts(), PATIENT)
    .toEqual([
      expect.stringMatching(/rm -r data.*Risky.*You rejected.*It has a hard risk/s),
      expect.stringMatching(/echo broken.*You rejected.*The call to the model failed/s),
      expect.stringMatching(/echo unsure.*AI asked, you allowed.*1\/3.*Not sure\./s),
      expect.stringMatching(/echo 你好.*AI passed/s),
    ])
  await ui.rows.last().getByRole('button').press('Enter')
  await ui.rows.last().getByText('The task needs this step').waitFor()
  expect(await ui.rows.last().innerText()).toMatch(/deepseek-official\/.*320 in, 24 out/s)

  const shown = () => ui.rows.locator('button code').allInnerTexts()
  await ui.tab.getByRole('searchbox').fill('你好')
  await expect.poll(shown, PATIENT).toEqual(['echo 你好'])
  await ui.tab.getByLabel('Outcome').selectOption('Rejected')
  await ui.tab.getByRole('button', { name: 'Clear search and filters' }).click()
  await ui.tab.getByLabel('Decided by').selectOption('You')
  await expect.poll(shown, PATIENT).toEqual(['rm -r data', 'echo broken', 'echo unsure'])
  await ui.tab.getByRole('button', { name: 'Risky', exact: true }).click()
  await expect.poll(shown, PATIENT).toEqual(['rm -r data'])
})

test('an open timeline learns how a call ended, and search takes words in any order', async () => {
  const ui = await openPanel(host, [shell('rm -r nothing-here')])
  await ui.openView('Timeline')
  await ui.session.run([shell('echo 华东 deploy; sleep 1; exit 3')])
  const row = ui.rows.filter({ hasText: 'exit 3' })
  await row.getByText('Call failed').waitFor()
  await row.getByRole('button').first().click()
  await row.getByText('exit code 3').waitFor()

  const shown = () => ui.rows.locator('button code').allInnerTexts()
  await ui.tab.getByRole('searchbox').fill('hard risk')
  await expect.poll(shown, PATIENT).toEqual(['rm -r nothing-here'])
  await ui.tab.getByRole('searchbox').fill('deploy 华东')
  await expect.poll(shown, PATIENT).toEqual([expect.stringContaining('华东 deploy')])
})

test('a session switch changes the rows, and export gives one session or all', async () => {
  const other = await host.session({ title: 'The other one' })
  await other.run([shell('echo theirs')])
  const ui = await openPanel(host, [shell('echo ours')])
  await ui.openView('Timeline')
  await ui.rows.getByText('echo ours').waitFor()
  await ui.openSession('The other one')
  await ui.page.getByText('echo ours').waitFor({ state: 'detached' })
  await ui.openView('Timeline')
  await ui.rows.getByText('echo theirs').waitFor()
  expect(await ui.rows.count()).toBe(1)

  async function exported(name: string) {
    await ui.tab.getByRole('button', { name: 'Export' }).click()
    const [download] = await Promise.all([ui.page.waitForEvent('download'), ui.tab.getByRole('link', { name }).click()])
    return readFile(await download.path(), 'utf8')
  }
  const csv = await exported('This session as CSV')
  expect([csv[0], csv.includes('echo theirs'), csv.includes('echo ours')]).toEqual(['\uFEFF', true, false])
  expect(JSON.stringify(JSON.parse(await exported('All sessions as JSON')))).toContain('echo ours')

  await ui.tab.getByLabel('Sessions').selectOption('All sessions')
  await ui.rows.filter({ hasText: 'echo ours' }).getByText(ui.title).waitFor()
})

test('the unread dot and the divider hold across windows', async () => {
  const ui = await openPanel(host, [shell('echo seen')])
  await expect.poll(() => ui.approvals.innerText(), PATIENT).toBe('Approvals •')
  const [popup] = await Promise.all([ui.page.waitForEvent('popup'), ui.page.evaluate(() => void open(location.href))])
  const second = partsOf(popup)
  await second.openView('Timeline')
  await expect.poll(() => ui.approvals.innerText(), PATIENT).toBe('Approvals')
  await popup.getByRole('tab', { name: 'Chat' }).click()

  await ui.session.run([shell('echo new')])
  await expect.poll(() => second.approvals.innerText(), PATIENT).toBe('Approvals •')
  await ui.openView('Timeline')
  await ui.tab.getByRole('separator').waitFor()
  expect(await ui.tab.getByRole('list').innerText()).toMatch(/echo new.*New above.*echo seen/s)
  await expect.poll(() => second.approvals.innerText(), PATIENT).toBe('Approvals')
})

test('a long history is paged in, and only what is in sight is drawn', async () => {
  const ui = await openPanel(host)
  seedLedger(host.home, [ui.session.id], 450)
  await ui.openView('Timeline')
  await ui.rows.first().waitFor()
  const scrollToEnd = async () => {
    await ui.page.locator('[data-review-hub=rows]').evaluate((list) => list.scrollTo(0, list.scrollHeight))
    return ui.tab.getByRole('listitem').last().getAttribute('data-index')
  }
  await expect.poll(scrollToEnd, PATIENT).toBe('449')
  expect(await ui.rows.count()).toBeLessThan(40)
})

test('memory lists what is on its way, forgets, and switches file pass', async () => {
  host.model.reviewer = verdict('ask')
  const ui = await openPanel(host, [shell('echo keep'), shell('echo keep'), shell('echo drop'), write('kept.txt', 'a')])
  const memory = () =>
    host.api<{ operations: unknown[]; files: { pass: boolean }[] }>(`/memory?session=${ui.session.id}`)
  await ui.openView('Memory')
  const item = (text: string) => ui.tab.getByRole('listitem').filter({ hasText: text })
  await item('echo keep').getByText('2/3').waitFor()
  await item('echo drop').getByRole('button', { name: 'Forget' }).click()
  await item('echo drop').waitFor({ state: 'detached' })

  await ui.tab.getByRole('switch', { name: 'File pass' }).click()
  await expect.poll(async () => (await memory()).files, PATIENT).toMatchObject([{ pass: true }])
  await ui.openView('Timeline')
  await ui.rows.first().getByRole('button').first().click()
  await ui.rows.getByRole('switch', { checked: true }).click()
  await expect.poll(async () => (await memory()).files, PATIENT).toMatchObject([{ pass: false }])

  await ui.openView('Memory')
  await ui.tab.getByRole('button', { name: 'Forget all' }).dblclick()
  await ui.tab.getByText('Nothing is remembered yet').waitFor()
  expect((await memory()).operations).toEqual([])
})

test('a row with several files lists them, and has a file-pass switch for each', async () => {
  const ui = await openPanel(host, [write('first.txt', 'a'), write('second.txt', 'b')])
  // The pinned host has no tool that changes several files, so the page is given one row with the files of both.
  const rows = await ui.session.rows(2)
  const patch = { ...rows[0], files: rows.flatMap(({ files }) => files) }
  await ui.page.route('**/api/review-hub/entries*', (route) =>
    route.fulfill({ json: { entries: [patch], cursor: null } }),
  )
  await ui.openView('Timeline')
  await ui.rows.getByRole('button', { name: 'first.txt and 1 more file' }).click()
  await ui.rows.getByRole('switch', { name: 'File pass for second.txt' }).click()
  await ui.rows.getByRole('switch', { name: 'File pass for second.txt', checked: true }).waitFor()
  const { files } = await host.api(`/memory?session=${ui.session.id}`)
  expect(files.filter(({ pass }) => pass).map(({ path }) => path)).toEqual([expect.stringMatching(/second\.txt$/)])
})

test('statistics agree with the ledger, and follow it', async () => {
  host.model.reviewer = { ...verdict('allow'), usage: { prompt: 100, completion: 7, cached: 64 } }
  const ui = await openPanel(host, [shell('echo count one'), write('counted.txt', 'a')])
  await ui.openView('Statistics')
  const saved = ui.tab.getByRole('group', { name: 'Prompts saved' })
  await saved.getByText('50% of 2 requests').waitFor()
  await ui.session.run([shell('echo count two')])
  await saved.getByText('67% of 3 requests').waitFor()
  const cells = await ui.tab.getByRole('row').filter({ hasText: 'deepseek' }).getByRole('cell').allInnerTexts()
  expect(cells).toEqual([expect.any(String), '2', '0', expect.stringMatching(/s$/), '72', '14', '128'])
})
