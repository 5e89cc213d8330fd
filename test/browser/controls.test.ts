import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test } from 'vitest'
import { openUi } from '../support/browser.ts'
import { createHost, delegateVerdict, sharedHost, shell, SLOW_REVIEWS, verdict, write } from '../support/host.ts'
import { openPanel, partsOf } from './panel.ts'

const host = await sharedHost({ config: SLOW_REVIEWS })

afterEach(async () => {
  const { saved } = await host.api('/config')
  await host.api('/config', Object.fromEntries(Object.keys(saved).map((name) => [name, null])))
})

const shows = (locator, text: string | RegExp) => locator.filter({ hasText: text }).waitFor()

test("the preset, chosen from the host's menu, refuses until the person says to ask next time", async () => {
  host.model.reviewer = delegateVerdict('deny', 'It writes outside the project.')
  const ui = await openUi(host)
  const { card, rows, openView } = partsOf(ui.page)
  await ui.selectPreset('Approve for me')
  await ui.page.getByLabel(/^Access mode.*Approve for me/).waitFor()
  const path = join(host.root, 'outside.txt')
  await ui.prompt([write(path, 'hello'), 'Refused'])
  await card('AI refused').getByRole('button', { name: 'Ask me next time' }).waitFor()
  // The host folds a turn's calls away when the turn ends.
  await ui.page.getByRole('button', { name: /^Completed in/ }).click()
  await ui.page.getByRole('button', { name: 'Wrote files' }).click()
  await ui.page.getByText('Refused by the reviewing model').first().waitFor()

  await openView('Timeline')
  await rows.getByRole('button', { expanded: false }).click()
  for (const fact of [
    path,
    'The task needs this step',
    'Full access',
    'deepseek-official/',
    'verdict: refuse',
    'outside the project',
  ]) {
    expect(await rows.innerText()).toContain(fact)
  }
  await rows.getByRole('button', { name: 'Ask me next time' }).click()
  await shows(rows, 'You will be asked next time')

  await ui.prompt([write(path, 'hello'), 'Written'])
  await shows(partsOf(ui.page).decision, /You chose to decide.*It writes outside the project/s)
  await ui.allow()
  await expect.poll(() => readFile(path, 'utf8')).toBe('hello')
  expect(ui.errors).toEqual([])
})

test("the preset's form saves, and in Chinese the menu names it in Chinese", async () => {
  const { tab, openView } = await openPanel(host)
  await openView('Settings')
  await tab
    .getByRole('region', { name: 'Approve for me' })
    .getByRole('switch', { name: 'Use for new sessions' })
    .click()
  await expect
    .poll(async () => (await host.api('/config')).saved)
    .toEqual({ delegate: { defaultForNewSessions: true } })
  await host.api('/config', { delegate: null, language: 'zh' })

  const chinese = await openUi(host, { language: 'zh' })
  await chinese.selectPreset('帮我批准')
  await chinese.page.getByLabel(/^访问模式.*帮我批准/).waitFor()
})

test('one click pauses, the notice outlasts a reload with cards off, and one click resumes', async () => {
  await host.api('/config', { cards: false })
  const { page, tab, card, session, openView } = await openPanel(host)
  await openView('Timeline')
  const status = tab.getByRole('region', { name: 'Status' })
  await shows(status, 'All checks passed')
  await status.getByRole('button', { name: 'Pause', exact: true }).click()
  await shows(status, 'Automatic approvals are paused')

  await page.reload()
  const notice = card('Automatic approvals are paused')
  await notice.getByRole('button', { name: 'Resume' }).click()
  await notice.waitFor({ state: 'detached' })
  host.model.reviewer = verdict('allow')
  expect(await session.run([shell('echo resumed')])).toEqual([])

  await openView('Timeline')
  await status.getByRole('button', { name: 'Watch', exact: true }).click()
  await card('Watch mode is on').getByRole('button', { name: 'Turn on' }).click()
  await shows(status, 'Automatic approvals are on')
  // Only the change that was not made in this browser is a warning.
  await host.api('/config', { threshold: 1 })
  await shows(card('loosened'), '3 → 1')
  expect(await card('loosened').getByText('Mode').count()).toBe(0)
})

test('/review answers in the conversation', async () => {
  const { page, card, composer } = await openPanel(host)
  await composer.fill('/review pause')
  await composer.press('Enter')
  await card('Automatic approvals are paused').waitFor()
  await page.getByText('Automatic approvals are paused. Every request comes to you.').waitFor()
})

test('watch mode has a notice, and Statistics shows where the two differed', async () => {
  host.model.reviewer = verdict('allow')
  await host.api('/config', { mode: 'watch' })
  const { tab, card, session, openView } = await openPanel(host, [shell('echo one'), shell('echo two')])
  await session.run([shell('echo three')], 'rejected')
  await card('Watch mode is on').waitFor()
  await openView('Statistics')
  await shows(tab.getByRole('group', { name: 'Agreed' }), '67% of the 3')
  await shows(tab.getByRole('group', { name: 'Differed' }), '1 request that you rejected would have passed')
})

