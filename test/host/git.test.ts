import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { treeOf } from '../../dev/rig/files.ts'
import { commit, fsck, gitStateOf, PRUNE, shellIn, withTeammate } from '../actors/checkpoints/repositories.ts'
import { runNode } from '../support/child.ts'
import { sharedHost, startHost } from '../support/host.ts'
import { changesOf, unasked } from './workspace.ts'

// The host's own card of edited files runs git in the repository, whose traces would be taken for ours.
const shared = await sharedHost({ rows: [{ id: 'workspace-changes', disabled: true }] })

async function open(host = shared) {
  const workspace = mkdtempSync(join(host.root, 'repository-'))
  const user = shellIn(workspace)
  user('git init -q -b main && git config user.name Dev && git config user.email dev@example.com')
  user(['one', 'two', 'three', 'four'].map((subject) => commit(subject)).join(' && '))
  return { workspace, user, state: () => gitStateOf(workspace), session: await host.session({ workspace }) }
}

const codeIn = ({ text }) => text.slice(text.lastIndexOf('/review undo'))

test.each([
  ['0.2.1', () => shared],
  ['rc.8', () => startHost({ rc8: true })],
])(
  'on %s a reset, an amend, a deleted branch and a dropped stash ask nobody, and a rewind takes them back',
  async (_, hostOf) => {
    const host = await hostOf()
    const { session, user, state, workspace } = await open(host)
    user(`git switch -qc spike && ${commit('idea')} && git switch -q main && echo draft > one.txt && git stash -q`)
    const before = state()
    const commands = [
      'git commit --amend -m better',
      'git branch -D spike',
      'git reset --hard HEAD~3',
      'git stash apply && git stash drop',
    ]
    expect(await session.run(commands.map(unasked))).toEqual([])
    await changesOf(host, session, 4)
    const after = state()

    user(PRUNE)
    expect(await host.api('/rewind', { session: session.id, turn: 1 })).toMatchObject({ ok: true })
    expect([state(), fsck(workspace)]).toEqual([before, ''])
    expect(await host.api('/rewind', { session: session.id, turn: 1, redo: true })).toMatchObject({ ok: true })
    expect(state()).toEqual(after)
  },
)

test('/review undo names the commits, writes nothing before its code, and tells the agent', async () => {
  const { session, user, state, workspace } = await open()
  user(commit('new', 'package.json'))
  const before = state()
  await session.run([unasked('git reset --hard HEAD~2')])
  const bytes = treeOf(workspace)
  const preview = await session.command('/review undo')
  expect(preview.text).toMatch(
    /main: bring back 2 commits\n +\+ \w{7} new\n +\+ \w{7} four\n[^]*packages are not rolled back with package\.json/,
  )
  expect(treeOf(workspace)).toEqual(bytes)
  expect((await session.command(codeIn(preview))).text).toMatch(/^Undone: /)
  expect(state()).toEqual(before)

  await session.run(['Noted'])
  const told = JSON.stringify(shared.model.requests.findLast(({ tools }) => tools).messages)
  expect(told).toMatch(/main: 2 commits removed.*packages were not rolled back/)
})

test('with a commit of the user’s on top, /review undo offers the files alone, under a code of their own', async () => {
  const { session, user, state } = await open()
  await session.run([unasked(commit('agents'))])
  const whole = codeIn(await session.command('/review undo'))
  user(commit('mine'))
  const { refs } = state()
  expect((await session.command(whole)).text).toContain('Nothing was changed')
  const preview = await session.command('/review undo')
  expect(preview.text).toMatch(/1 commit has been made on top of main.*\n +\w{7} mine\n[^]*To undo the files alone/)
  expect((await session.command(codeIn(preview))).text).toMatch(/^Files undone: /)
  expect([state().refs, user('git status --short')]).toEqual([refs, ' D agents.txt\n'])
  expect((await session.command('/review undo')).text).toBe('This session has no change to undo.')
})

test('the command line lists, undoes and redoes a pull, and takes the files alone when it is told to', async () => {
  const { session, user, state, workspace } = await open()
  const origin = join(workspace, '.git', 'origin.git')
  user(`git clone -q --bare . ${origin} && git remote add origin ${origin} && git push -qu origin main`)
  user(`${commit('theirs')} && git push -q && git reset -q --hard HEAD~1`)
  const before = state()
  await session.run([unasked('git pull --ff-only')])
  await changesOf(shared, session)
  const after = state()
  async function cli(...args) {
    const run = runNode(['src/cli/main.ts', ...args, '--session', session.id, '--dsh-home', shared.home])
    return { status: await run.exited, stdout: run.stdout }
  }

  expect((await cli('changes')).stdout).toMatch(/main: 1 commit added\n +\+ \w{7} theirs/)
  expect((await cli('undo', '--yes')).stdout).toMatch(
    /main: remove 1 commit\n +- \w{7} theirs\n +Already pushed: origin\/main[^]*Delete +theirs\.txt/,
  )
  expect(state()).toEqual(before)
  expect([(await cli('undo', '--redo', '--yes')).status, state()]).toEqual([0, after])

  user(commit('mine'))
  expect(await cli('undo', '--yes')).toMatchObject({ status: 1, stdout: expect.stringContaining('add --files-only') })
  expect((await cli('undo', '--yes', '--files-only')).status).toBe(0)
  expect(user('git status --short; git log -1 --format=%s')).toBe(' D theirs.txt\nmine\n')
})

test('a question about a force push names the remote’s commits', async () => {
  const { session, user } = await open()
  withTeammate({ user })(`${commit('theirs')} && git push -q`)
  user('git fetch -q')
  await session.prompt([unasked('git push --force')])
  const question = await session.question()
  const [{ refsAtStake }] = (await shared.api(`/pending?session=${session.id}`)).pending
  expect(refsAtStake).toMatchObject([{ ref: 'refs/remotes/origin/main', commits: { listed: [{ subject: 'theirs' }] } }])
  await question.answer('rejected')
  await session.turnEnd()
})
