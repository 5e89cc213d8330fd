import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { treeOf } from '../../../dev/rig/files.ts'
import { undoLast } from '../../../src/actors/checkpoints/undo-command.ts'
import { scratchFolder } from '../../support/child.ts'
import { isPosix, openSession } from './rig.ts'
import { ownEngine, sessionWith, sharedEngine } from './shared.ts'

const engine = sharedEngine()
const { checkpoints } = engine
const LARGE = 'x'.repeat(10 * 2 ** 20 + 1)

/** A repository with committed, changed, new, ignored and secret files. */
function project(more = {}) {
  const committed = {
    '.gitignore': 'dist/\nnode_modules/\n*.log\n.env\n',
    'src/a.ts': 'a\r\n',
    'src/b.ts': 'b\n',
    '说明.md': '中文\n',
  }
  const agent = sessionWith(engine, { ...committed, ...more })
  agent.commitAll()
  const uncommitted = {
    'src/a.ts': 'a, changed\r\n',
    'src/new/c.ts': 'c\n',
    'run.log': 'log\n',
    'dist/out.js': 'built\n',
    'node_modules/a/index.js': 'installed\n',
  }
  for (const [name, text] of Object.entries({ ...uncommitted, '.env': 'KEY=hunter2\n' })) agent.put(name, text)
  return agent
}

async function expectRoundTrip(agent, command) {
  const before = agent.tree()
  const ref = await agent.shell(command)
  const after = agent.tree()
  expect(after).not.toEqual(before)
  expect(await checkpoints.revert(ref)).toMatchObject({ ok: true })
  expect(agent.tree()).toEqual(before)
  expect(await checkpoints.revert({ ...ref, redo: true })).toMatchObject({ ok: true })
  expect(agent.tree()).toEqual(after)
  return agent.checkpoint(ref)
}

