import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commitFiles, git, writeFiles } from '../../../dev/rig/files.ts'
import { contentId } from '../../../src/storage/checkpoints/bundle.ts'
import { allBaselines, isBorrowing } from '../../../src/storage/checkpoints/git/index.ts'
import { usedBytes } from '../../../src/storage/checkpoints/space.ts'
import { scratchFolder } from '../../support/child.ts'
import { isPosix, openSession } from './rig.ts'
import { gitGate } from './sabotage.ts'
import { manyFiles, ownEngine, sessionWith } from './shared.ts'

const PATIENT = { timeout: 30_000 }
const COMMIT = 'git add -A && git -c user.name=Dev -c user.email=dev@example.com commit -qm work'
const KEY = `-----BEGIN PRIVATE KEY-----\n${'a1'.repeat(40)}\n-----END PRIVATE KEY-----\n`

/** A committed project whose objects are not copied until `gate` is opened, so that its calls run on borrowed ones. */
function project(files = {}, before = 'true') {
  const gate = gitGate('*pack-objects*--window=0*')
  const engine = ownEngine()
  const agent = sessionWith(engine, { ...manyFiles(210), ...files })
  // Git reads a file again if it is from the same second as the index, which would reveal a conversion by chance.
  const longAgo = new Date('2020-01-01')
  for (const name of Object.keys(files)) fs.utimesSync(join(agent.workspace, name), longAgo, longAgo)
  agent.sh(`git init -q -b main && ${before} && ${COMMIT}`)
  const borrows = () => allBaselines(engine.root).some(isBorrowing)
  return {
    ...engine,
    agent,
    gate,
    borrows,
    async copied() {
      gate.open()
      await expect.poll(borrows, PATIENT).toBe(false)
    },
    /** Whether one of our private repositories holds these contents itself. */
    holds(text) {
      const input = `${contentId(Buffer.from(text))}\n`
      const ask = (gitDir) => execFileSync('git', [`--git-dir=${gitDir}`, 'cat-file', '--batch-check'], { input })
      return allBaselines(engine.root).some((gitDir) => ask(gitDir).includes(' blob '))
    },
  }
}

/** A script erases all but `.git`, and its undo must bring back every byte and permission. */
async function expectRoundTrip(
  { agent, checkpoints },
  erase = 'find . -mindepth 1 -maxdepth 1 ! -name .git -exec rm -r {} +',
) {
  const before = agent.exactTree()
  const ref = await agent.script(() => agent.sh(erase))
  expect(await checkpoints.revert({ ...ref, filesOnly: true })).toMatchObject({ ok: true })
  expect(agent.exactTree()).toEqual(before)
}

