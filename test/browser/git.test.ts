import { expect, test } from 'vitest'
import { commit, gitStateOf, shellIn, withTeammate } from '../actors/checkpoints/repositories.ts'
import { unasked } from '../host/workspace.ts'
import { sharedHost, shell } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

const host = await sharedHost()
const user = shellIn(host.workspace)
const state = () => gitStateOf(host.workspace)
user('git init -q -b main && git config user.name Dev && git config user.email dev@example.com')
user(['one', 'two', 'three'].map((subject) => commit(subject)).join(' && '))

const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true })
const shows = (within, pattern: RegExp) => expect.poll(() => within.innerText(), PATIENT).toMatch(pattern)

test('a reset that asked nobody gets a card, whose undo previews the commits beside the files', async () => {
  user(`echo '{}' > package.json && git add package.json && git commit -qm '<b>Add</b> a manifest'`)
  const before = state()
  const ui = await openPanel(host, [unasked('git reset --hard HEAD~2')])
  const after = state()
  await button(ui.card('main: 2 commits removed'), 'Undo').click()
  await shows(
    ui.column,
    /main: bring back 2 commits\s+\+ \w{7}\s+<b>Add<\/b> a manifest\s+\+ \w{7}\s+three[^]*packages are not rolled back/,
  )
  expect(state()).toEqual(after)

  await button(ui.column, 'Undo in git and 2 files').click()
  await shows(
    ui.column,
    /Undone[^]*Undid the changes in git\. Undid the changes to 2 files[^]*packages are not rolled back/,
  )
  expect(state()).toEqual(before)
  await button(ui.column, 'Redo').click()
  await button(ui.column, 'Redo in git and 2 files').click()
  await shows(ui.column, /Redid the changes in git/)
  expect(state()).toEqual(after)
})

test('under a commit of the user’s, the preview says so and offers the files alone', async () => {
  const ui = await openPanel(host, [unasked(commit('agents')), unasked('git commit --amend -m better')])
  await ui.openView('Calls')
  await shows(ui.tab, /main: commit amended[^]*main: 1 commit added/)
  await button(ui.tab, 'Undo this turn').click()
  const confirm = button(ui.tab, 'Undo in git and 1 file')
  await shows(ui.tab, /main: remove 1 commit\s+- \w{7}\s+better/)

  // The user commits while the preview is open.
  user(commit('mine'))
  const { refs } = state()
  await confirm.click()
  await shows(ui.tab, /1 commit has been made on top of main[^]*mine/)
  expect(await confirm.isDisabled()).toBe(true)
  await button(ui.tab, 'Take back the files alone').click()
  await button(ui.tab, 'Undo 1 file').click()
  await shows(ui.tab, /Undid the changes to 1 file[^]*Files undone/)
  expect([state().refs, user('git status --short')]).toEqual([refs, ' D agents.txt\n'])
  user('git checkout -q .')
})

test('the cards of a reset and of a force push name the commits at stake', async () => {
  withTeammate({ user })(`${commit('theirs')} && git push -q`)
  user(`git fetch -q && ${commit('local')}`)
  const ui = await openPanel(host)
  await ui.session.prompt([shell('git reset --hard HEAD~1'), unasked('git push --force')])
  await shows(
    ui.decision,
    /main would lose 1 commit:\s+\w{7}\s+local\s+No uncommitted change would be lost\. This can be undone/,
  )
  await ui.reject()
  await shows(ui.decision, /origin\/main would lose 1 commit\..*\s+\w{7}\s+theirs/)
  await ui.reject()
  await ui.session.turnEnd()
})