describe.runIf(isPosix)('a command', () => {
  it.each([
    ['a bad sed', "sed -i.bak 's/./X/' src/*.ts 说明.md", 0],
    ['a deleted folder', 'rm -rf src/new', 1],
    ['a deleted ignored file', 'rm run.log', 1],
    ['a discard', 'git checkout -- .', 1],
    ['binary contents', "printf '\\000\\377' > src/b.ts", 0],
    ['the run bit', 'chmod +x src/b.ts', 0],
    ['a file that became a link', 'rm src/b.ts && ln -s a.ts src/b.ts', 0],
    ['a folder that became a link', 'mv src lib && ln -s lib src', 0],
    ['a change of letter case', 'mv src/b.ts src/B.ts', 0],
    ['a file that became a folder', 'rm src/b.ts && mkdir -p src/b.ts/deep && echo x > src/b.ts/deep/x', 1],
    ['a folder that became a file', 'rm -r src/new && echo x > src/new', 1],
    ['names that look like options or patterns', "touch -- -rf ':(top)*' 'a\nb' '\"q\"'", 0],
  ])('is undone and redone exactly: %s', async (_name, command, destroyed) => {
    expect(await expectRoundTrip(project(), command)).toMatchObject({ destroyed, asked: false, leftOut: [] })
  })

  it('is undone without being understood, in a folder that is no repository', async () => {
    const agent = sessionWith(engine, { 'a/b/c': 'c', run: '#!/bin/sh', d: 'd' })
    agent.sh('chmod +x run && ln -s d link')
    const before = agent.tree()
    const ref = await agent.script(() => agent.sh('rm -r a run link d && mkdir -p new/er && echo x > new/er/file'))
    await checkpoints.revert(ref)
    expect([agent.tree(), fs.existsSync(agent.at('new'))]).toEqual([before, false])
  })

  it('is undone outside the workspace, with the permissions that the file had', async () => {
    const outside = join(scratchFolder(), 'notes.txt')
    fs.writeFileSync(outside, 'mine', { mode: 0o600 })
    await checkpoints.revert(await project().shell(`rm ${outside}`))
    expect([fs.readFileSync(outside, 'utf8'), fs.statSync(outside).mode & 0o777]).toEqual(['mine', 0o600])
  })

  it('leaves every repository byte for byte as it was, and obeys none of its settings', async () => {
    const agent = project({ '.gitattributes': '* filter=trap text=auto eol=lf\n', 'inner/deep/x': 'x\n' })
    agent.sh('git rm -rq --cached inner && git init -q inner && git init -q inner/deep && git worktree add -q tree')
    const trap = join(scratchFolder(), 'sprung')
    for (const key of ['filter.trap.clean', 'core.fsmonitor', 'diff.external'])
      agent.sh(`git config ${key} 'touch ${trap}'`)
    const before = treeOf(agent.workspace)

    expect(await agent.stake('git checkout -- .')).toMatchObject({ recoverable: true })
    const ref = await agent.script(() => agent.sh('rm inner/deep/x tree/src/b.ts src/a.ts'))
    expect((await agent.checkpoint(ref)).fileCount).toBe(3)
    await checkpoints.revert(ref)
    expect(treeOf(agent.workspace)).toEqual(before)
    expect(fs.existsSync(trap)).toBe(false)
  })

  it('obeys the ignore rules of the repository around the workspace', async () => {
    const agent = openSession(engine, project().at('src'))
    const ref = await agent.script(() => agent.sh('echo x | tee debug.log kept.txt ../outside.txt'))
    expect((await agent.checkpoint(ref)).files.map(({ name, ignored }) => [name, ignored])).toEqual([
      ['kept.txt', undefined],
      ['debug.log', true],
    ])
  })

  it('names what was left out, stores no secret, and never touches either', async () => {
    const agent = project()
    agent.put('big.bin', LARGE)
    agent.put('id_rsa', 'hunter2')
    const { checkpoint, ref } = await agent.begin('bash', { command: 'rm -rf node_modules .env src/b.ts; some-tool' })
    agent.sh('rm -rf node_modules .env src/b.ts; echo short | tee big.bin id_rsa')
    await checkpoint.finish()
    const { leftOut } = await agent.checkpoint(ref)
    expect(Object.fromEntries(leftOut.map(({ name, reason }) => [name, reason]))).toEqual({
      '.env': 'credentials',
      id_rsa: 'credentials',
      node_modules: 'rebuildable',
      'big.bin': 'too-large',
    })
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: true, files: [{ name: 'src/b.ts', action: 'create' }] })
    expect([agent.get('big.bin'), agent.get('id_rsa')]).toEqual(['short\n', 'short\n'])
    const stored = agent.sh(
      `for d in ${engine.root}/checkpoints/workspaces/*/*.git; do git --git-dir $d cat-file --batch-all-objects --batch; done`,
    )
    expect([stored.includes('a, changed'), stored.includes('hunter2')]).toEqual([true, false])
  })

  it('is not taken to have created the files that it stopped ignoring or moved into sight', async () => {
    const agent = project()
    const ref = await agent.script(() => agent.sh('rm .gitignore && mv .env settings.txt'))
    await checkpoints.revert(ref)
    expect(agent.tree()).toMatchObject({
      'run.log': 'log\n',
      'dist/out.js': 'built\n',
      'settings.txt': 'KEY=hunter2\n',
    })
  })

  it('does not save the storage when that lies in the workspace', async () => {
    const workspace = scratchFolder()
    const agent = openSession(ownEngine(join(workspace, '.dsh')), workspace)
    await agent.shell('echo 1 > a')
    const ref = await agent.shell('echo 2 > a')
    expect(await agent.checkpoint(ref)).toMatchObject({ fileCount: 1, leftOut: [] })
  })
})

