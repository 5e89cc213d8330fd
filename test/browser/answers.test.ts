import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { edit, read, sharedHost, shell, verdict } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const host = await sharedHost()
beforeEach(() => void (host.model.reviewer = verdict('ask')))

test('one click grants and allows; the grant then passes a call, is named on its row, counted and removed', async () => {
  const ui = await openPanel(host)
  await ui.session.prompt([shell('git stash list'), shell('git stash list --stat')])
  const offer = ui.decision.getByRole('button', { name: /^Always allow git stash.* … in this project$/ })
  await offer.waitFor()
  expect(await ui.decision.innerText()).toContain('With ordinary arguments, in every session of this project.')
  expect(await ui.decision.evaluate((card) => card.contains(document.activeElement))).toBe(false)
  await offer.click()
  await ui.card('Grant passed').getByText('Always allow git stash').waitFor()
  await ui.session.turnEnd()
  expect(await ui.session.rows(2)).toMatchObject([{ decidedBy: 'human' }, { decidedBy: 'grant' }])

  await ui.openView('Timeline')
  await ui.rows.first().getByText('Always allow git stash').waitFor()
  await ui.openView('Statistics')
  const reasons = ui.tab.getByRole('region', { name: 'Why you were asked' }).getByRole('listitem')
  await reasons.first().waitFor()
  expect(await reasons.allInnerTexts()).toEqual([expect.stringMatching(/leaves this one to you.*Always allow.*1/s)])

  await ui.openView('Memory')
  const grant = ui.tab.getByRole('region', { name: 'Grants in this project' }).getByRole('listitem')
  await grant.getByText('Used 1 time').waitFor()
  await grant.getByRole('button', { name: 'Remove' }).click()
  await grant.waitFor({ state: 'detached' })
  expect(await ui.session.run([shell('git stash list --oneline')], 'rejected')).toHaveLength(1)
  expect(ui.errors).toEqual([])
})

test("a note reaches the row with the card's button, and with the host's own Reject", async () => {
  const ui = await openPanel(host)
  await ui.session.prompt([shell('rm -r first'), shell('git reset --hard')])
  const note = ui.decision.getByRole('textbox', { name: 'Note for the agent' })
  await note.fill('Keep <b>this</b> folder')
  await ui.decision.getByRole('button', { name: 'Reject with note' }).click()
  await ui.decision.getByText('git reset').first().waitFor()
  expect(await note.inputValue()).toBe('')
  await note.fill('先提交')
  await ui.reject()
  await ui.session.turnEnd()
  expect(await ui.session.rows()).toMatchObject([
    { outcome: 'rejected', note: 'Keep <b>this</b> folder' },
    { outcome: 'rejected', note: '先提交' },
  ])
  await ui.openView('Timeline')
  await ui.rows.last().getByText('Your note: Keep <b>this</b> folder').waitFor()
})

test("where the card cannot answer, a tick is saved only with the host's Allow; an edit offers its folder", async () => {
  await mkdir(join(host.root, 'sdk'))
  await writeFile(join(host.root, 'sdk/client.js'), 'one\ntwo\n')
  const ui = await openPanel(host)
  await ui.withholdQuestions()
  const folderGrants = async () => (await host.api('/grants')).grants.filter(({ kind }) => kind === 'folder')

  for (const [outcome, saved] of [
    ['rejected', 0],
    ['allowed-once', 1],
  ] as const) {
    await ui.session.prompt([read('../sdk/client.js'), edit('../sdk/client.js', 'two', outcome)])
    const tick = ui.decision.getByRole('checkbox', { name: 'Allow edits in ../sdk' })
    await tick.click()
    await expect.poll(() => tick.isChecked(), PATIENT).toBe(true)
    expect(await ui.decision.innerText()).not.toContain('0/3')
    await (await ui.session.question()).answer(outcome)
    await ui.session.turnEnd()
    await ui.decision.waitFor({ state: 'detached' })
    expect(await folderGrants()).toHaveLength(saved)
  }
  await ui.card('Grant saved').getByText('Allow edits in').waitFor()
})

test('one click shows a masked secret, which stays out of the row; the third approval says that it is remembered', async () => {
  const ui = await openPanel(host)
  await ui.session.prompt([shell('echo postgres://shop:Wq7plumFig9@db.example/shop')])
  const reveal = ui.decision.getByRole('button', { name: 'Show masked text' })
  await reveal.waitFor()
  expect(await ui.decision.innerText()).not.toContain('Wq7plumFig9')
  await reveal.click()
  await ui.decision.getByText('Wq7plumFig9').waitFor()
  await ui.allow()
  await ui.session.turnEnd()
  expect(JSON.stringify(await ui.session.rows())).not.toContain('Wq7plumFig9')

  await ui.session.run([shell('echo thrice'), shell('echo thrice')], 'allowed-once')
  await ui.session.prompt([shell('echo thrice')])
  await ui.decision.getByText('If you allow this once more').waitFor()
  await Promise.all([ui.card('Now remembered').waitFor(), ui.allow()])
})

test('the card keeps its tool, command and buttons at 360 px, and leaves the tabs free in a low window', async () => {
  const ui = await openPanel(host)
  await ui.session.prompt([shell(`${'echo line\n'.repeat(20)}echo end`)])
  await ui.decision.getByText('21 lines').waitFor()
  await ui.page.setViewportSize({ width: 1280, height: 600 })
  const gapUnderTabs = async () => {
    const [tab, card] = [await ui.approvals.boundingBox(), await ui.decision.boundingBox()]
    return card.y - tab.y - tab.height
  }
  await expect.poll(gapUnderTabs, PATIENT).toBeGreaterThanOrEqual(0)

  await ui.page.setViewportSize({ width: 360, height: 800 })
  const parts = [ui.decision.locator('header code'), ui.decision.getByRole('button', { name: 'Collapse' })]
  const fits = (part) =>
    part.evaluate((element) => {
      const [box, card] = [element, element.closest('section')].map((each) => each.getBoundingClientRect())
      return box.width > 20 && box.right <= card.right && card.right <= innerWidth
    })
  await expect.poll(() => Promise.all(parts.map(fits)), PATIENT).toEqual([true, true])
  await ui.reject()
})
