import { randomBytes } from 'node:crypto'
import { homedir } from 'node:os'
import { describe, expect, it } from 'vitest'
import { plainGitLines } from '../../../src/domain/checkpoints/git-lines.ts'
import { atStakeLineOf } from '../../../src/domain/checkpoints/git-stake-lines.ts'
import { classify } from '../../../src/workers/classifier/index.ts'
import { scratchFolder } from '../../support/child.ts'
import { guardedSessions } from './guarded.ts'
import { commit, PRUNE, repositoryWith, sessionIn, shellIn, withTeammate } from './repositories.ts'
import { isPosix } from './rig.ts'
import { ownEngine, sharedEngine } from './shared.ts'

const { project } = await guardedSessions()
const engine = sharedEngine()
const SET_UP = `${commit('one')} && ${commit('two')} && git branch merged && git switch -qc spike && ${commit('idea')} && git switch -q main && ${commit('three')} && echo x > one.txt && git stash push -qm draft`

describe.runIf(isPosix)('the guard', () => {
  /** It has an ignored `.env`, which the branch `old` tracks. */
  function guarded() {
    const agent = project()
    shellIn(agent.workspace)(
      `${SET_UP} && git switch -qc old && git add -f .env && git commit -qm secret && git switch -q main && echo KEY=mine > .env`,
    )
    return agent
  }

  it('lets what it can take back run', async () => {
    const agent = guarded()
    const commands = [
      'git reset --hard HEAD~2',
      'git fetch; git reset --hard HEAD~1',
      'git branch backup && git reset --hard spike',
      'git stash && git stash drop',
      'git checkout -f spike',
      'git branch -D merged spike',
      'git branch -f spike HEAD~1',
      'git checkout -B spike',
      'git stash apply && git stash drop',
      'git stash clear',
      'git commit --amend --no-edit && git rebase spike',
      'git restore --staged --worktree .gitignore',
    ]
    for (const command of commands) expect(await agent.asks(command), command).toBe(false)
  })

  it('asks where something would not come back', async () => {
    const agent = guarded()
    const commands = [
      // These may overwrite the ignored `.env`.
      'git reset --hard old',
      'git checkout -f old',
      'git reset --hard "$BASE"',
      'git reset --hard not-fetched-yet',
      'git fetch && git reset --hard spike',
      'git fetch && git checkout -B main spike',
      'git branch -f spike old && git reset --hard spike',
      // Only this branch has that secret store, which is never saved.
      'git branch -D old',
      'git branch -D spike &',
      'git branch -D spike && git gc --prune=now',
    ]
    for (const command of commands) expect(await agent.asks(command), command).toBe(true)
  })

  it('asks before a call drops what it has just put into git, if that holds a secret store', async () => {
    const agent = guarded()
    agent.put('server.pem', 'hunter2\n')
    const commands = [
      'git stash -u && git stash drop',
      'git add -A && git reset --hard',
      'git add -A && git commit -m wip && git reset --hard spike',
      'git switch -c tmp && git add -A && git commit -m wip && git switch main && git branch -D tmp',
    ]
    for (const command of commands) expect(await agent.asks(command), command).toBe(true)
    agent.sh('git add server.pem')
    expect([await agent.asks('git restore -SW one.txt'), await agent.asks('git restore -SW .')]).toEqual([false, true])
  })

  it('asks before a reset replaces a secret store by a folder or changes a tracked one, and in the middle of a merge', async () => {
    const agent = guarded()
    const user = shellIn(agent.workspace)
    user(
      'git switch -qc folder && rm .env && mkdir .env && echo x > .env/x && git add -f .env && git commit -qm folder',
    )
    user(`git switch -q main && rm -rf .env && echo KEY=mine > .env && ${commit('key', 'test.pem')} && git branch kept`)
    expect([await agent.asks('git reset --hard HEAD~1'), await agent.asks('git stash drop')]).toEqual([true, false])
    user('git reset -q --hard HEAD~1')
    expect(await agent.asks('git reset --hard folder')).toBe(true)
    user('git merge --no-commit spike')
    expect([await agent.asks('git stash drop'), await agent.asks('git reset --hard')]).toEqual([true, false])
  })
})