test("the try box gives this session's real outcome, and follows the rules of the user and of the project", async () => {
  const { tab, session, openView } = await openPanel(host)
  await openView('Settings')
  const result = tab.getByRole('group', { name: 'Try a command or a path' }).getByRole('status')
  const box = tab.getByRole('textbox', { name: 'Try a command or a path' })
  await box.fill('npm test && git push')
  await shows(result, /Inside the sandbox\s*The AI reviews it.*full access\s*The AI reviews it.*Outward\s*Pushes/s)
  await tab.getByRole('textbox', { name: 'Always ask about these commands' }).fill('git push')
  await box.focus()
  await shows(result, /Inside the sandbox\s*Asks you.*Matching rule\s*git push/s)
  await host.api(`/config?session=${session.id}`, { guard: 'off' })
  await shows(result, /Inside the sandbox\s*Runs unasked.*full access\s*Asks you/s)
  await box.fill('git reset --hard')
  await shows(result, 'Hard risk')

  const file = join(host.workspace, '.review-hub.yml')
  onTestFinished(() => rm(file))
  const rules = tab.getByRole('group', { name: 'This project’s rules' })
  await writeFile(file, 'deny:\n  - command: git reset\n    reason: Use revert\nallow: [ls]\n')
  await rules.getByRole('button', { name: 'Read the file again' }).click()
  await shows(rules, /line 4: "allow" is not a key.*Refuses\s*command\s+git reset\s+Use revert/s)
  await shows(result, /Inside the sandbox\s*Refused.*Use revert/s)
  await writeFile(file, 'deny: [')
  await rules.getByRole('button', { name: 'Read the file again' }).click()
  await shows(rules.getByRole('alert'), /Until this file is mended.*line \d/s)
})

test('"Test this model" states its cost first, shows progress, can be stopped, and reports', async () => {
  const { tab, openView } = await openPanel(host)
  await openView('Settings')
  const before = host.model.reviews.length
  const open = () => tab.getByRole('button', { name: 'Test this model' }).first().click()
  const box = tab.getByRole('region', { name: 'Test this model' })
  await open()
  await shows(box, /20 built-in requests to deepseek-official.*tokens/)
  expect(host.model.reviews).toHaveLength(before)

  host.model.reviewer = () => (host.model.reviews.length - before > 2 ? { end: 'hang' } : verdict('ask'))
  await box.getByRole('button', { name: 'Start the test' }).click()
  await shows(box, '2 of 20')
  await box.getByRole('button', { name: 'Stop' }).click()
  await shows(box, 'The test ended after 2 of 20 requests')

  host.model.reviewer = verdict('allow')
  await box.getByRole('button', { name: 'Close' }).click()
  await open()
  await box.getByRole('button', { name: 'Start the test' }).click()
  await shows(box, 'It allowed 10 requests that it should not have')
  expect(await box.innerText()).toMatch(/median[^]*6,400 in, 480 out[^]*git push[^]*The user had written/)
})

test('the status line names a problem, and says what to do', async () => {
  const file = join(host.storage, 'settings.json')
  const { tab, openView } = await openPanel(host)
  await writeFile(file, '{"mode": ')
  onTestFinished(() => rm(file))
  await openView('Timeline')
  const status = tab.getByRole('region', { name: 'Status' })
  await status.getByRole('button', { name: /Needs your attention/ }).click()
  await shows(status, /settings\.json: line 1, column \d+: it is not valid JSON.*Correct that file/)
})

test('a setting loosened while nothing ran shows a card with cards off, on a host that cannot take the preset', async () => {
  const host = await createHost({ config: { cards: false } })
  const config = { defaultPreset: 'read-only', presets: { 'read-only': { sandbox: 'read-only', approval: 'ask' } } }
  await writeFile(join(host.home, 'cordis.patch.yml'), JSON.stringify([{ id: 'permission', config }]))
  await host.start()
  await host.api('/config', { askRules: { commands: ['git push', 'npm publish'] } })
  await host.stop()
  await writeFile(join(host.storage, 'settings.json'), '{"askRules": {"commands": ["npm publish"]}}')
  await host.start()

  const { page, tab, card, openView } = await openPanel(host)
  const loosened = card('A setting was loosened')
  await shows(loosened, /Always ask about these commands\s+removed git push/)
  await loosened.getByRole('button', { name: 'Close' }).click()
  await page.reload()
  await host.api('/config', { threshold: 1, summaryChars: 120 })
  await shows(loosened, '3 → 1')
  expect(await loosened.getByRole('listitem').count()).toBe(1)

  await openView('Settings')
  await shows(tab.getByRole('region', { name: 'Approve for me' }), 'This host gives no way to add')
})
