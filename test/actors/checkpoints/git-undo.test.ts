import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { treeOf } from '../../../dev/rig/files.ts'
import { plannedLinesOf } from '../../../src/domain/checkpoints/git-texts.ts'
import { scratchFolder } from '../../support/child.ts'
import { commit, fsck, gitStateOf, PRUNE, repositoryWith, sessionIn, shellIn, withTeammate } from './repositories.ts'
import { isPosix } from './rig.ts'
import { sharedEngine } from './shared.ts'

const engine = sharedEngine()
const { checkpoints } = engine

const HISTORY = ['one', 'two', 'three', 'four'].map((subject) => commit(subject)).join(' && ')
const SPIKE = `git switch -qc spike && ${commit('idea')} && git switch -q main`
/** Both branches have changed the same line. */
const DIVERGED = `${commit('base', 'a')} && git switch -qc other && ${commit('theirs', 'a')} && git switch -q main && ${commit('ours', 'a')}`
const STASHES = `${HISTORY} && for n in 1 2 3; do echo $n > one.txt; git stash push -qm kept-$n; done`

/** Git has kept refs in tables since version 2.45. */
const hasReftable = isPosix && shellIn('.')('git init -h 2>&1 || true').includes('ref-format')

const previewOf = async (agent, ref) =>
  (await agent.undo(ref, { dryRun: true })).repositories.flatMap(plannedLinesOf).map(({ text }) => text.en)
const obstacleOf = (reply) => reply.repositories?.[0]?.obstacle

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

