import * as fs from 'node:fs'
import { homedir } from 'node:os'
import { describe, expect, it } from 'vitest'
import { caveatsOf } from '../../../src/domain/checkpoints/texts.ts'
import { callFile, historyFolder, recordPaths, workFolder } from '../../../src/storage/checkpoints/layout.ts'
import { pathsIn } from '../../../src/storage/layout.ts'
import { scratchFolder } from '../../support/child.ts'
import { commit, fsck, repositoryWith } from './repositories.ts'
import { isPosix } from './rig.ts'
import { inProcess, wrapGit } from './sabotage.ts'
import { ownEngine, sharedEngine } from './shared.ts'

const engine = sharedEngine()
const { checkpoints, root, dshHome } = engine
const store = { root, dshHome, home: homedir(), maxBytes: 2048 * 2 ** 20 }
const SET_UP = `${commit('one')} && echo 1 > one.txt && git stash -q && ${commit('two')}`
const CALL = 'git stash drop && git switch -c new && git reset --hard HEAD~1'

describe.runIf(isPosix)('an undo in git that is cut short', () => {
  /** Undoes in a process of its own, whose nth git command that writes to the repository does `fault` first. */
  function undoWithFault(request, nth, fault) {
    const folder = scratchFolder()
    const counts = `case "$*" in *update-ref*|*symbolic-ref*|*--index-info*) echo >> ${folder}/count; [ $(wc -l < ${folder}/count) = ${nth} ] && { ${fault}; };; esac`
    const unwrap = wrapGit(counts)
    const reply = inProcess('troubled-process.ts', { store, request })
    unwrap()
    return reply
  }

  it.each([
    ['a kill', 'kill -9 $PPID; exit 1', true],
    ['a failure', 'exit 1', false],
  ])('is whole or not begun after %s at any git command', { timeout: 120_000 }, async (_, fault, isFinished) => {
    let nth = 1
    for (; ; nth++) {
      const agent = repositoryWith(engine, SET_UP)
      const before = agent.state()
      const request = await agent.run(CALL)
      const after = agent.state()
      if (undoWithFault(request, nth, fault)?.ok) break
      expect((await agent.checkpoint(request)).undone).toBe(isFinished)
      expect([agent.state(), fsck(agent.workspace), pathsIn(workFolder(root))]).toEqual([
        isFinished ? before : after,
        '',
        [],
      ])
    }
    expect(nth).toBeGreaterThan(4)
  })

  it.each(['kill', 'error'])('brings refs and files together after a %s between them', async (fault) => {
    const agent = repositoryWith(engine, SET_UP)
    const before = agent.state()
    const request = await agent.run(CALL)
    const after = agent.state()
    // Two documents and the list of writes are renamed before the first file is.
    inProcess('troubled-process.ts', { store, request, nth: 4, fault })
    if (fault === 'kill') expect(agent.state()).toMatchObject({ head: before.head, files: after.files })
    await checkpoints.list(request)
    expect(agent.state()).toEqual(fault === 'kill' ? before : after)
  })

  it('is given up if the user has committed before the restart', async () => {
    const agent = repositoryWith(engine, SET_UP)
    const request = await agent.run('git reset --hard HEAD~1')
    undoWithFault(request, 1, 'kill -9 $PPID; exit 1')
    agent.user(commit('mine'))
    const { refs, index } = agent.state()
    expect((await agent.checkpoint(request)).undone).toBe(false)
    expect([agent.state(), pathsIn(workFolder(root))]).toMatchObject([{ refs, index, status: '' }, []])
  })
})

describe.runIf(isPosix)('a host that is killed during a git command', () => {
  const killedIn = ({ workspace, session }, command) => {
    inProcess('agent-process.ts', { dshHome, workspace, session, command, ending: 'killed' })
    return { session, callId: 'call' }
  }

  it('still lets it be undone, from what was saved before the call', async () => {
    const agent = repositoryWith(engine, SET_UP)
    const before = agent.state()
    const ref = killedIn(agent, 'git reset -q --hard HEAD~1')
    agent.user('git reflog expire --expire=now HEAD main && git gc -q --prune=now')
    expect(await agent.undo(ref)).toMatchObject({ ok: true })
    expect(agent.state()).toEqual(before)
  })

  it('does not take a commit of long afterwards for the call’s', async () => {
    const agent = repositoryWith(engine, SET_UP)
    const ref = killedIn(agent, 'true > log')
    fs.utimesSync(callFile(pathsIn(workFolder(root))[0]), new Date(), new Date(Date.now() - 60_000))
    agent.user(commit('mine'))
    expect((await agent.checkpoint(ref)).repositories).toMatchObject([{ uncertain: true }])
  })
})

it.runIf(isPosix)(
  'a call that moves no ref and stages nothing starts no process that it would not start without a repository',
  async () => {
    const log = `${scratchFolder()}/log`
    wrapGit(`[ -n "$GIT_ATTR_NOSYSTEM" ] && echo "$*" | sed -E 's/-[cC] [^ ]+ //g; s/ .*//' >> ${log}`)
    const agent = repositoryWith(ownEngine(), SET_UP)
    async function processesOf(command) {
      await agent.run('touch settled')
      fs.writeFileSync(log, '')
      await agent.checkpoint(await agent.run(command))
      return fs.readFileSync(log, 'utf8').split('\n').sort()
    }

    const edit = await processesOf('echo a >> one.txt')
    const refresh = await processesOf('echo b >> one.txt; touch -d 2020-01-01 two.txt; git status; git pack-refs --all')
    agent.user('rm -rf .git')
    expect(await processesOf('echo c >> one.txt')).toEqual(edit)
    expect(edit).toContain('diff-files')
    // The list of the tracked files that are ignored is read again whenever the index has been written.
    expect(refresh).toEqual([...edit, 'ls-files'].sort())
  },
)

it.runIf(isPosix)('a change that 0.2.0 recorded with a moved HEAD says so, and its undo moves no ref', async () => {
  const agent = repositoryWith(engine, SET_UP)
  const ref = await agent.run(commit('three'))
  const [path] = recordPaths(historyFolder(root, agent.session))
  const record = JSON.parse(fs.readFileSync(path, 'utf8'))
  const headMoved = { from: 'main 1a2b3c4d', to: 'main 5e6f7a8b' }
  fs.writeFileSync(path, JSON.stringify({ ...record, repositories: undefined, headMoved }))
  const { refs } = agent.state()
  expect(caveatsOf(await agent.checkpoint(ref))[0].en).toContain('from main 1a2b3c4d to main 5e6f7a8b')
  expect(await agent.undo(ref)).toMatchObject({ ok: true, repositories: [], change: { undone: true } })
  expect(agent.state().refs).toBe(refs)
})
