import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { edit, read, sharedHost, shell, SLOW_REVIEWS, verdict } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const host = await sharedHost({ config: SLOW_REVIEWS })
beforeEach(() => void (host.model.reviewer = verdict('allow')))

test('a review shows its time and can be skipped, and the floating card then says why', async () => {
  const ui = await openPanel(host)
  expect(await ui.dock.isVisible()).toBe(false)
  host.model.reviewer = { end: 'hang' }
  await ui.session.prompt([shell('echo slow')])
  await ui
    .card('AI reviewing')
    .getByRole('timer')
    .filter({ hasText: /[1-9]\d* s/ })
    .waitFor()
  await ui.card('AI reviewing').getByRole('button', { name: 'Ask me now' }).click()

  await ui.decision.getByText('You chose “Ask me now”').waitFor()
  await ui.allow()
  await ui.decision.waitFor({ state: 'detached' })
  expect(await ui.session.rows(1)).toMatchObject([{ aiSource: 'aborted', decidedBy: 'human' }])
})

test('an AI pass shows as text, takes no focus, copies, closes, and is not replayed', async () => {
  const ui = await openPanel(host)
  await ui.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  const { composer } = ui
  await composer.focus()
  host.model.reviewer = verdict('allow', 'low', '<img src=x onerror=alert(1)> is fine')
  await ui.session.run([shell("echo '<b>bold</b>'")])

  const card = ui.card('AI passed')
  await card.getByText('<img src=x onerror=alert(1)> is fine').waitFor()
  expect(await card.locator('img, b').count()).toBe(0)
  await card.getByRole('button', { name: 'Copy' }).click()
  await card.getByRole('button', { name: 'Copied' }).waitFor()
  expect(await ui.page.evaluate(() => navigator.clipboard.readText())).toBe("echo '<b>bold</b>'")
  await card.getByRole('button', { name: 'Close' }).click()
  await ui.dock.waitFor({ state: 'hidden' })
  expect(await composer.evaluate((element) => element === document.activeElement)).toBe(true)

  await ui.session.run([shell('echo again')])
  await card.waitFor()
  await ui.page.reload()
  await ui.openView('Timeline')
  await ui.rows.nth(1).waitFor()
  expect(await ui.dock.isVisible()).toBe(false)
  expect(ui.errors).toEqual([])
})

test('the floating card and the notification carry the advice; memory then passes, and its card goes by itself', async () => {
  const ui = await openPanel(host)
  // A headless browser has no notification centre to look into.
  await ui.page.evaluate(`window.sent = []; window.Notification = class {
    static permission = 'granted'
    constructor(title, { body }) { sent.push(Object.assign(this, { title, body, open: true })) }
    close() { this.open = false }
  }`)
  const sent = () => ui.page.evaluate('sent.map(({ title, body, open }) => ({ title, body, open }))')
  host.model.reviewer = verdict('ask', 'medium', 'Its purpose is unclear.')
  await ui.session.prompt(Array.from({ length: 4 }, () => shell('echo learn')))

  for (const progress of ['0/3', '1/3']) {
    await ui.decision.getByText(progress).waitFor()
    await ui.allow()
  }
  await ui.decision.getByText('2/3').waitFor()
  expect(await ui.decision.innerText()).toMatch(/Full access.*echo learn.*Medium risk.*Its purpose is unclear\./s)
  const notification = {
    title: `Waiting for you · ${ui.title}`,
    body: expect.stringContaining('Medium risk · Its purpose is unclear.'),
  }
  expect(await sent()).toEqual([false, false, true].map((open) => ({ ...notification, open })))

  await Promise.all([ui.card('Memory passed').waitFor(), ui.allow()])
  await ui.dock.waitFor({ state: 'hidden' })
})

test("a long risky command shows whole and marked, and leaves the host's buttons free in a small window", async () => {
  const ui = await openPanel(host)
  await ui.session.prompt([shell(`${'echo one line of many\n'.repeat(300)}rm -r old-logs; echo a\u202Eb`)])

  const mark = ui.decision.locator('mark').first()
  expect(await mark.innerText()).toContain('old-logs')
  await ui.decision.getByText('U+202E').waitFor()
  await ui.decision.getByText('It has a hard risk').waitFor()
  const [marked, card] = [await mark.boundingBox(), await ui.decision.boundingBox()]
  expect(marked.y).toBeLessThan(card.y + card.height)

  await ui.page.setViewportSize({ width: 420, height: 600 })
  const overlap = async () => {
    const [ours, theirs] = [await ui.decision.boundingBox(), await ui.approval.boundingBox()]
    return ours.y + ours.height - theirs.y
  }
  await expect.poll(overlap, PATIENT).toBeLessThanOrEqual(1)
  await ui.reject()
})

test('an edit shows its path and diff before it is applied, also after a reload', async () => {
  await writeFile(join(host.workspace, 'notes.txt'), 'one\ntwo\n')
  const ui = await openPanel(host)
  await ui.session.prompt([read('notes.txt'), edit('notes.txt', 'two', 'three')])
  await ui.decision.waitFor()
  await ui.page.reload()

  await ui.decision.getByText(join(host.workspace, 'notes.txt')).waitFor()
  const lines = await ui.decision.getByRole('row').allInnerTexts()
  expect(lines.map((line) => line.replace(/\s+/g, ' ').trim())).toEqual(['1 1 one', '2 − two', '2 + three'])
  await ui.reject()
})

test('a request that another plugin holds shows the waiting card', async () => {
  const ui = await openPanel(host)
  await ui.withholdQuestions()
  host.model.reviewer = verdict('ask', 'low', 'Better that you look.')
  await ui.session.prompt([shell('echo held')])
  await ui.card('Waiting for you').getByText('Better that you look.').waitFor()
  await ui.decision.waitFor()
  await (await ui.session.question()).answer('rejected')
  await ui.dock.waitFor({ state: 'hidden' })
  expect(ui.errors).toEqual([])
})

test('another session gets one card of counts, which leads to it', async () => {
  const ui = await openPanel(host)
  const other = await host.session({ title: 'Elsewhere' })
  await other.prompt([shell('echo far'), shell('echo away'), shell('rm -r elsewhere')])

  const card = ui.card('Other sessions')
  await card.getByText('1 waiting for you · 2 passed').waitFor()
  expect([await ui.dock.getByRole('status').count(), await ui.decision.count()]).toEqual([1, 0])
  await card.getByRole('button', { name: 'Elsewhere' }).click()
  await ui.decision.getByText('rm -r elsewhere').waitFor()
  await ui.reject()

  await ui.session.run([shell('echo back home')])
  await card.getByText(ui.title).waitFor()
  await card.getByRole('button', { name: 'Close' }).click()
  await card.waitFor({ state: 'detached' })
})
