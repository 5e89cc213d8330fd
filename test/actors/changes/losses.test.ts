import * as fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { guardedSessions, LARGE } from './guarded.ts'
import { isPosix } from './rig.ts'

const { open, changes, root } = await guardedSessions()

const COMMITTED = {
  '.gitignore': '.env\n*.key\n*.db\nlocal.cfg\nnode_modules/\ndist/\nout/\nbuild\ndata/\n',
  '.env.example': 'KEY=\n',
  'src/a.ts': 'foo\n',
  'src/commands/run.ts': 'run\n',
}
const UNCOMMITTED = {
  '.env': 'KEY=hunter2\n',
  'server.key': 'hunter2\n',
  'local.cfg': 'foo = 1\n',
  'data/labels.csv': 'a,b\n',
  'out/results.csv': 'made by hand\n',
  'dist/app.js': 'built foo\n',
  'node_modules/a/index.js': 'installed\n',
}
const project = (more = {}) => open(COMMITTED, { ...UNCOMMITTED, ...more })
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

describe.runIf(isPosix)('the guard asks about a loss', () => {
  it.each([
    'cp .env.example .env',
    'echo KEY=1 > .env',
    'mv src/a.ts .env',
    'mv .env .env.old',
    'sed -i s/hunter2/x/ .env',
    'openssl genrsa -out server.key',
    'cd missing; : > .env',
    'd=$(mktemp -d missing/run.XXXXXX); d=$(cd "$d" && pwd -P); rm -rf "$d"',
    'git stash -a',
    'echo x > "$(git rev-parse --show-toplevel)/.env"',
    'for f in .*.example; do cp "$f" "${f%.example}"; done',
    'tar cf - -C src . | tar xf -',
    'ln -s ../.env src/link && echo x > src/link',
    `node -e "fs.writeFileSync(path.join(process.cwd(), '.env'), '')"`,
    `python3 -c "(Path(__file__).parent / '.env').write_text('')"`,
    `python3 -c "import fileinput; fileinput.input('.env', inplace=True)"`,
    'echo >> .gitignore && git stash && git clean -fd',
    'grep -rl hunter2 . | xargs sed -i s/hunter2/x/',
  ])('whatever the verb: %s', async (command) => {
    expect(await project().asks(command)).toBe(true)
  })

  it('by a file tool, unless that only adds lines to a secret store or makes a new one', async () => {
    const agent = project({ 'big.csv': LARGE, '.env.empty': '' })
    const write = (file_path, content) => agent.asks({ file_path, content }, 'write')
    const edit = (new_string) => agent.asks({ file_path: '.env', old_string: 'KEY=hunter2', new_string }, 'edit')
    expect([
      await write('.env', 'x'),
      await write('big.csv', 'x'),
      await edit('KEY=x'),
      await edit('KEY=hunter22'),
    ]).toEqual([true, true, true, true])
    expect([await write('.env', 'KEY=hunter2\nB=1\n'), await edit('KEY=hunter2\nB=1')]).toEqual([false, false])
    expect([await write('.env.local', 'x'), await write('.env.empty', 'x'), await write('src/a.ts', 'x')]).toEqual([
      false,
      false,
      false,
    ])
  })

  it.each([
    ['rm -rf dist', 'dist/.env'],
    ['rm -rf build', 'build/lib/.git/HEAD'],
    ['rm -rf node_modules', 'node_modules/.env'],
    ['rm -rf node_modules', 'node_modules/mine/.git/HEAD'],
    ['rm -rf node_modules/a', 'node_modules/a/.env'],
  ])('inside what a tool has made: %s with %s', async (command, name) => {
    expect(await project({ [name]: 'mine' }).asks(command)).toBe(true)
  })

  it('of a file that git assumes to be unchanged', async () => {
    const agent = open({ 'config.key': 'old' })
    expect(await agent.asks('git reset --hard')).toBe(false)
    agent.sh('git update-index --assume-unchanged config.key && echo new > config.key')
    expect(await agent.asks('git reset --hard')).toBe(true)
  })

  it.runIf(process.platform === 'linux').each(['git clean -fd', 'rm *.txt', 'rm -rf .'])(
    'of a file named in GBK: %s',
    async (command) => {
      const agent = open({ a: 'a' })
      const path = Buffer.concat([Buffer.from(agent.at('/')), Buffer.from([0xd6, 0xd0]), Buffer.from('.txt')])
      fs.writeFileSync(path, 'mine')
      expect(await agent.asks(command)).toBe(true)
      expect((await agent.checkpoint(await agent.script(() => fs.rmSync(path)))).leftOut).toMatchObject([
        { reason: 'unreadable' },
      ])
    },
  )

  it('of an ignored file that another branch tracks', async () => {
    const agent = project()
    const commit = 'git -c user.name=T -c user.email=t@example.com commit -qm more'
    agent.sh(`git branch same && git switch -qc old && git add -f .env && ${commit} && git switch -q -`)
    agent.sh('git update-ref refs/remotes/origin/theirs old && git pack-refs --all')
    expect(await agent.asks('git switch old')).toBe(false)
    agent.put('.env', 'KEY=mine\n')
    for (const command of [
      'git switch old',
      'git checkout -',
      'git merge old',
      'git pull origin theirs',
      'git checkout theirs',
      'git switch -c new old~0',
    ]) {
      expect([command, await agent.asks(command)]).toEqual([command, true])
    }
    for (const command of [
      'git switch same',
      'git checkout -b new',
      'git merge missing',
      'git rebase old~5',
      'git merge @{u}',
    ]) {
      expect([command, await agent.asks(command)]).toEqual([command, false])
    }
  })

  it.each(['git reset --hard', 'git stash', 'git checkout .'])(
    'of what only an uncommitted line ignores, after %s',
    async (step) => {
      const agent = open({ '.gitignore': '' }, { '.gitignore': 'uploads/\n', 'uploads/id_rsa': 'mine' })
      expect([await agent.asks('git clean -fd'), await agent.asks(`${step} && git clean -fd`)]).toEqual([false, true])
    },
  )

  it('when git cannot say what is there', async () => {
    const agent = project()
    agent.put('.git/index', 'garbage'.repeat(20))
    expect([await agent.asks('git reset --hard'), await agent.asks('rm -rf node_modules')]).toEqual([true, true])
  })

  it('of build output past the limit, unless a build tool has left its marker there', async () => {
    const agent = project({ 'out/huge': '' })
    fs.truncateSync(agent.at('out/huge'), 201 * 2 ** 20)
    expect(await agent.asks('rm -rf out')).toBe(true)
    agent.put('out/CMakeCache.txt', '')
    expect([await agent.asks('rm -rf out'), await agent.asks('rm -rf out/*')]).toEqual([false, false])
    agent.put('out/deep/id_rsa', 'mine')
    expect(await agent.asks('rm -rf out')).toBe(true)
  })
})

