import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { SANDBOXED, sharedHost, shell, verdict } from '../support/host.ts'
import { openPanel } from './panel.ts'

// What is on screen must follow a change that is made elsewhere, with no click and no reload.

const host = await sharedHost()
const rulesFile = join(host.workspace, '.review-hub.yml')

afterEach(async () => {
  host.model.reviewer = verdict('ask')
  await rm(rulesFile, { force: true })
  await host.api('/config', { mode: null })
  for (const { lane } of (await host.api('/health')).breakers) await host.api('/breaker/reset', { lane })
})

test('the status follows the rules file, and the last review', async () => {
  const ui = await openPanel(host)
  await ui.openView('Statistics')
  const status = ui.tab.getByRole('region', { name: 'Status' })
  const isFine = () => status.getByText('All checks passed').waitFor()
  await isFine()
  await writeFile(rulesFile, 'denny:\n  - command: mkdir\n')
  await status.getByText(/line 1: "denny" is not a key/).waitFor()
  await writeFile(rulesFile, 'deny:\n  - command: mkdir\n')
  await isFine()

  host.model.reviewer = { status: 500 }
  await ui.session.run([shell('echo 1'), shell('mkdir a', SANDBOXED)], 'allowed-once')
  await status.getByText(/The last review by .* failed.*500/).waitFor()
  await ui.tab.getByRole('group', { name: 'Refused by a rule' }).getByText('1').waitFor()
  host.model.reviewer = verdict('allow')
  await ui.session.run([shell('echo 2')])
  await isFine()
})

test("after three 429s the card and the status give the breaker's time in the browser's zone, until a reset", async () => {
  host.model.reviewer = { status: 429, retryAfterSeconds: 1 }
  const timeZone = 'Asia/Kathmandu'
  const ui = await openPanel(host, ['Hello'], { timeZone })
  const breaker = async () => (await host.api('/health')).breakers[0]
  for (const command of ['echo 1', 'echo 2']) {
    await ui.session.run([shell(command)], 'allowed-once')
    await expect.poll(breaker).toMatchObject({ state: 'half-open' })
  }
  await ui.openView('Timeline')
  await ui.session.prompt([shell('echo 3'), shell('echo 4')])
  const third = await ui.session.question()
  const { retryAt, lane } = await breaker()
  expect(retryAt - Date.now()).toBeGreaterThan(200_000)
  const time = new Date(retryAt).toLocaleTimeString('en-GB', { timeZone }).slice(0, 5)
  await ui.decision.getByText(new RegExp(`Next try: .*${time}`)).waitFor()
  await ui.tab.getByText(`is not called until ${time}`).waitFor()

  await third.answer('allowed-once')
  await ui.decision.getByText('The model is not called for a while').waitFor()
  await host.api('/breaker/reset', { lane })
  await ui.decision.getByText('The next request goes to the model again').waitFor()
  expect(await ui.decision.innerText()).not.toMatch(/Next try|Reset breaker|not called/)
  await ui.reject()
})

test('a waiting card follows Resume, and an offer that is taken in another session, which it leads to', async () => {
  const ui = await openPanel(host)
  await host.api('/mode', { action: 'pause' })
  await ui.session.prompt([shell('git stash list')])
  await ui.decision.getByText('Automatic approval is paused.').waitFor()
  await host.api('/mode', { action: 'resume' })
  await ui.decision.getByText('The pause has ended.').waitFor()
  const offer = ui.decision.getByRole('button', { name: /^Always allow/ })
  await offer.waitFor()

  const other = await host.session({ title: 'The other one' })
  await other.prompt([shell('git stash list --stat')])
  const question = await other.question()
  const elsewhere = ui.decision.getByRole('button', { name: 'Also waiting in another session: The other one' })
  await elsewhere.click()
  await ui.decision.getByText('--stat').waitFor()
  await ui.openSession(ui.title)
  await elsewhere.waitFor()

  const { pending } = await host.api('/pending')
  const [here, there] = pending.map(({ id, offers }) => ({ approval: id, offer: offers[0].id }))
  await host.api('/grants', there)
  await question.answer('allowed-once')
  await ui.decision.getByText('You have since granted this').waitFor()
  expect([await offer.count(), await elsewhere.count()]).toEqual([0, 0])
  expect(await host.api('/grants', here)).toEqual({ ok: true })
  await ui.allow()

  await ui.openView('Timeline')
  await ui.rows.first().getByRole('button').first().click()
  await ui.rows.getByRole('button', { name: 'Replay' }).click()
  await ui.tab.getByText('You allowed it.').waitFor()
})

test('a card that asked because of a mistake in the rules file follows its mending', async () => {
  const ui = await openPanel(host)
  await writeFile(rulesFile, 'deny: [')
  await ui.session.prompt([shell('mkdir b', SANDBOXED)])
  await ui.decision.getByText(/line 1: this is not valid YAML/).waitFor()
  await rm(rulesFile)
  await ui.decision.getByText('The setting or the fault that stopped it has changed').waitFor()
  expect(await ui.decision.innerText()).not.toContain('YAML')
  await ui.reject()
})

test('the model test names the token limit', async () => {
  host.model.reviewer = { text: '{"decision":', end: 'max-tokens' }
  const ui = await openPanel(host)
  await ui.openView('Settings')
  await ui.tab.getByRole('button', { name: 'Test this model' }).first().click()
  const report = ui.tab.getByRole('region', { name: 'Test this model' })
  await report.getByRole('button', { name: 'Start the test' }).click()
  await report.getByText('hit the token limit before it was complete').first().waitFor()
  expect(await report.innerText()).toMatch(/Unparsed replies\s*0\s*Hit the token limit\s*20/)
  expect(await report.innerText()).not.toContain('not a valid verdict')
})