describe.runIf(isPosix)('a change', () => {
  it('has full ids and the commits’ subjects, with secrets masked', async () => {
    const agent = repositoryWith(engine, `${HISTORY} && git commit -q --allow-empty -m 'Use PASSWORD=Wq7plumFig9'`)
    const [before, after] = agent.user('git rev-parse HEAD HEAD~2').trim().split('\n')
    const [repository] = (await agent.checkpoint(await agent.run('git reset --hard HEAD~2'))).repositories
    expect(repository).toMatchObject({
      name: '.git',
      discarded: true,
      refs: [{ ref: 'refs/heads/main', before, after }],
    })
    expect(repository.refs[0].removed.listed.map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/^Use PASSWORD=(?!Wq7)/),
      'four',
    ])
  })

  it('leaves `.git` byte for byte as it was, also through a preview', async () => {
    const agent = repositoryWith(engine, `${HISTORY} && ${SPIKE}`)
    const { checkpoint, ref } = await agent.begin('bash', { command: 'git branch -D spike; git reset --hard HEAD~1' })
    agent.user(`git branch -D spike; git reset -q --hard HEAD~1; ${PRUNE}`)
    const bytes = treeOf(agent.at('.git'))
    await checkpoint.finish()
    expect(await previewOf(agent, ref)).toEqual([
      'main: bring back 1 commit',
      'Bring back branch spike, with 2 commits',
    ])
    await agent.stake('git reset --hard HEAD~1')
    await agent.run('touch other')
    expect(treeOf(agent.at('.git'))).toEqual(bytes)
  })

  it('is not made by a call that only refreshes the index, packs the refs or fetches', async () => {
    const agent = repositoryWith(engine, HISTORY)
    withTeammate(agent)(`${commit('theirs')} && git push -q`)
    await agent.run('touch -d 2020-01-01 one.txt; git status; git gc; git fetch')
    expect((await checkpoints.list({ session: agent.session })).turns).toEqual([])
  })

  it('covers a repository inside the workspace', async () => {
    const agent = sessionIn(engine, scratchFolder())
    agent.user(`git init -q -b main api && cd api && ${HISTORY}`)
    const before = gitStateOf(agent.at('api'))
    const ref = await agent.run('cd api && git reset --hard HEAD~2')
    expect(await agent.undo(ref)).toMatchObject({ ok: true, repositories: [{ name: 'api/.git' }] })
    expect(gitStateOf(agent.at('api'))).toEqual(before)
  })

  it('leaves out what another call, or someone in another worktree, did meanwhile', async () => {
    const folder = `${scratchFolder()}/fix`
    const agent = repositoryWith(engine, `${HISTORY} && git worktree add -q -b fix ${folder}`)
    const slow = await agent.begin('bash', { command: 'git tag v1' })
    await agent.run(commit('five'))
    agent.user(`git tag v1 && cd ${folder} && ${commit('elsewhere')}`)
    await slow.checkpoint.finish()
    expect(await agent.words(slow.ref)).toEqual(['tag v1 created'])
  })

  it('of a job may be the user’s commit, which stays unless it is chosen', async () => {
    const agent = repositoryWith(engine, HISTORY)
    const before = agent.state()
    const { checkpoint, ref } = await agent.begin('bash', { command: 'some-server' })
    await checkpoint.markAsBackground()
    agent.user('git commit -q --allow-empty -m mine')
    await checkpoint.finish()
    const rewind = { session: agent.session, turn: 1 }
    expect(await agent.undo(rewind)).toMatchObject({
      reason: 'uncertain',
      repositories: [{ action: 'stays', uncertain: true }],
    })
    expect(await agent.undo(ref, { include: ['.git'] })).toMatchObject({ ok: true })
    expect(agent.state()).toEqual(before)
  })

  it('of a call that runs no git is the user’s commit or pull, which stays with its files', async () => {
    const agent = repositoryWith(engine, `${HISTORY} && ${SPIKE}`)
    const { checkpoint } = await agent.begin('bash', { command: 'git status && npm test' })
    agent.user(`git merge -q spike && ${commit('mine')} && echo passed > report.txt`)
    await checkpoint.finish()
    const { refs } = agent.state()
    expect(await agent.undo({ session: agent.session, turn: 1 })).toMatchObject({
      ok: true,
      files: [{ name: 'report.txt' }],
    })
    expect(agent.state()).toMatchObject({ refs, status: '' })
  })

  it.each([
    'npm version patch',
    'gh pr checkout 7',
    'pnpm release',
    `node -e "child_process.execSync('git commit')"`,
    '$TOOL',
  ])('of %j is its own', async (command) => {
    const agent = repositoryWith(engine, HISTORY)
    const { checkpoint, ref } = await agent.begin('bash', { command })
    agent.user(commit('five'))
    await checkpoint.finish()
    expect((await agent.checkpoint(ref)).openCount).toBe(2)
  })

  it('covers a submodule that git moves along', async () => {
    const library = repositoryWith(engine, HISTORY)
    const agent = repositoryWith(
      engine,
      `git -c protocol.file.allow=always submodule -q add ${library.workspace} sub && git -C sub checkout -q HEAD~1 && git commit -qam old`,
    )
    agent.user('git -C sub checkout -q main && git commit -qam new && git config submodule.recurse true')
    const states = () => [agent.state(), gitStateOf(agent.at('sub'))]
    const before = states()
    const ref = await agent.run('git reset --hard HEAD~1')
    expect(await agent.undo(ref)).toMatchObject({ ok: true, repositories: [{ name: '.git' }, { name: 'sub/.git' }] })
    expect(states()).toEqual(before)
  })

  it('says when a file that git checked out was not saved', async () => {
    const agent = repositoryWith(engine, `${HISTORY} && git switch -qc keys && ${commit('key', 'test.pem')}`)
    expect((await agent.checkpoint(await agent.run('git switch main'))).repositories[0].hasUnwatchedFiles).toBe(true)
    expect((await agent.checkpoint(await agent.run(commit('five')))).repositories[0].hasUnwatchedFiles).toBeUndefined()
  })

  it('does not save a secret store that an amend took out of a commit, and says so', async () => {
    const agent = repositoryWith(engine, `${HISTORY} && ${commit('KEY=hunter2', '.env')}`)
    const ref = await agent.run('git rm -q --cached .env && git commit --amend --allow-empty -m clean')
    expect((await agent.checkpoint(ref)).repositories[0].unsaved).toBe('credentials')
    expect(await agent.undo(ref, { dryRun: true })).toMatchObject({ ok: true })
    agent.user(PRUNE)
    expect(obstacleOf(await agent.undo(ref))).toEqual({ reason: 'pruned' })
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

describe.runIf(isPosix)('an undo', () => {
  it('rewinds a rebase that the agent stopped, resolved and finished, and a part of it goes back into the rebase', async () => {
    const agent = repositoryWith(engine, DIVERGED)
    const before = agent.state()
    await agent.run('git rebase other')
    const stopped = agent.state()
    await agent.write('a', 'both\n', { turn: 2 })
    await agent.run('git add a', { turn: 2 })
    await agent.run('git rebase --continue', { turn: 2 })
    agent.user(PRUNE)
    await agent.undo({ session: agent.session, turn: 2 })
    expect(agent.state()).toEqual(stopped)
    await agent.undo({ session: agent.session, turn: 1 })
    expect(agent.state()).toEqual(before)
    await agent.redo({ session: agent.session, turn: 1 })
    agent.user('echo again > a && git add a && git rebase --continue')
    expect(agent.user('git log --format=%s')).toBe('ours\ntheirs\nbase\n')
  })

  it('keeps what the user has staged elsewhere, and does not stage the reverse of what they have committed', async () => {
    const agent = repositoryWith(engine, HISTORY)
    const ref = await agent.run('echo agent | tee one.txt > two.txt; git add -u')
    agent.user('git commit -qm mine one.txt && echo mine > three.txt && git add three.txt')
    expect(await agent.undo(ref)).toMatchObject({ ok: true, repositories: [{ stagedSince: { listed: ['one.txt'] } }] })
    expect(agent.user('git status --short')).toBe(' M one.txt\nM  three.txt\n')
  })

  it('does not replace a folder that the user has staged where a file was', async () => {
    const agent = repositoryWith(engine, HISTORY)
    const ref = await agent.run('git rm -q --cached one.txt two.txt')
    agent.user('rm one.txt && mkdir one.txt && echo mine > one.txt/x && git add one.txt')
    expect(await agent.undo(ref)).toMatchObject({ ok: true, repositories: [{ stagedSince: { listed: ['one.txt'] } }] })
    expect(agent.user('git ls-files')).toBe('four.txt\none.txt/x\nthree.txt\ntwo.txt\n')
  })

  it('is not stopped by a commit of the user’s where the calls’ moves cancel out', async () => {
    const agent = repositoryWith(engine, `${HISTORY} && ${SPIKE}`)
    for (const command of ['git switch spike', 'git switch main', 'echo agent > one.txt']) await agent.run(command)
    agent.user(commit('mine'))
    const [state, rewind] = [agent.state(), { session: agent.session, turn: 1 }]
    expect(await agent.undo(rewind)).toMatchObject({ ok: true, repositories: [{ action: 'none' }] })
    expect(agent.state()).toMatchObject({ refs: state.refs, status: '' })
    await agent.redo(rewind)
    expect(agent.state()).toEqual(state)
  })

  it('takes back a commit of a secret store that is still on disk', async () => {
    const agent = repositoryWith(engine, HISTORY)
    expect(await agent.undo(await agent.run(commit('KEY=1', '.env')))).toMatchObject({ ok: true })
    expect(agent.user('git status --short')).toBe('?? .env\n')
  })

  it('of named files alone moves no ref', async () => {
    const agent = repositoryWith(engine, HISTORY)
    const ref = await agent.run('git reset --hard HEAD~2')
    const { refs } = agent.state()
    await agent.undo(ref, { paths: ['four.txt'] })
    expect([agent.state().refs, agent.get('four.txt')]).toEqual([refs, 'four\n'])
    await agent.undo(ref)
    expect(agent.user('git status --short; git log -1 --format=%s')).toBe('four\n')
  })

  it('passes over a repository that is gone, and writes to none that a `.git` names instead', async () => {
    const [agent, other] = [repositoryWith(engine, HISTORY), repositoryWith(engine)]
    const ref = await agent.run(commit('five'))
    agent.user(`rm -r ${other.at('.git')} && mv .git ${other.workspace} && echo 'gitdir: ${other.at('.git')}' > .git`)
    const bytes = treeOf(other.workspace)
    expect(await agent.undo(ref)).toMatchObject({
      ok: true,
      repositories: [{ action: 'stays', obstacle: { reason: 'gone' } }],
    })
    expect([existsSync(agent.at('five.txt')), treeOf(other.workspace)]).toEqual([false, bytes])
  })

  it('runs no hook, filter or monitor of the repository', async () => {
    const agent = repositoryWith(engine, STASHES)
    const ref = await agent.run(`git switch -c new && ${commit('five')} && git stash drop stash@{1}`)
    const trap = `${scratchFolder()}/trap`
    writeFileSync(trap, `#!/bin/sh\ntouch ${trap}.ran\n`, { mode: 0o755 })
    agent.user(`mkdir -p .git/hooks .git/info && for hook in reference-transaction post-index-change post-checkout; do cp ${trap} .git/hooks/$hook; done
      echo '* filter=trap' > .git/info/attributes && git config hook.a=b.event reference-transaction
      for key in core.fsmonitor filter.trap.clean filter.trap.smudge hook.a=b.command; do git config $key ${trap}; done`)
    expect([(await agent.undo(ref)).ok, (await agent.redo(ref)).ok, existsSync(`${trap}.ran`)]).toEqual([
      true,
      true,
      false,
    ])
    agent.user('git tag v1')
    expect(existsSync(`${trap}.ran`)).toBe(true)
  })

  it('tells the agent what moved, and tells both that installed packages were not rolled back', async () => {
    const agent = repositoryWith(engine, commit('old', 'package.json'))
    const ref = await agent.run(`mkdir web && echo lock > web/pnpm-lock.yaml && ${commit('new', 'package.json')}`)
    expect((await agent.undo(ref)).manifests).toEqual(['package.json', 'web/pnpm-lock.yaml'])
    const [{ text }] = checkpoints.notices.waiting(agent.session)
    expect(text).toMatch(/taken back: "main: 1 commit added".*packages were not rolled back.*package\.json/)
    expect((await agent.undo(await agent.run('echo x > notes.json'))).manifests).toEqual([])
  })
})
