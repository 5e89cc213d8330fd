import { describe, expect, it } from 'vitest'
import { scratchFolder } from '../../support/child.ts'
import {
  commit,
  DIVERGED,
  fsck,
  HISTORY,
  previewOf,
  PRUNE,
  repositoryWith,
  sessionIn,
  shellIn,
  SPIKE,
  STASHES,
  withTeammate,
} from './repositories.ts'
import { isPosix } from './rig.ts'
import { sharedEngine } from './shared.ts'

const engine = sharedEngine()

/** Git has kept refs in tables since version 2.45. */
const hasReftable = isPosix && shellIn('.')('git init -h 2>&1 || true').includes('ref-format')

/** Undo and redo must each be exact, although git has thrown away all that it could before each. */
async function expectRoundTrip(agent, command, words) {
  const before = agent.state()
  const ref = await agent.run(command)
  const after = agent.state()
  expect(await agent.words(ref)).toEqual(words)
  for (const [redo, expected] of [
    [false, before],
    [true, after],
    [false, before],
  ]) {
    // An expiry of the stash's own log would drop the stashes.
    agent.user(PRUNE.replace('--all', '$(git for-each-ref --format="%(refname)" refs/heads) HEAD || true'))
    expect(await agent.undo(ref, { redo })).toMatchObject({ ok: true, change: { undone: !redo } })
    expect(agent.state()).toEqual(expected)
    expect(fsck(agent.workspace)).toBe('')
  }
}

describe.runIf(isPosix)('undo and redo, with `git gc --prune=now` before each', () => {
  const STAGED = `${HISTORY} && echo staged > one.txt && git add one.txt && echo working > one.txt`
  const detached = expect.stringMatching(/^switched from main to \w{7} \(detached\)$/)

  it.each([
    ['git reset --hard HEAD~3', STAGED, ['main: 3 commits removed']],
    ['git reset --soft HEAD~1', HISTORY, ['main: 1 commit removed']],
    ['git commit -q --amend -m better', STAGED, ['main: commit amended']],
    ['git commit -qam five', STAGED, ['main: 1 commit added']],
    ['git branch -D spike', `${HISTORY} && ${SPIKE}`, ['spike deleted, with 1 commit']],
    ['git branch -m spike spike/2', `${HISTORY} && ${SPIKE}`, ['spike deleted', 'spike/2 created']],
    ['git switch spike', `${HISTORY} && ${SPIKE}`, ['switched from main to spike']],
    ['git switch -c 新分支', HISTORY, ['新分支 created', 'switched from main to 新分支']],
    ['git merge --no-ff spike', `${HISTORY} && ${SPIKE}`, ['main: 2 commits added']],
    ['git rebase spike', `${HISTORY} && ${SPIKE} && ${commit('five')}`, ['main: 1 commit replaced by 2']],
    ['git tag -d v1', `${HISTORY} && git tag -am Release v1`, ['tag v1 deleted']],
    ['git stash drop stash@{1}', STASHES, ['1 stash dropped']],
    ['git stash clear', STASHES, ['3 stashes dropped']],
    ['git stash pop', STASHES, ['1 stash dropped']],
    ['echo new > new.txt && git stash -u', STAGED, ['1 stash made', '1 file staged or unstaged']],
    ['git restore --staged --worktree one.txt', STAGED, ['1 file staged or unstaged']],
    [
      'git add -A',
      `${STAGED} && echo x > "新 文件" && echo y > $'caf\\xe9' && git add $'caf\\xe9' && git rm -q --cached two.txt && rm $'caf\\xe9'`,
      ['4 files staged or unstaged'],
    ],
    ['git commit -qam five', `${HISTORY} && echo x > later && git add -N later`, ['main: 1 commit added']],
    [
      'git rm -q --cached one.txt',
      `${HISTORY} && git update-index --assume-unchanged one.txt`,
      ['1 file staged or unstaged'],
    ],
    ['git checkout --detach HEAD~2', HISTORY, [detached]],
    [commit('five'), `${HISTORY} && git checkout -q --detach`, ['HEAD: 1 commit added']],
    [
      'git switch main',
      `${HISTORY} && git checkout -q --detach && ${commit('loose')}`,
      [expect.stringMatching(/to main$/)],
    ],
    [commit('first'), 'true', ['main created, with 1 commit']],
    ['git add -A', 'echo x > x', ['1 file staged or unstaged']],
    ['git switch --orphan pages', HISTORY, ['switched from main to pages']],
    ['git rebase other', DIVERGED, ['rebase stopped halfway', detached]],
    [
      'git rebase --autostash other',
      `${DIVERGED} && ${commit('b')} && echo mine > b.txt`,
      ['rebase stopped halfway', detached],
    ],
    ['git merge other', DIVERGED, ['merge stopped halfway']],
    ['git cherry-pick other', DIVERGED, ['cherry-pick stopped halfway']],
    [
      'git rebase --abort',
      `${DIVERGED} && (git rebase other || true)`,
      ['unfinished rebase ended', expect.stringMatching(/to main$/)],
    ],
  ])('%s', (command, setUp, words) => expectRoundTrip(repositoryWith(engine, setUp), command, words))

  it.each([
    ['packed refs', 'git pack-refs --all', ''],
    ['SHA-256', 'true', '--object-format=sha256'],
    ['a split index', 'git config core.splitIndex true && git update-index --split-index', ''],
    ['an index of version 4', 'git update-index --index-version 4', ''],
    ['a sparse index', `mkdir in out && ${commit('x', 'out/x')} && git sparse-checkout set --sparse-index in`, ''],
  ])('with %s', async (_, setUp, init) => {
    const agent = repositoryWith(
      engine,
      `${HISTORY} && ${SPIKE} && ${setUp} && echo staged > one.txt && git add one.txt`,
      init,
    )
    await expectRoundTrip(agent, 'git restore -SW one.txt', ['1 file staged or unstaged'])
    await expectRoundTrip(agent, 'git branch -D spike; git reset --hard HEAD~2', [
      'main: 2 commits removed',
      expect.stringContaining('spike deleted'),
    ])
  })

  it.runIf(hasReftable)('with refs in tables, also in a linked worktree and in a cherry-pick', async () => {
    const agent = repositoryWith(engine, `${DIVERGED} && ${STASHES}`, '--ref-format=reftable')
    await expectRoundTrip(agent, 'git stash drop stash@{1}; git reset --hard HEAD~2', [
      'main: 2 commits removed',
      '1 stash dropped',
    ])
    await expectRoundTrip(agent, 'git cherry-pick other', ['cherry-pick stopped halfway'])
    const folder = `${scratchFolder()}/fix`
    agent.user(`git worktree add -q -b fix ${folder}`)
    await expectRoundTrip(sessionIn(engine, folder), 'git switch other', ['switched from fix to other'])
  })

  it('in a linked worktree, which leaves the main one alone', async () => {
    const main = repositoryWith(engine, `${HISTORY} && echo mine > one.txt && git add one.txt`)
    const folder = `${scratchFolder()}/fix`
    main.user(`git worktree add -q -b fix ${folder} && cd ${folder} && ${commit('fixed')}`)
    const untouched = main.state()
    await expectRoundTrip(sessionIn(engine, folder), 'git reset --hard HEAD~2', ['fix: 2 commits removed'])
    expect(main.state()).toEqual(untouched)
  })

  it('in a shallow clone', async () => {
    const folder = scratchFolder()
    repositoryWith(engine, `${HISTORY} && git clone -q --depth 2 file://$PWD ${folder}`)
    await expectRoundTrip(sessionIn(engine, folder), 'git commit --amend -m better', ['main: commit amended'])
  })
})

