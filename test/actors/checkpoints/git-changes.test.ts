import { describe, expect, it } from 'vitest'
import { treeOf } from '../../../dev/rig/files.ts'
import { scratchFolder } from '../../support/child.ts'
import {
  commit,
  gitStateOf,
  HISTORY,
  previewOf,
  PRUNE,
  repositoryWith,
  sessionIn,
  SPIKE,
  withTeammate,
} from './repositories.ts'
import { isPosix } from './rig.ts'
import { sharedEngine } from './shared.ts'

const engine = sharedEngine()
const { checkpoints } = engine

const obstacleOf = (reply) => reply.repositories?.[0]?.obstacle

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