describe.runIf(isPosix)('choosing what to undo', () => {
  it('changes no file when one has a conflict, until that one is unticked', async () => {
    const agent = sessionWith(engine, { a: 'a\n', b: 'b\n' })
    const ref = await agent.shell('echo X | tee a b')
    agent.put('b', 'mine\n')
    const files = [
      { name: 'b', action: 'blocked' },
      { name: 'a', action: 'restore' },
    ]
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: false, reason: 'conflict', files })
    expect(await checkpoints.revert({ ...ref, except: ['c'] })).toMatchObject({
      ok: false,
      message: expect.stringContaining('c is not'),
    })
    expect(agent.tree()).toEqual({ a: 'X\n', b: 'mine\n' })
    expect(await checkpoints.revert({ ...ref, paths: ['a'] })).toMatchObject({ ok: true, change: { undone: false } })
    expect(agent.tree()).toEqual({ a: 'a\n', b: 'mine\n' })
  })

  it('does what the dry run showed, or nothing', async () => {
    const agent = sessionWith(engine, { a: '1\n2\n3\n4\n5\n6\n' })
    const ref = await agent.shell('sed -i.bak s/1/X/ a && rm a.bak')
    const { planId, files } = await checkpoints.revert({ ...ref, dryRun: true })
    expect([files[0].diff.added, agent.get('a')[0]]).toEqual([1, 'X'])
    agent.sh('echo 7 >> a')
    expect(await checkpoints.revert({ ...ref, planId })).toEqual({ ok: false, reason: 'outdated' })
  })

  it('puts no file into a folder that has become a link', async () => {
    const agent = sessionWith(engine, { 'src/a': 'a' })
    const elsewhere = scratchFolder()
    const ref = await agent.shell('rm -r src')
    fs.symlinkSync(elsewhere, agent.at('src'))
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: false, reason: 'moved' })
    expect(fs.readdirSync(elsewhere)).toEqual([])
  })

  it('rewinds turns, subagents included, and redoes only what the rewind took', async () => {
    const agent = sessionWith(engine, { a: '0\n' })
    const { session } = agent
    await agent.shell('echo 1 > a', { turn: 1 })
    await agent.shell('echo 2 > a; echo b > b', { turn: 2, sessionId: `child-of-${session}` })
    await checkpoints.revert(await agent.shell('echo c > c', { turn: 3 }))
    await agent.shell('echo 3 > a', { turn: 3 })
    agent.put('mine', 'mine\n')

    expect(await checkpoints.revert({ session, turn: 2 })).toMatchObject({ ok: true })
    expect(agent.tree()).toEqual({ a: '1\n', mine: 'mine\n' })
    expect((await checkpoints.list({ session })).turns.map(({ rewound }) => rewound)).toEqual([
      undefined,
      true,
      undefined,
    ])
    expect((await checkpoints.list({ session: `child-of-${session}` })).turns).toMatchObject([{ turn: 2 }])
    expect(await checkpoints.revert({ session, turn: 2, redo: true })).toMatchObject({ ok: true })
    expect(agent.tree()).toEqual({ a: '3\n', b: 'b\n', mine: 'mine\n' })
  })

  it('takes the last change back on a second command, and only that one', async () => {
    const agent = sessionWith(engine, { a: 'a\n' })
    const codeNow = async () => (await undoLast(checkpoints, agent.session)).lines.at(-1).en.split(' ').at(-1)
    await agent.shell('rm a')
    const earlier = await codeNow()
    await agent.shell('echo b > b')
    expect([(await undoLast(checkpoints, agent.session, earlier)).ok, agent.tree()]).toEqual([false, { b: 'b\n' }])
    expect([(await undoLast(checkpoints, agent.session, await codeNow())).ok, agent.tree()]).toEqual([true, {}])
  })

  it('does not blame a long call for what other calls and undos did meanwhile', async () => {
    const agent = sessionWith(engine, { a: 'a\n', b: 'b\n', c: 'c\n' })
    const other = openSession(engine, agent.workspace)
    const earlier = await other.shell('echo X > c')
    const { checkpoint, ref } = await agent.begin('run_code', { code: 'await work()' })
    await other.write('a', 'by the other\n')
    await other.shell('echo by the other > b')
    await checkpoints.revert(earlier)
    agent.put('b', 'by the long call\n')
    await checkpoint.finish()
    await checkpoints.revert(ref)
    expect(agent.tree()).toEqual({ a: 'by the other\n', b: 'by the other\n', c: 'c\n' })
  })
})