describe.runIf(isPosix)('with a remote', () => {
  it.each(['git pull --ff-only', 'git pull --rebase', 'git pull --no-rebase'])(
    'the undo of `%s` leaves `git status` as it was',
    async (command) => {
      const agent = repositoryWith(engine, HISTORY)
      withTeammate(agent)(`${commit('theirs')} && ${commit('changed', 'one.txt')} && git push -q`)
      agent.user(`${command.includes('ff-only') ? 'true' : commit('mine')} && echo note > notes.txt`)
      const before = agent.state()
      const ref = await agent.run(command)
      expect(agent.get('one.txt')).toBe('changed\n')
      expect(await agent.undo(ref)).toMatchObject({ ok: true })
      expect(agent.state()).toEqual(before)
    },
  )

  it('the preview says what has been pushed, and the remote stays as it is', async () => {
    const agent = repositoryWith(engine, HISTORY)
    withTeammate(agent)
    const ref = await agent.run(`${commit('five')} && git push && ${commit('six')}`)
    const remote = agent.user('git ls-remote origin; git rev-parse origin/main')
    expect(await previewOf(agent, ref)).toEqual([
      'main: remove 2 commits',
      expect.stringContaining('origin/main has 1 of the commits'),
    ])
    await agent.undo(ref)
    expect(agent.user('git ls-remote origin; git rev-parse origin/main')).toBe(remote)
  })

  it('a branch that was deleted or reset comes back with its upstream and its other settings', async () => {
    const agent = repositoryWith(engine, `${HISTORY} && ${SPIKE}`)
    withTeammate(agent)
    agent.user(`git push -qu origin spike && git config branch.spike.description $'An "idea" #1\\n\\\\ '`)
    agent.user('git config branch.spike.pushRemote git@example.com:team/app.git')
    const settings = () => agent.user('git config --get-regexp ^branch.spike')
    const before = settings()
    await expectRoundTrip(agent, 'git branch -D spike', ['spike deleted, with 1 commit'])
    await expectRoundTrip(agent, 'git branch -f spike origin/main', ['spike: 1 commit removed'])
    expect(settings()).toBe(before)
  })

  it('an amended commit comes back after a force push and a prune', async () => {
    const agent = repositoryWith(engine, HISTORY)
    withTeammate(agent)
    const before = agent.state()
    const ref = await agent.run('git commit --amend -m better')
    agent.user(`git push -qf && ${PRUNE}`)
    await agent.undo(ref)
    expect(agent.state()).toEqual(before)
  })
})