describe.runIf(isPosix)('"can be undone"', () => {
  it('holds even if the call goes on to prune what it dropped', async () => {
    const agent = repositoryWith(
      engine,
      `${SET_UP} && echo staged > two.txt && git add two.txt && echo working > two.txt`,
    )
    const before = agent.state()
    const command = 'git branch -D spike; git stash drop; git reset --hard HEAD~2'
    expect(await agent.secure(command)).toBe(true)
    const { checkpoint, ref } = await agent.begin('bash', { command })
    agent.user(`${command}; ${PRUNE}`)
    await checkpoint.finish()
    expect(await agent.undo(ref)).toMatchObject({ ok: true })
    expect(agent.state()).toEqual(before)
  })

  it.each([
    [
      'a large tracked file',
      '.',
      `head -c 11000000 /dev/zero > model.bin && git add . && git commit -qm large`,
      'git reset --hard HEAD~1',
    ],
    [
      'a large file that is stashed and dropped',
      '.',
      'head -c 11000000 /dev/zero > dump.csv',
      'git stash -u && git stash drop',
    ],
    [
      'the files outside a workspace that is a subfolder',
      'web',
      `mkdir web && ${commit('page', 'web/page')}`,
      'git reset --hard spike',
    ],
  ])('holds for %s', async (_, folder, setUp, command) => {
    const top = repositoryWith(engine, `${SET_UP} && ${setUp} && touch ${folder}/untracked`)
    const agent = sessionIn(engine, top.at(folder))
    const before = top.state()
    expect(await agent.secure(command)).toBe(true)
    const ref = await agent.run(command)
    expect(await agent.undo(ref)).toMatchObject({ ok: true, leftOut: [] })
    expect(top.state()).toEqual(before)
  })

  it('is not said past the call’s limit, with checkpoints off, or of a repository outside the workspace', async () => {
    const small = ownEngine()
    const agent = repositoryWith(small, `${SET_UP} && git switch -qc large`)
    agent.put('large', randomBytes(2 ** 20))
    agent.user('git add large && git commit -qm large && git switch -q main')
    const whyNot = async (command, session = agent) => (await session.stake(command)).whyNot
    expect(await whyNot('git branch -D large')).toBeUndefined()
    expect(await whyNot(`git -C ${agent.workspace} stash drop`, sessionIn(small, scratchFolder()))).toEqual({
      reason: 'other-repository',
    })
    small.settings.checkpointMaxMb = 2
    expect(await whyNot('git branch -D large')).toEqual({ reason: 'over-limit', name: '.git' })
    small.settings.checkpoints = false
    expect([await whyNot('git branch -D merged'), await agent.secure('git branch -D merged')]).toEqual([
      { reason: 'checkpoints-off' },
      false,
    ])
  })
})

describe.runIf(isPosix)('a question names', () => {
  async function linesOf(agent, command) {
    const classification = classify({
      tool: 'bash',
      args: { command },
      cwd: agent.workspace,
      home: homedir(),
      dshHome: engine.dshHome,
    })
    const refs = await agent.checkpointOf('bash', { command }).refsAtStake(classification)
    return plainGitLines(refs.map(atStakeLineOf), 'en')
      .join('\n')
      .replace(/\b[\da-f]{7} /g, '')
  }

  it('the commits and stashes that would go', async () => {
    const agent = repositoryWith(engine, SET_UP)
    expect(await linesOf(agent, 'git reset --hard HEAD~2')).toBe('main would lose 2 commits:\n  three\n  two')
    expect(await agent.stake('git reset --hard HEAD~2')).toMatchObject({ fileCount: 0, recoverable: true })
    expect(await linesOf(agent, 'git branch -D spike merged')).toBe(
      'spike would lose 1 commit:\n  idea\nNo commit of merged would be lost.',
    )
    expect(await linesOf(agent, 'git stash drop')).toBe('1 stash would be dropped:\n  On main: draft')
    expect(await linesOf(agent, 'git reset --hard "$BASE"')).toBe('')
  })

  it('the remote’s commits that a force push would lose, as far as they are known', async () => {
    const agent = repositoryWith(engine, SET_UP)
    withTeammate(agent)(`${commit('theirs')} && git push -q`)
    expect(await linesOf(agent, 'git push -f')).toMatch(
      /^As of the last fetch, origin\/main would lose no commit\. Others may/,
    )
    agent.user('git fetch -q')
    for (const command of ['git push -f', 'git push origin +HEAD:main', 'git push --force-with-lease origin main']) {
      expect(await linesOf(agent, command)).toMatch(/origin\/main would lose 1 commit\..*\n {2}theirs$/)
    }
    expect(await linesOf(agent, 'git commit --amend --no-edit && git push -f')).toMatch(
      /depends on the rest.*\n {2}theirs\n {2}three/,
    )
    expect(await linesOf(agent, 'git push -f origin spike')).toContain('origin/spike has not been fetched')
    expect(await linesOf(agent, 'git push origin :main')).toContain('would lose 4 commits')
  })
})