describe.runIf(isPosix)('the first checkpoint of a committed project', () => {
  it('reads only what is uncommitted, and still brings back everything', async () => {
    const own = project(
      { '.gitignore': 'notes\n', private: 'p\n', run: 'r\n', '数据/一.txt': '一\n' },
      'ln -s run link',
    )
    own.agent.sh('chmod 600 private && chmod 750 run && chmod 700 数据 && mkdir empty && git add -A')
    writeFiles(own.agent.workspace, {
      'src/1.js': 'edited\n',
      new: 'new\n',
      'notes/a': 'ignored\n',
      'src/2.js': 'staged\n',
    })
    own.agent.sh('git add src/2.js && rm src/3.js')
    await expectRoundTrip(own)
    expect([own.borrows(), own.holds('edited\n'), own.holds('file 4\n')]).toEqual([true, true, false])
  })

  it.each([
    ['an index of version 4', 'git update-index --index-version 4', true],
    ['a file that is assumed unchanged', 'git update-index --assume-unchanged src/1.js && echo mine > src/1.js', true],
    ['a file that git skips', 'git update-index --skip-worktree src/1.js && echo mine > src/1.js', true],
    ['a file that is only intended', 'echo mine > new && git add -N new', true],
    [
      'an edit that keeps size and time',
      'cp -p src/1.js .git/t && echo "mine 1" > src/1.js && touch -r .git/t src/1.js',
      true,
    ],
    [
      'a conflict',
      `echo a > src/1.js && git -c user.name=Dev -c user.email=d@e stash -q && echo b > src/1.js && ${COMMIT} && ! git stash pop`,
      true,
    ],
    [
      'a repository inside',
      `mkdir inner && (cd inner && git init -q && echo i > i && ${COMMIT}) && git add inner`,
      true,
    ],
    ['a split index', 'git update-index --split-index', false],
    ['a damaged index', 'echo garbage > .git/index', false],
    ['objects that are gone', 'rm -r .git/objects/??', false],
    ['ids of SHA-256', `rm -rf .git && git init -q --object-format=sha256 && ${COMMIT}`, false],
  ])('is exact with %s', async (_what, command, borrows) => {
    const own = project()
    own.agent.sh(`touch -t 202001010000 src/* && git status -s && ${command}`)
    await expectRoundTrip(own, 'rm -rf src new inner/i')
    expect(own.borrows()).toBe(borrows)
  })

  it.each([
    ['autocrlf', { 'odd.txt': 'a\r\nb\n' }, 'git config core.autocrlf input'],
    ['the text attribute', { 'odd.txt': 'a\r\n', '.gitattributes': '* text=auto\n' }, 'true'],
    ['attributes in a folder', { 'a/odd.txt': 'a\r\n', 'a/.gitattributes': '*.txt eol=crlf\n' }, 'true'],
    ['a keyword', { 'odd.txt': '$Id: 1 $\n' }, 'echo "odd.txt ident" > .git/info/attributes'],
    [
      'a filter that keeps the size',
      { 'odd.txt': 'abc\n', '.gitattributes': '*.txt filter=up\n' },
      'git config filter.up.clean "tr a-z A-Z"',
    ],
    [
      'a file of attributes elsewhere',
      { 'odd.txt': 'a\r\n' },
      'echo "* text" > .git/mine && git config core.attributesFile "$PWD/.git/mine"',
    ],
  ])('copies a file that git has converted by %s, and borrows the others', async (_what, files, before) => {
    const own = project(files, before)
    await expectRoundTrip(own)
    expect([own.borrows(), own.holds(Object.values(files)[0]), own.holds('file 4\n')]).toEqual([true, true, false])
  })

  it('copies an empty file of which a filter has made something', async () => {
    const files = { 'src/0a.enc': '', '.gitattributes': '*.enc filter=head\n' }
    await expectRoundTrip(project(files, 'git config filter.head.clean "echo HEAD; cat"'))
  })

  it('says that it cannot bring back a file whose conversion nothing had announced', async () => {
    const own = project({ 'src/0a.js': 'a\r\n' }, 'git config core.autocrlf input')
    own.agent.sh('git config --unset core.autocrlf')
    const ref = await own.agent.script(() => own.agent.sh('rm src/0a.js src/1.js'))
    const expected = { files: [{ name: 'src/1.js' }], leftOut: [{ name: 'src/0a.js', reason: 'damaged' }] }
    expect(await own.agent.checkpoint(ref)).toMatchObject(expected)
  })

  it('follows the user’s global autocrlf, also where that depends on the folder', async () => {
    const folder = scratchFolder()
    writeFiles(folder, { config: '[includeIf "gitdir:**/.git"]\npath = more\n', more: '[core]\nautocrlf = input\n' })
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(folder, 'config'))
    onTestFinished(() => vi.unstubAllEnvs())
    await expectRoundTrip(project({ 'src/0a.js': 'a\r\n' }))
  })

  it('sees by a sample that the files were checked out with settings that are gone', async () => {
    const own = project({}, 'git config core.autocrlf true')
    own.agent.sh('rm -r src && git checkout -q . && git config --unset core.autocrlf')
    expect(own.agent.get('src/1.js')).toBe('file 1\r\n')
    await expectRoundTrip(own)
  })

  it('is made again from the files when the copy shows a conversion that nothing had announced', async () => {
    const own = project({ 'src/0a.js': 'a\r\n' }, 'git config core.autocrlf input')
    own.agent.sh('git config --unset core.autocrlf')
    await own.checkpoints.prepare(own.agent.session, own.agent)
    own.gate.open()
    await expect.poll(() => own.holds('a\r\n'), PATIENT).toBe(true)
    await expectRoundTrip(own)
  })

  it('saves no committed secret store, and says that it is gone', async () => {
    const own = project({ '.env': 'TOKEN=1\n', deploy: KEY })
    expect(await own.agent.secure('git ls-files | xargs rm')).toBe(false)
    const ref = await own.agent.script(() => own.agent.sh('rm .env deploy src/1.js'))
    const { leftOut, files } = await own.agent.checkpoint(ref)
    expect(leftOut).toMatchObject([
      { name: '.env', reason: 'credentials' },
      { name: 'deploy', reason: 'credentials' },
    ])
    await own.copied()
    expect([files.length, own.holds('TOKEN=1\n'), own.holds(KEY), own.holds('file 4\n')]).toEqual([
      1,
      false,
      false,
      true,
    ])
  })

  it('borrows for a workspace that is a subfolder, and for a worktree', async () => {
    const own = project({ other: 'other\n' })
    const worktree = join(scratchFolder(), 'tree')
    git(own.agent.workspace, 'worktree', 'add', '-q', worktree)
    for (const workspace of [own.agent.at('src'), worktree])
      await expectRoundTrip({ ...own, agent: openSession(own, workspace) })
    expect(allBaselines(own.root).map(isBorrowing)).toEqual([true, true])
  })

  it('writes nothing to the repository, and runs none of its programs', async () => {
    const own = project({ '.gitattributes': '*.bin filter=spy\n', 'a.bin': 'a\n' })
    own.agent.sh('git config filter.spy.clean "touch .git/ran; cat" && git config core.fsmonitor "touch .git/ran"')
    const state = () => own.agent.sh('find .git -printf "%p %T@ %s\\n" | sort')
    const before = state()
    // Git would touch the user's copy of these contents if it were shown their objects while it writes.
    await own.agent.script(() => own.agent.put('twin', 'file 4\n'))
    await own.copied()
    expect(state()).toBe(before)
  })

  it('counts the links to the user’s objects as no space, and the borrowed files toward the limit', async () => {
    const own = project({ history: randomBytes(3e6) })
    own.agent.sh(`git rm -q history && ${COMMIT} && git gc -q`)
    await own.checkpoints.prepare(own.agent.session, own.agent)
    expect([own.borrows(), usedBytes(own.root) < 1e6]).toEqual([true, true])

    const large = project({ committed: Buffer.alloc(5e6) })
    large.settings.checkpointMaxMb = 16
    large.agent.put('new', Buffer.alloc(5e6))
    await large.checkpoints.prepare(large.agent.session, large.agent)
    expect([large.checkpoints.problems(), large.borrows()]).toMatchObject([[{ id: 'checkpoints-too-large' }], false])
  })
})

