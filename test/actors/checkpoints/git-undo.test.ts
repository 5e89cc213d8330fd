import { existsSync, writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { treeOf } from '../../../dev/rig/files.ts'
import { scratchFolder } from '../../support/child.ts'
import { commit, DIVERGED, HISTORY, PRUNE, repositoryWith, SPIKE, STASHES } from './repositories.ts'
import { isPosix } from './rig.ts'
import { sharedEngine } from './shared.ts'

const engine = sharedEngine()
const { checkpoints } = engine

describe.runIf(isPosix)('an undo', () => {
  it('rewinds a rebase that the agent stopped, resolved and finished, and a part of it goes back into the rebase', async () => {
    const agent = repositoryWith(engine, DIVERGED)
    const before = agent.state()
    await agent.run('git rebase other')
    const stopped = agent.state()
    await agent.write('a', 'both\n', { turn: 2 })
    await agent.run('git add a', { turn: 2 })
    await agent.run('git rebase --continue', { turn: 2 })
    const finished = agent.state()
    agent.user(PRUNE)
    await agent.undo({ session: agent.session, turn: 2 })
    expect(agent.state()).toEqual(stopped)
    await agent.undo({ session: agent.session, turn: 1 })
    expect(agent.state()).toEqual(before)
    await agent.redo({ session: agent.session, turn: 1 })
    expect(agent.state()).toEqual(finished)
    await agent.undo({ session: agent.session, turn: 2 })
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
