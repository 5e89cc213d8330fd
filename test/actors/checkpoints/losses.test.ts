import * as fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { guardedSessions, LARGE } from './guarded.ts'
import { isPosix } from './rig.ts'

const { open, project } = await guardedSessions()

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