describe.runIf(isPosix)('a script that deletes .git with the files loses none of them', () => {
  const ERASE = 'rm -rf .git src'

  it.each([
    ['packed', 'git gc -q'],
    ['loose and few', 'true'],
  ])('in the first call, where the objects are %s', async (_how, command) => {
    const own = project()
    own.agent.sh(command)
    await expectRoundTrip(own, ERASE)
  })

  it('in a later call, before the copy is done', async () => {
    const own = project()
    // These make the loose objects look like many.
    for (let n = 0; n < 20; n++) own.agent.put(`.git/objects/00/tmp_obj_${n}`, '')
    await own.agent.script(() => own.agent.put('first', '1'))
    await expectRoundTrip(own, ERASE)
    await own.copied()
    await expectRoundTrip(own, ERASE)
  })

  it.runIf(fs.existsSync('/dev/shm'))('in a later call on another disk, which waits for the copy', async () => {
    const own = project()
    const workspace = fs.mkdtempSync('/dev/shm/review-hub-test-')
    onTestFinished(() => fs.rmSync(workspace, { recursive: true }))
    commitFiles(workspace, manyFiles(210))
    const agent = openSession(own, workspace)
    await own.checkpoints.prepare(agent.session, agent)
    const done = expectRoundTrip({ ...own, agent }, ERASE)
    await expect.poll(() => own.checkpoints.waits.of(agent.session).waiting, PATIENT).toHaveLength(1)
    own.gate.open()
    await done
  })

  it('once a restarted host has finished the copy', async () => {
    const own = project()
    await own.agent.script(() => own.agent.put('first', '1'))
    await own.checkpoints.close()
    const restarted = ownEngine(own.dshHome)
    const agent = openSession(restarted, own.agent.workspace)
    await restarted.checkpoints.prepare(agent.session, agent)
    await own.copied()
    await expectRoundTrip({ ...restarted, agent }, ERASE)
  })

  it('since a command that names it waits for the copy', async () => {
    const own = project()
    const ran = own.agent.shell('rm -rf .git; find src -type f | xargs rm', { asked: true })
    await expect.poll(() => own.checkpoints.waits.of(own.agent.session).waiting, PATIENT).toHaveLength(1)
    own.agent.put('src/1.js', 'typed meanwhile\n')
    const before = own.agent.exactTree()
    own.gate.open()
    await own.checkpoints.revert(await ran)
    expect([own.agent.exactTree(), own.holds('file 4\n')]).toEqual([before, true])
  })
})
