import * as fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { guardedSessions, LARGE } from './guarded.ts'
import { isPosix } from './rig.ts'

const { open, project, checkpoints, root } = await guardedSessions()

const numbered = (folder, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/${n}`, `${n}`]))

async function expectQuietAndUndone(agent, command) {
  const before = agent.exactTree()
  expect(await agent.asks(command)).toBe(false)
  const ref = await agent.run(command)
  expect(agent.exactTree()).not.toEqual(before)
  const after = agent.exactTree()
  expect(await agent.rewind()).toMatchObject({ ok: true, skipped: [] })
  expect(agent.exactTree()).toEqual(before)
  expect(await agent.rewind({ redo: true })).toMatchObject({ ok: true })
  expect(agent.exactTree()).toEqual(after)
  return agent.checkpoint(ref)
}

describe.runIf(isPosix)('what runs unasked comes back whole', () => {
  it.each([
    'rm -rf out',
    'rm -rf dist && mkdir dist && echo new > dist/new.js',
    'echo x > out/results.csv',
    'grep -rl foo . | xargs sed -i s/foo/bar/',
    'tar czf t.tgz -C src a.ts && tar xzf t.tgz -C data',
    'chmod -R 777 src data out .env',
    'mv data archive',
    // Only a user other than root is held up by these permissions.
    'echo x > src/a.ts && chmod 555 src',
    'mkdir closed && echo x > closed/a && chmod 555 closed',
  ])('%s', async (command) => {
    await expectQuietAndUndone(project(), command)
  })

  it('build output that one call edits and the next makes executable', async () => {
    const agent = project()
    await agent.run('sed -i s/foo/bar/ dist/app.js')
    await agent.run('chmod 777 dist/app.js')
    await agent.rewind()
    expect(agent.exactTree()['./dist/app.js']).toMatch(/^6.. built foo/)
  })

  it('a tracked folder that is named like build output', async () => {
    const agent = project({ 'src/commands/build/index.ts': 'mine\n' })
    agent.sh('git add -f src/commands/build')
    await checkpoints.revert(await agent.script(() => agent.put('src/commands/build/index.ts', 'damaged')))
    expect(agent.get('src/commands/build/index.ts')).toBe('mine\n')
    expect((await expectQuietAndUndone(agent, 'rm -rf src/commands')).destroyed).toBe(2)
  })

  it.each([
    ['a split index', 'git init -q . && git config core.splitIndex true'],
    ['SHA-256', 'git init -q --object-format=sha256 .'],
  ])('a modified tracked file among dependencies, under %s', async (_name, init) => {
    const agent = project({ 'node_modules/patched.js': 'old' })
    agent.sh(`rm -rf .git && ${init} && git add -f node_modules/patched.js`)
    agent.commitAll()
    for (const command of ['rm -rf node_modules', 'git reset --hard']) {
      agent.put('node_modules/patched.js', 'mine')
      expect(await agent.asks(command)).toBe(false)
      await checkpoints.revert(await agent.run(command))
      expect(agent.get('node_modules/patched.js')).toBe('mine')
    }
  })

  it('permissions and empty folders, although the command named none of them', async () => {
    const agent = project({ 'private/notes': 'mine', 'private/run': 'run' })
    await checkpoints.prepare(agent.session, agent)
    agent.sh('mkdir -p empty/inner && chmod 700 private && chmod 600 private/notes && chmod 750 private/run empty')
    const before = agent.exactTree()
    await agent.script(() => agent.sh('chmod 777 src src/a.ts .env private private/*'))
    await agent.script(() => agent.sh('rm -r private empty'))
    expect(await agent.rewind()).toMatchObject({ ok: true })
    expect(agent.exactTree()).toEqual(before)
  })

  it.each(['truncate -s 300M .npmrc', 'echo _authToken=npm_1a2b3c4d > .npmrc'])(
    'a file whose new version cannot be saved: %s',
    async (command) => {
      const agent = project({ '.npmrc': 'fund=false\n' })
      const before = agent.exactTree()
      await agent.run('echo audit=false | tee -a .npmrc src/a.ts')
      await agent.run(command)
      expect(await agent.rewind()).toMatchObject({ ok: true, skipped: [] })
      expect(agent.exactTree()).toEqual(before)
      expect(await agent.rewind({ redo: true })).toMatchObject({
        ok: true,
        skipped: [{ name: '.npmrc', obstacle: 'not-recorded' }],
      })
    },
  )

  it('but not the mode of a secret store that the user has replaced', async () => {
    const agent = project()
    await agent.run('chmod 600 .env')
    agent.sh('echo new > next && chmod 600 next && mv next .env')
    expect(await agent.rewind()).toMatchObject({ ok: false, reason: 'moved' })
    expect(agent.exactTree()['./.env']).toBe('600 new\n')
  })

  it('the workspace itself', async () => {
    const agent = open({ 'src/a': 'a' }, { notes: 'mine' })
    const before = agent.exactTree()
    const ref = await agent.script(() => fs.rmSync(agent.workspace, { recursive: true }))
    expect(await agent.checkpoint(ref)).toMatchObject({
      destroyed: 2,
      leftOut: [{ name: '.git', reason: 'repository' }],
    })
    await checkpoints.revert(ref)
    expect(agent.exactTree()).toEqual(before)
  })

  it('every hard link of a file that was written in place, and no link that was made since', async () => {
    const agent = project({ a: 'mine\n', b: 'mine\n' })
    agent.sh('ln a twin && ln a dist/twin')
    await checkpoints.revert(await agent.script(() => agent.put('a', 'agent\n')))
    expect([agent.get('twin'), agent.get('dist/twin'), fs.statSync(agent.at('a')).nlink]).toEqual([
      'mine\n',
      'mine\n',
      3,
    ])

    const ref = await agent.run('echo agent > b')
    agent.sh('ln b backup')
    await checkpoints.revert(ref)
    await checkpoints.revert(await agent.run('ln -f src/a.ts a'))
    expect(['a', 'b', 'backup', 'src/a.ts'].map(agent.get)).toEqual(['mine\n', 'mine\n', 'agent\n', 'foo\n'])
  })
})

describe.runIf(isPosix)('ignored files', () => {
  it('are listed last, and a conflict in one does not stop the rest', async () => {
    const agent = project({ 'dev.db': '\0one' })
    const ref = await agent.script(() => agent.sh('echo x | tee dev.db local.cfg src/a.ts'))
    agent.put('dev.db', '\0later')
    const files = [{ name: 'src/a.ts', ignored: undefined }, { name: 'dev.db', ignored: true }, { name: 'local.cfg' }]
    expect(await agent.checkpoint(ref)).toMatchObject({ files, ignoredCount: 2, openCount: 3 })
    expect(await checkpoints.revert(ref)).toMatchObject({
      ok: true,
      skipped: [{ name: 'dev.db', obstacle: 'conflict' }],
    })
    expect(['src/a.ts', 'local.cfg', 'dev.db'].map(agent.get)).toEqual(['foo\n', 'foo = 1\n', '\0later'])
    expect(await agent.checkpoint(ref)).toMatchObject({ openCount: 0 })
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: false, reason: 'conflict' })
  })

  it('keep a moved file where it is when its old place is taken', async () => {
    const agent = project({ 'dev.db': '\0rows' })
    await agent.run('mv dev.db first.txt && echo x > src/a.ts')
    await agent.run('mv first.txt second.txt')
    agent.put('dev.db', '\0new')
    const reply = await agent.rewind()
    expect(reply).toMatchObject({ ok: true, files: [{ name: 'src/a.ts' }] })
    expect(agent.get('second.txt')).toBe('\0rows')
  })

  it('do not include a database whose later writes are in its log', async () => {
    const agent = project({ 'dev.db': '\0one' })
    const ref = await agent.script(() => agent.put('dev.db', '\0two'))
    agent.put('dev.db-wal', '\0later')
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: false, reason: 'conflict' })
  })

  // The undo flushes each of the 2,001 files, which takes over a minute on a slow disk.
  it('are named when they changed unsaved, and a deletion saves them first', { timeout: 300_000 }, async () => {
    const agent = project({ ...numbered('data/images', 2001), 'big.db': LARGE })
    expect(await agent.checkpoint(await agent.script(() => undefined))).toBeUndefined()
    const ref = await agent.script(() =>
      agent.sh('echo x | tee -a data/labels.csv big.db .env dist/app.js; rm data/images/7'),
    )
    expect(Object.fromEntries((await agent.checkpoint(ref)).leftOut.map(({ name, reason }) => [name, reason]))).toEqual(
      {
        '.env': 'credentials',
        'big.db': 'too-large',
        'data/labels.csv': 'large-folder',
        'data/images': 'large-folder',
        dist: 'build-output',
      },
    )
    expect((await expectQuietAndUndone(agent, 'rm -r data big.db')).leftOut).toEqual([])
  })

  it('are not taken for new when a call brings them into sight and rewrites them', async () => {
    const agent = project()
    await checkpoints.revert(await agent.script(() => agent.sh('rm .gitignore && sed -i s/hand/foot/ out/results.csv')))
    expect(agent.get('out/results.csv')).toBe('made by foot\n')
  })

  it('are never stored if they hold secrets, under any of their usual names', async () => {
    const secrets = {
      '.env~': 'A=swordfish',
      'server.key.bak': 'swordfish',
      'secrets/db_password.txt': 'swordfish',
      '.npmrc': '//registry.example.com/:_authToken=swordfish-1a2b3c4d',
      'my-project-1a2b3c.json': '{"type":"service_account","private_key":"-----BEGIN PRIVATE KEY-----\\nswordfish"}',
    }
    const agent = project(secrets)
    const ref = await agent.script(() => Object.keys(secrets).forEach((name) => fs.rmSync(agent.at(name))))
    const { files, leftOut } = await agent.checkpoint(ref)
    expect([files, leftOut.map(({ name }) => name).sort()]).toEqual([[], Object.keys(secrets).sort()])
    const everyObject = `for d in ${root}/checkpoints/workspaces/*/*.git; do git --git-dir $d cat-file --batch-all-objects --batch; done`
    expect(agent.sh(`${everyObject} | grep -ac swordfish || true`)).toBe('0\n')
  })
})

describe.runIf(isPosix)('a command in the background', () => {
  it('is not blamed for the edits of the user, unless they choose so', async () => {
    const agent = project()
    await agent.write('src/b.ts', 'agent\n')
    const { checkpoint, ref } = await agent.begin('bash', { command: 'some-server > server.log' })
    await checkpoint.markAsBackground()
    agent.sh('echo up > server.log; echo mine | tee -a src/a.ts src/mine.ts')
    await checkpoint.finish()
    const uncertain = ['server.log', 'src/a.ts', 'src/mine.ts'].map((name) => ({ name, uncertain: true }))
    expect(await agent.checkpoint(ref)).toMatchObject({ ended: 'background', files: uncertain })

    expect(await agent.rewind()).toMatchObject({ ok: true, files: [{ name: 'src/b.ts' }], skipped: uncertain })
    expect(await checkpoints.revert({ ...ref, include: [] })).toMatchObject({
      ok: false,
      reason: 'uncertain',
      skipped: uncertain,
    })
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: true, files: [{ name: 'server.log' }] })
    expect(await checkpoints.revert({ ...ref, include: ['src/a.ts'] })).toMatchObject({
      ok: true,
      skipped: [uncertain[2]],
    })
    expect(['src/a.ts', 'src/mine.ts'].map(agent.get)).toEqual(['foo\n', 'mine\n'])
  })

  it('may clear build output after its call has returned, which is saved for it', async () => {
    const agent = project()
    const command = '(sleep 1; rm -rf out) &'
    expect([await agent.asks(command), await agent.asks(command.replace('out', 'src'))]).toEqual([false, true])
    const { checkpoint, ref } = await agent.begin('bash', { command })
    await checkpoint.recordSoFar('named-paths')
    agent.sh('rm -rf out')
    await checkpoint.finish()
    await checkpoints.revert(ref)
    expect(agent.get('out/results.csv')).toBe('made by hand\n')
  })

  it('is watched beyond its turn', async () => {
    const agent = project()
    const { checkpoint, ref } = await agent.begin('bash', { command: 'some-job' })
    await checkpoint.markAsBackground()
    agent.put('src/a.ts', 'early\n')
    await checkpoint.recordSoFar()
    agent.put('data/labels.csv', 'late\n')
    await checkpoint.finish()
    const { turns } = await checkpoints.list({ session: agent.session })
    expect(turns[0].calls.map(({ files }) => files.map(({ name }) => name))).toEqual([
      ['src/a.ts'],
      ['data/labels.csv'],
    ])
    await checkpoints.revert({ ...ref, paths: ['data/labels.csv'] })
    expect(agent.get('data/labels.csv')).toBe('a,b\n')
  })
})

it.runIf(isPosix)('takes a new checkpoint for a call that runs a while after it was judged', async () => {
  const agent = project()
  expect(await agent.asks('rm src/commands/run.ts')).toBe(false)
  await new Promise((resolve) => setTimeout(resolve, 300))
  agent.put('src/a.ts', 'typed meanwhile\n')
  await checkpoints.revert(await agent.run('rm src/commands/run.ts'))
  expect(agent.get('src/a.ts')).toBe('typed meanwhile\n')
})
