import { expect, test } from 'vitest'
import { SANDBOXED, sharedHost, shell, SLOW_REVIEWS, verdict } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const host = await sharedHost({ config: SLOW_REVIEWS })

const statesOf = (locator) => locator.evaluateAll((nodes) => nodes.map((node) => node.dataset.state))

test('a waiting approval lights up its state, and a finished one replays from its timeline row', async () => {
  const ui = await openPanel(host)
  await ui.openView('Inspector')
  const lit = () => statesOf(ui.tab.locator('[data-state]', { has: ui.page.getByRole('status') }))
  const current = () => statesOf(ui.tab.locator('[data-state][aria-current]'))
  const path = ui.tab.getByRole('region', { name: 'Path' })
  await ui.tab.getByText('The next approval will light up the chart.').waitFor()
  expect(await lit()).toEqual([])

  const review = Promise.withResolvers()
  host.model.reviewer = () => review.promise
  await ui.session.prompt([shell('echo inspected')])
  await expect.poll(lit, PATIENT).toEqual(['reviewing'])
  await ui.tab.getByText('1 of 20 in 1 min').waitFor()
  review.resolve(verdict('ask', 'medium', 'Not sure.'))
  await expect.poll(lit, PATIENT).toEqual(['asking'])
  // Nothing covers it, or it could not be clicked.
  await ui.decision.waitFor()
  await ui.tab.locator('[data-state=asking]').click({ trial: true })

  await ui.tab.getByRole('button', { name: /echo inspected/ }).click()
  await expect.poll(current, PATIENT).toEqual(['asking'])
  await ui.allow()
  await expect.poll(current, PATIENT).toEqual(['done'])
  expect(await lit()).toEqual([])

  await ui.openView('Timeline')
  await ui.rows.first().getByRole('button').click()
  await ui.rows.first().getByRole('button', { name: 'Replay' }).click()
  await expect.poll(current, PATIENT).toEqual(['done'])
  expect(await path.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringMatching(/Classify\s+[\d.]+ m?s\s+The call was checked/),
    expect.stringContaining('No risk or rule holds it back.'),
    expect.stringContaining('Read memory'),
    expect.stringContaining('so the AI may look.'),
    expect.stringMatching(/AI review\s+[\d.]+ m?s\s+No allow came from the AI. Not sure./),
    expect.stringContaining('Ask you'),
    expect.stringContaining('Save answer'),
    expect.stringContaining('Done'),
  ])
  await path.getByRole('button', { name: /^Choose a route/ }).click()
  await path.getByRole('button', { name: 'Next step' }).click()
  expect(await current()).toEqual(['reviewing'])
  await path.getByRole('button', { name: 'Replay' }).click()
  await expect.poll(current, PATIENT).toEqual(['done'])

  await ui.tab.locator('[data-state=screening]').click()
  const branches = ui.tab.getByRole('region', { name: 'Branches of “Check risks”' }).getByRole('listitem')
  expect(await branches.filter({ hasText: 'hard risk' }).innerText()).toMatch(/Ask you/)
  expect(ui.errors).toEqual([])
})

test('an approval keeps its place in the list when it ends, however slow the ledger is to answer', async () => {
  host.model.reviewer = verdict('allow')
  const ui = await openPanel(host, [shell('echo earlier')])
  await ui.openView('Inspector')
  const listed = () => ui.tab.getByRole('button', { name: /echo/ }).allInnerTexts()
  await expect.poll(listed, PATIENT).toHaveLength(1)

  await ui.page.route('**/api/review-hub/entries*', () => undefined)
  await ui.session.run([shell('echo later')])
  await expect
    .poll(listed, PATIENT)
    .toEqual([expect.stringMatching(/echo later[^…]*$/), expect.stringContaining('echo earlier')])
})

test('an open breaker counts down, and its button closes it', async () => {
  host.model.reviewer = { status: 500 }
  const ui = await openPanel(host, [shell('echo 1'), shell('echo 2'), shell('echo 3')])
  await ui.openView('Inspector')
  const breaker = ui.tab.getByRole('region', { name: 'Breakers' }).getByRole('group')
  await breaker.getByText(/3 failures in a row · tries again in \d min/).waitFor()
  const shown = await breaker.innerText()
  await expect.poll(() => breaker.innerText(), PATIENT).not.toBe(shown)
  expect(await ui.tab.getByRole('region', { name: 'Worker pools' }).innerText()).toMatch(/classifier\s+[1-9]/)

  const status = ui.tab.getByRole('region', { name: 'Status' })
  await status.getByText(/deepseek-official.* is not called until .*\d:\d\d.*last failure/).waitFor()
  await ui.session.prompt([shell('echo held')])
  await ui.decision.getByText(/Next try: .*deepseek-official/).waitFor()
  await ui.allow()
  await ui.session.turnEnd()

  await status.getByRole('button', { name: 'Reset breaker' }).click()
  await status.getByText('All checks passed').waitFor()
  await breaker.getByText('Closed').waitFor()
  host.model.reviewer = verdict('allow')
  await ui.session.run([shell('echo 4')])
  expect((await ui.session.rows()).at(-1).decidedBy).toBe('ai')
  await ui.session.run([shell('echo 5'), shell('echo 5')])
  await ui.tab
    .getByRole('button', { name: /echo 5/ })
    .nth(1)
    .waitFor()
  await ui.tab
    .getByRole('button', { name: /echo 5/ })
    .first()
    .click()
  await ui.tab.getByRole('region', { name: 'Path' }).getByText('Cached verdict').waitFor()
  await expect(host.api('/breaker/reset', { lane: 'no/such' })).rejects.toThrow(/no breaker for/)
})

test("a call that the guard stopped shows its path, with the guard's step", async () => {
  const ui = await openPanel(host)
  await ui.session.run([shell('git push --force', SANDBOXED)], 'rejected')
  await ui.openView('Timeline')
  await ui.rows.first().getByRole('button').click()
  await ui.rows.first().getByRole('button', { name: 'Replay' }).click()

  const steps = ui.tab.getByRole('region', { name: 'Path' }).getByRole('listitem')
  await expect
    .poll(() => steps.allInnerTexts(), PATIENT)
    .toEqual([
      expect.stringContaining('Classify'),
      expect.stringMatching(
        /Workspace guard\s.*\sDSH would run it unasked, but the guard or an always-ask rule stops it/s,
      ),
      expect.stringContaining('It has a hard risk'),
      expect.stringContaining('Ask you'),
      expect.stringContaining('Save answer'),
      expect.stringContaining('Done'),
    ])
})