describe.runIf(isPosix)('what is at stake', () => {
  it.each([
    ['rm -rf node_modules missing', { recoverable: true, fileCount: 0, rebuildable: ['node_modules'] }],
    ['rm -rf dist', { recoverable: true, names: ['dist/out.js'], rebuildable: [] }],
    ['rm -rf src', { recoverable: true, fileCount: 3, bytes: 16, uncommitted: 2 }],
    ['git checkout -- .', { recoverable: true, names: ['src/a.ts'], uncommitted: 1 }],
    ['git clean -fd', { recoverable: true, names: ['src/new/c.ts'] }],
    ['git clean -fdx', { recoverable: false, fileCount: 4, whyNot: { reason: 'credentials', name: '.env' } }],
    ['rm .env', { recoverable: false, whyNot: { reason: 'credentials' } }],
    ['rm -rf .git', { recoverable: false, whyNot: { reason: 'repository' } }],
    ['git branch -Dr origin/old', { recoverable: false, whyNot: { reason: 'unknown-target' } }],
    ['rm -rf "$TARGET"', { recoverable: false, whyNot: { reason: 'unknown-target' } }],
  ])('%s', async (command, expected) => {
    const agent = project()
    expect(await agent.stake(command)).toMatchObject(expected)
    expect(await agent.secure(command)).toBe(expected.recoverable)
  })

  it('includes a change to a committed secret, and a build folder that is not ignored', async () => {
    const agent = project({ 'server.key': 'old', 'build/script.sh': 'mine' })
    agent.put('server.key', 'new')
    expect(await agent.secure('git reset --hard')).toBe(false)
    expect(await agent.stake('rm -rf build')).toMatchObject({ fileCount: 1, rebuildable: [] })
    expect(await agent.stake('ls')).toBeUndefined()
  })

  it.each(['rm -rf dist', 'git checkout -- .'])(
    'includes a committed file in an ignored folder: %s',
    async (command) => {
      const agent = project()
      agent.put('dist/script.sh', 'committed')
      agent.sh('git add -f dist/script.sh')
      agent.put('dist/script.sh', 'changed')
      expect(await agent.secure(command)).toBe(true)
      await checkpoints.revert(await agent.shell(command))
      expect(agent.get('dist/script.sh')).toBe('changed')
    },
  )

  it('is saved in a project that a repository of dotfiles ignores whole', async () => {
    const home = sessionWith(engine, { '.gitignore': '*\n', 'project/out/thesis.txt': 'mine', 'project/a': 'a' })
    home.sh('git init -q .')
    const agent = openSession(engine, home.at('project'))
    expect(await agent.stake('rm -rf out')).toMatchObject({ fileCount: 1, rebuildable: [] })
    await checkpoints.revert(await agent.script(() => agent.sh('rm -r out a')))
    expect(agent.tree()).toEqual({ 'out/thesis.txt': 'mine', a: 'a' })
  })

  it('is recoverable without checkpoints only if it needs none, and then only approved edits are saved', async () => {
    const off = ownEngine()
    off.settings.checkpoints = false
    const agent = openSession(off, project().workspace)
    const commands = ['rm -rf node_modules missing', 'rm -rf dist', 'rm src/b.ts', 'git checkout -- .']
    expect(await Promise.all(commands.map(agent.secure))).toEqual([true, false, false, false])
    await agent.shell('rm src/b.ts')
    await agent.write('unasked', 'x')
    expect(fs.existsSync(join(off.root, 'checkpoints'))).toBe(false)
    expect(await off.checkpoints.revert(await agent.write('asked', 'x', { asked: true }))).toMatchObject({ ok: true })
  })
})