describe.runIf(isPosix)('everyday work stays quiet', () => {
  it.each([
    'rm -rf dist node_modules',
    'rm -rf "$(mktemp -d)"',
    'cp .env.example .env.local',
    'echo B=1 >> .env',
    'for d in src data; do ln -sf ../.env $d/.env; done',
    'git reset --hard && git clean -fd',
    'git clean -fdx -e .env -e "*.key"',
    'echo x > "$OUT/report.txt"',
    `node -e "const p = path.join(__dirname, '.env'); if (!fs.existsSync(p)) fs.writeFileSync(p, '')"`,
    `python3 -c "if not os.path.exists('.env'): shutil.copy('.env.example', '.env')"`,
    '[ -f .env ] || cp .env.example .env',
    'grep -rl foo . | xargs sed -i s/foo/bar/',
    'chmod 600 .env',
    'npm test > test.log',
  ])('%s', async (command) => {
    expect(await project().asks(command)).toBe(false)
  })

  it('when packages have brought keys of their own', async () => {
    const agent = project({
      'node_modules/a/test/server.key': 'key',
      'node_modules/b/package.json': '{}',
      'node_modules/b/.env': 'SHIPPED=1',
      'node_modules/.package-lock.json': '{}',
      '.venv/pyvenv.cfg': '',
      '.venv/lib/python3/site-packages/c/key.pem': 'key',
    })
    expect(await agent.stake('rm -rf node_modules .venv')).toMatchObject({ recoverable: true, fileCount: 0 })
    fs.utimesSync(agent.at('node_modules/b/.env'), new Date(), new Date(Date.now() + 5000))
    expect(await agent.asks('rm -rf node_modules')).toBe(true)
  })
})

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
    await changes.revert(await agent.script(() => agent.put('src/commands/build/index.ts', 'damaged')))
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
      await changes.revert(await agent.run(command))
      expect(agent.get('node_modules/patched.js')).toBe('mine')
    }
  })

  it('permissions and empty folders, although the command named none of them', async () => {
    const agent = project({ 'private/notes': 'mine', 'private/run': 'run' })
    await changes.prepare(agent.session, agent)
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
    await changes.revert(ref)
    expect(agent.exactTree()).toEqual(before)
  })

  it('every hard link of a file that was written in place, and no link that was made since', async () => {
    const agent = project({ a: 'mine\n', b: 'mine\n' })
    agent.sh('ln a twin && ln a dist/twin')
    await changes.revert(await agent.script(() => agent.put('a', 'agent\n')))
    expect([agent.get('twin'), agent.get('dist/twin'), fs.statSync(agent.at('a')).nlink]).toEqual([
      'mine\n',
      'mine\n',
      3,
    ])

    const ref = await agent.run('echo agent > b')
    agent.sh('ln b backup')
    await changes.revert(ref)
    await changes.revert(await agent.run('ln -f src/a.ts a'))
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
    expect(await changes.revert(ref)).toMatchObject({ ok: true, skipped: [{ name: 'dev.db', obstacle: 'conflict' }] })
    expect(['src/a.ts', 'local.cfg', 'dev.db'].map(agent.get)).toEqual(['foo\n', 'foo = 1\n', '\0later'])
    expect(await agent.checkpoint(ref)).toMatchObject({ openCount: 0 })
    expect(await changes.revert(ref)).toMatchObject({ ok: false, reason: 'conflict' })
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
    expect(await changes.revert(ref)).toMatchObject({ ok: false, reason: 'conflict' })
  })

  it('are named when they changed unsaved, and a deletion saves them first', async () => {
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
    await changes.revert(await agent.script(() => agent.sh('rm .gitignore && sed -i s/hand/foot/ out/results.csv')))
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
    const { watched, ref } = await agent.begin('bash', { command: 'some-server > server.log' })
    await watched.markAsBackground()
    agent.sh('echo up > server.log; echo mine | tee -a src/a.ts src/mine.ts')
    await watched.finish()
    const uncertain = ['server.log', 'src/a.ts', 'src/mine.ts'].map((name) => ({ name, uncertain: true }))
    expect(await agent.checkpoint(ref)).toMatchObject({ ended: 'background', files: uncertain })

    expect(await agent.rewind()).toMatchObject({ ok: true, files: [{ name: 'src/b.ts' }], skipped: uncertain })
    expect(await changes.revert({ ...ref, include: [] })).toMatchObject({
      ok: false,
      reason: 'uncertain',
      skipped: uncertain,
    })
    expect(await changes.revert(ref)).toMatchObject({ ok: true, files: [{ name: 'server.log' }] })
    expect(await changes.revert({ ...ref, include: ['src/a.ts'] })).toMatchObject({ ok: true, skipped: [uncertain[2]] })
    expect(['src/a.ts', 'src/mine.ts'].map(agent.get)).toEqual(['foo\n', 'mine\n'])
  })

  it('may clear build output after its call has returned, which is saved for it', async () => {
    const agent = project()
    const command = '(sleep 1; rm -rf out) &'
    expect([await agent.asks(command), await agent.asks(command.replace('out', 'src'))]).toEqual([false, true])
    const { watched, ref } = await agent.begin('bash', { command })
    await watched.recordSoFar('named-paths')
    agent.sh('rm -rf out')
    await watched.finish()
    await changes.revert(ref)
    expect(agent.get('out/results.csv')).toBe('made by hand\n')
  })

  it('is watched beyond its turn', async () => {
    const agent = project()
    const { watched, ref } = await agent.begin('bash', { command: 'some-job' })
    await watched.markAsBackground()
    agent.put('src/a.ts', 'early\n')
    await watched.recordSoFar()
    agent.put('data/labels.csv', 'late\n')
    await watched.finish()
    const { turns } = await changes.checkpoints({ session: agent.session })
    expect(turns[0].calls.map(({ files }) => files.map(({ name }) => name))).toEqual([
      ['src/a.ts'],
      ['data/labels.csv'],
    ])
    await changes.revert({ ...ref, paths: ['data/labels.csv'] })
    expect(agent.get('data/labels.csv')).toBe('a,b\n')
  })
})

it.runIf(isPosix)('takes a new checkpoint for a call that runs a while after it was judged', async () => {
  const agent = project()
  expect(await agent.asks('rm src/commands/run.ts')).toBe(false)
  await new Promise((resolve) => setTimeout(resolve, 300))
  agent.put('src/a.ts', 'typed meanwhile\n')
  await changes.revert(await agent.run('rm src/commands/run.ts'))
  expect(agent.get('src/a.ts')).toBe('typed meanwhile\n')
})
