import { rmSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { treeOf } from '../../../dev/rig/files.ts'
import { commit, DIVERGED, fsck, HISTORY, PRUNE, repositoryWith, SPIKE, STASHES } from './repositories.ts'
import { isPosix } from './rig.ts'
import { sharedEngine } from './shared.ts'

const engine = sharedEngine()
const { checkpoints } = engine

describe.runIf(isPosix)('a conflict', () => {
  async function expectRefused(agent, ref, obstacle) {
    const [state, bytes] = [agent.state(), treeOf(agent.at('.git'))]
    const reply = await agent.undo(ref)
    expect(reply).toMatchObject({ ok: false, reason: 'conflict', repositories: [{ action: 'blocked', obstacle }] })
    expect([agent.state(), treeOf(agent.at('.git'))]).toEqual([state, bytes])
  }

  it('names the user’s commits on top, and the files alone can still go back', async () => {
    const agent = repositoryWith(engine, HISTORY)
    const ref = await agent.run(commit('agents'))
    agent.user(commit('mine'))
    await expectRefused(agent, ref, { reason: 'committed-on-top', commits: { listed: [{ subject: 'mine' }] } })
    const { refs } = agent.state()
    expect(await agent.undo(ref, { filesOnly: true })).toMatchObject({
      ok: true,
      repositories: [],
      change: { undone: false },
    })
    expect([agent.state().refs, agent.user('git status --short')]).toEqual([refs, ' D agents.txt\n'])
    expect((await agent.checkpoint(ref)).openCount).toBe(0)
    expect(checkpoints.notices.waiting(agent.session)[0].text).toContain(
      'In git, this was not taken back: "main: 1 commit added"',
    )
  })

  it.each([
    [commit('five'), 'git commit -q --amend -m mine', { reason: 'ref-moved', ref: 'refs/heads/main' }],
    [commit('five'), 'git switch -q spike', { reason: 'switched', ref: 'refs/heads/main' }],
    ['git switch spike', commit('mine'), { reason: 'committed-on-top', ref: 'refs/heads/spike' }],
    ['git switch spike', 'git branch -f main main~1', { reason: 'ref-moved', ref: 'refs/heads/main' }],
    ['git switch spike', 'git worktree add -q .git/elsewhere main', { reason: 'checked-out', ref: 'refs/heads/main' }],
    [
      'git switch spike',
      'git switch -q --detach main && git branch -qD spike',
      { reason: 'ref-moved', ref: 'refs/heads/spike' },
    ],
    [
      'git branch new',
      `git worktree add -q .git/w new && cd .git/w && git rebase -x false HEAD~1 || true`,
      { reason: 'checked-out' },
    ],
    ['git branch new', 'git switch -q new', { reason: 'checked-out', ref: 'refs/heads/new' }],
    ['git branch -D spike', 'git branch spike', { reason: 'ref-moved', ref: 'refs/heads/spike' }],
    [
      'git branch backup',
      'git branch -qD spike; git reset -q --hard HEAD~1',
      { reason: 'only-ref', commits: { count: 1 } },
    ],
    [
      commit('five'),
      'echo mine >> five.txt && git add five.txt && git show HEAD:five.txt > five.txt',
      { reason: 'staged' },
    ],
  ])('after `%s` and the user’s `%s`', async (command, since, obstacle) => {
    const agent = repositoryWith(engine, `${HISTORY} && ${SPIKE}`)
    const ref = await agent.run(command)
    agent.user(since)
    await expectRefused(agent, ref, obstacle)
  })

  it.each([
    ['git stash -u', 'echo hunter2 > server.pem', 'server.pem'],
    ['git stash -u', 'head -c 11000000 /dev/zero > dump.csv', 'dump.csv'],
    ['git stash', `${commit('KEY=old', '.env.production')} && echo KEY=new > .env.production`, '.env.production'],
    [
      'git switch -c wip && git add -A && git commit -m wip && git switch main',
      'echo hunter2 > server.pem',
      'server.pem',
    ],
  ])('keeps what `%s` made, after `%s`, since only that holds the file', async (command, setUp, name) => {
    const agent = repositoryWith(engine, `${HISTORY} && ${setUp} && echo mine > one.txt`)
    await expectRefused(agent, await agent.run(command), { reason: 'only-copy', files: { listed: [name] } })
  })

  it('with a later call is named as such, and a rewind takes both', async () => {
    const agent = repositoryWith(engine, HISTORY)
    const before = agent.state()
    const first = await agent.run(commit('five'))
    await agent.run('git commit --amend -m better')
    agent.user(PRUNE)
    await expectRefused(agent, first, { reason: 'later-call' })
    expect(await agent.undo({ session: agent.session, turn: 1 })).toMatchObject({ ok: true })
    expect(agent.state()).toEqual(before)
    agent.user(PRUNE)
    expect(await agent.redo(first)).toMatchObject({ ok: true })
    expect([agent.user('git log -1 --format=%s'), fsck(agent.workspace)]).toEqual(['five\n', ''])
  })

  it.each(['merge', 'rebase', 'cherry-pick'])('in the middle of the user’s %s', async (command) => {
    const agent = repositoryWith(engine, DIVERGED)
    const ref = await agent.run('git tag v1')
    agent.user(`git ${command} other || true`)
    await expectRefused(agent, ref, { reason: 'in-progress', command })
  })

  it('once the user has finished the rebase that the call left stopped', async () => {
    const agent = repositoryWith(engine, DIVERGED)
    const ref = await agent.run('git rebase other')
    agent.user('echo both > a && git add a && git rebase --continue')
    await expectRefused(agent, ref, { reason: 'went-on', command: 'rebase' })
  })

  it('while another command holds `index.lock`, which stays', async () => {
    const agent = repositoryWith(engine, HISTORY)
    const ref = await agent.run('git reset --hard HEAD~1')
    writeFileSync(agent.at('.git/index.lock'), '')
    await expectRefused(agent, ref, { reason: 'locked' })
    rmSync(agent.at('.git/index.lock'))
    expect(await agent.undo(ref)).toMatchObject({ ok: true })
  })

  it('in a file moves no ref, and a lock that git meets halfway leaves all as it was', async () => {
    const agent = repositoryWith(engine, HISTORY)
    const ref = await agent.run(`git switch -c new && ${commit('five')}`)
    agent.put('five.txt', 'mine\n')
    const { refs } = agent.state()
    expect(await agent.undo(ref)).toMatchObject({ reason: 'conflict', repositories: [{ action: 'move' }] })
    agent.user('git checkout -q five.txt')
    const state = agent.state()
    writeFileSync(agent.at('.git/refs/heads/new.lock'), '')
    expect(await agent.undo(ref)).toMatchObject({ reason: 'failed', message: expect.stringContaining('new.lock') })
    expect(agent.state()).toEqual({ ...state, refs })
  })

  it('makes a preview outdated when a ref moves in a way that still allows the undo', async () => {
    const agent = repositoryWith(engine, STASHES)
    const ref = await agent.run('git stash drop')
    const { planId } = await agent.undo(ref, { dryRun: true })
    agent.user('echo 4 > one.txt && git stash push -qm later')
    expect(await agent.undo(ref, { planId })).toMatchObject({ reason: 'outdated' })
    await agent.undo(ref)
    expect(agent.user('git stash list --format=%s').match(/\S+$/gm)).toEqual(['later', 'kept-3', 'kept-2', 'kept-1'])
  })
})
