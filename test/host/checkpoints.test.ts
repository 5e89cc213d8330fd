import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { commitFiles, git, treeOf, writeFiles } from '../../dev/rig/files.ts'
import { nestedInCode, read, SANDBOXED, sharedHost, shell, subagent, write } from '../support/host.ts'
import { changesOf, turnsOf, unasked } from './workspace.ts'

// The host's own card of edited files runs git with the repository's hooks, whose traces would be taken for ours.
const host = await sharedHost({ rows: [{ id: 'workspace-changes', disabled: true }] })
const BINARY = Buffer.from(Array.from({ length: 3000 }, (_, n) => (n * 7) % 256))
const numbered = (count) => Array.from({ length: count }, (_, n) => `line ${n + 1}\n`).join('')

let workspaces = 0

/** A new workspace, which `prepare` fills before a session starts in it. */
async function openWorkspace(prepare, options = {}) {
  const folder = join(host.root, `project ${++workspaces}`)
  mkdirSync(folder)
  const workspace = prepare(folder) ?? folder
  return { workspace, session: await host.session({ workspace, ...options }) }
}

/** A repository with an uncommitted edit, an untracked file and an untracked folder. */
function workInProgress(folder) {
  commitFiles(folder, { 'src/app.js': numbered(20), 'README.md': '# App\n', '.gitignore': 'dist\n*.db\n' })
  writeFiles(folder, {
    'src/app.js': `${numbered(20)}not committed\n`,
    'notes.txt': 'only here\n',
    'src/new/one.js': 'one\n',
    'src/new/deep/two.js': 'two\n',
  })
}

const namesOf = ({ files }) => files.map(({ name }) => name).sort()

const revert = (session, change, more) => host.api('/revert', { session: session.id, callId: change.callId, ...more })

/** Plays `steps`, which make one change. Undo must give back every byte, and so must redo. A preview changes none. */
async function expectExactUndo({ session, workspace }, steps, answer?) {
  const before = treeOf(workspace)
  await session.run(steps, answer)
  const [change] = await changesOf(host, session)
  const after = treeOf(workspace)
  expect(after).not.toEqual(before)
  // The call's own git command may have refreshed the index, which is nothing to take back.
  const isGitData = ([name]) => /(^|\/)\.git\//.test(name)
  const undone = Object.fromEntries([
    ...Object.entries(before).filter((entry) => !isGitData(entry)),
    ...Object.entries(after).filter(isGitData),
  ])

  const preview = await revert(session, change, { dryRun: true })
  expect(treeOf(workspace)).toEqual(after)
  expect(await revert(session, change, { planId: preview.planId })).toMatchObject({ ok: true })
  expect(treeOf(workspace)).toEqual(undone)
  expect(await revert(session, change, { redo: true })).toMatchObject({ ok: true })
  expect(treeOf(workspace)).toEqual(after)
  return change
}

describe.skipIf(process.platform === 'win32')('a call that asked nobody is undone', () => {
  test.for([
    ['a bad sed -i', [unasked("sed -i.old 's/line/oops/' src/app.js && rm src/app.js.old")], ['src/app.js'], 0],
    [
      'a write that emptied a file',
      [read('src/app.js'), write('src/app.js', '', SANDBOXED)],
      ['src/app.js'],
      undefined,
    ],
    ['rm of an untracked file', [unasked('rm notes.txt')], ['notes.txt'], 1],
    ['rm -rf of a new folder', [unasked('rm -rf src/new')], ['src/new/deep/two.js', 'src/new/one.js'], 2],
    ['git checkout -- .', [unasked('git checkout -- .')], ['src/app.js'], 1],
  ])('%s', async ([, steps, names, destroyed]) => {
    const opened = await openWorkspace(workInProgress)
    const change = await expectExactUndo(opened, steps)
    expect(namesOf(change)).toEqual(names)
    expect(change).toMatchObject({ asked: false, leftOut: [] })
    if (destroyed !== undefined) expect(change.destroyed).toBe(destroyed)
    expect(await opened.session.rows()).toEqual([])
  })

  test('in code mode', async () => {
    const opened = await openWorkspace(workInProgress, { agentPreset: 'ptc' })
    expect(namesOf(await expectExactUndo(opened, [nestedInCode(unasked('rm notes.txt'))]))).toEqual(['notes.txt'])
  })

  test('under Full access', async () => {
    const opened = await openWorkspace(workInProgress, { preset: 'danger-full-access' })
    expect((await expectExactUndo(opened, [unasked('rm -rf src')])).fileCount).toBe(3)
  })

  test('of a subagent, from its parent’s session', async () => {
    const delegate = subagent(host, [unasked('rm notes.txt'), 'Tidied'])
    const change = await expectExactUndo(await openWorkspace(workInProgress), [delegate])
    expect(change.subagent).toEqual(expect.any(String))
  })

  test('in a folder that is no repository, which gets no .git', async () => {
    const opened = await openWorkspace((folder) => writeFiles(folder, { 'a.txt': 'a\n', 'docs/b.txt': 'b\n' }))
    await expectExactUndo(opened, [unasked('rm -r docs && echo more >> a.txt && echo new > c.txt')])
    expect(existsSync(join(opened.workspace, '.git'))).toBe(false)
  })

  test('in a nested repository', async () => {
    const opened = await openWorkspace((folder) => {
      workInProgress(folder)
      commitFiles(join(folder, 'vendor/lib'), { 'index.js': 'lib\n', 'other.js': 'other\n' })
    })
    // The script hides its targets from the classifier, so only the checkpoint of the workspace can have saved them.
    const command = 'cd vendor/lib && for f in $(ls); do echo changed >> "$f"; done'
    const change = await expectExactUndo(opened, [unasked(command)])
    expect(namesOf(change)).toEqual(['vendor/lib/index.js', 'vendor/lib/other.js'])
  })

  test('in a worktree, whose main repository stays byte for byte as it was', async () => {
    let main
    const opened = await openWorkspace((folder) => {
      main = join(folder, 'main')
      commitFiles(main, { 'a.txt': 'a\n' })
      git(main, 'worktree', 'add', '../side')
      writeFiles(folder, { 'side/draft.txt': 'draft\n' })
      return join(folder, 'side')
    })
    const before = treeOf(main)
    await expectExactUndo(opened, [unasked('rm draft.txt && echo b >> a.txt')])
    expect(treeOf(main)).toEqual(before)
  })

  test.for([
    ['CRLF and a BOM', "tr -d '\\r' < dos.txt > unix.tmp && mv unix.tmp dos.txt", ['dos.txt']],
    ['a binary file', 'echo broken > logo.png', ['logo.png']],
    [
      'links',
      'rm latest && ln -s logo.png latest && rm dangling && ln -s dos.txt added',
      ['added', 'dangling', 'latest'],
    ],
    ['a link that became a file', 'rm latest && echo plain > latest', ['latest']],
    ['the run bit', 'chmod -x run.sh && chmod +x dos.txt', ['dos.txt', 'run.sh']],
    ['Chinese names', "mv '文档/说明 一.md' 文档/新名字.md", ['文档/新名字.md', '文档/说明 一.md']],
    ['a change of letter case', 'mv run.sh Run.sh', ['Run.sh', 'run.sh']],
    ['a file that became a folder', 'rm dos.txt && mkdir dos.txt && echo x > dos.txt/in', ['dos.txt', 'dos.txt/in']],
    ['a folder that became a file', 'rm -r 文档 && echo x > 文档', ['文档', '文档/说明 一.md']],
    ['an ignored file that the call names', 'rm local.db', ['local.db']],
  ])('with %s', async ([, command, names]) => {
    const opened = await openWorkspace((folder) => {
      commitFiles(folder, { '.gitattributes': '* text=auto eol=lf\n', '.gitignore': '*.db\n' })
      writeFiles(folder, {
        'dos.txt': '\uFEFFone\r\ntwo\r\n',
        'logo.png': BINARY,
        'run.sh': 'echo hi\n',
        'local.db': BINARY,
        '文档/说明 一.md': '你好\n',
      })
      chmodSync(join(folder, 'run.sh'), 0o755)
      symlinkSync('dos.txt', join(folder, 'latest'))
      symlinkSync('nowhere', join(folder, 'dangling'))
    })
    expect(namesOf(await expectExactUndo(opened, [unasked(command)]))).toEqual(names)
  })

  test('and the user’s .git stays byte for byte as it was, with none of its hooks or filters run', async () => {
    const opened = await openWorkspace((folder) => {
      workInProgress(folder)
      const leaveTrace = `touch '${join(folder, '.git/was-run')}'`
      writeFiles(folder, {
        '.gitattributes': '* filter=trace\n',
        '.git/hooks/post-index-change': `#!/bin/sh\n${leaveTrace}\n`,
      })
      chmodSync(join(folder, '.git/hooks/post-index-change'), 0o755)
      git(folder, 'config', 'filter.trace.clean', `${leaveTrace}; cat`)
      git(folder, 'config', 'core.fsmonitor', leaveTrace)
    })
    const before = treeOf(join(opened.workspace, '.git'))
    await expectExactUndo(opened, [unasked('rm -rf src')])
    expect(treeOf(join(opened.workspace, '.git'))).toEqual(before)
  })
})

describe.skipIf(process.platform === 'win32')('other people’s work', () => {
  test('a file outside the workspace that an allowed command deletes or overwrites comes back', async () => {
    const outside = join(host.root, 'outside')
    writeFiles(outside, { 'report.txt': 'report\r\n', 'data.bin': BINARY, 'other.txt': 'other\n' })
    const { session } = await openWorkspace(workInProgress)
    const steps = [shell(`rm ${outside}/data.bin && echo short > ${outside}/report.txt`)]
    const change = await expectExactUndo({ session, workspace: outside }, steps, 'allowed-once')
    expect(change).toMatchObject({ asked: true, id: (await session.rows())[0].id })
    expect(namesOf(change)).toEqual([join(outside, 'data.bin'), join(outside, 'report.txt')])
  })

  test('an edit that the person makes while the question waits is not counted as the call’s', async () => {
    const { session, workspace } = await openWorkspace(workInProgress)
    await session.prompt([shell('rm -rf src/new')])
    const question = await session.question()
    writeFiles(workspace, { 'notes.txt': 'typed meanwhile\n', 'src/new/one.js': 'typed meanwhile\n' })
    const before = treeOf(workspace)
    await question.answer('allowed-once')
    await session.turnEnd()
    await revert(session, (await changesOf(host, session))[0])
    expect(treeOf(workspace)).toEqual(before)
  })

  test('two sessions in one workspace each undo their own calls only', async () => {
    const { session: first, workspace } = await openWorkspace(workInProgress)
    const second = await host.session({ workspace })
    const replace = (from, to) => unasked(`sed 's/^${from}$/${to}/' src/app.js > tmp && mv tmp src/app.js`)
    const before = treeOf(workspace)
    await first.run([replace('line 2', 'first')])
    await second.run([replace('line 15', 'second'), unasked('rm notes.txt')])
    const [ofFirst] = await changesOf(host, first)
    expect((await changesOf(host, second, 2)).map(namesOf)).toEqual([['src/app.js'], ['notes.txt']])

    expect(await revert(first, ofFirst)).toMatchObject({ ok: true, how: 'merged' })
    expect(readFileSync(join(workspace, 'src/app.js'), 'utf8')).toBe(before['src/app.js'].replace('line 15', 'second'))
    expect(await host.api('/rewind', { session: second.id, turn: 1 })).toMatchObject({ ok: true })
    expect(treeOf(workspace)).toEqual(before)
  })

  test('a decorator that the user later repeated on a new view is not taken from that view', async () => {
    const [imports, view] = ['from auth import login_required\n\n', 'def profile(request):\n    pass\n']
    const { session, workspace } = await openWorkspace((folder) => commitFiles(folder, { 'views.py': imports + view }))
    await session.run([read('views.py'), write('views.py', `${imports}@login_required\n${view}`, SANDBOXED)])
    const [change] = await changesOf(host, session)
    const usersView = '@login_required\ndef orders(request):\n    pass\n\n'
    writeFiles(workspace, { 'views.py': `${imports}${usersView}@login_required\n${view}` })
    const edited = treeOf(workspace)

    expect(await revert(session, change)).toMatchObject({ ok: false, reason: 'conflict' })
    expect(treeOf(workspace)).toEqual(edited)
  })

  test('a rewind keeps earlier turns and the user’s edits, and one conflict changes no file', async () => {
    const { session, workspace } = await openWorkspace(workInProgress)
    await session.run([unasked('echo kept > first.txt')])
    const afterFirstTurn = treeOf(workspace)
    await session.run([unasked('echo second > README.md'), unasked('rm -r src/new')])
    await session.run([unasked('echo third >> README.md && echo made > made.txt')])
    await changesOf(host, session, 4)
    expect((await turnsOf(host, session)).map(({ turn }) => turn)).toEqual([1, 2, 3])

    writeFiles(workspace, { 'mine.txt': 'mine\n', 'made.txt': 'made, and now mine\n' })
    const edited = treeOf(workspace)
    const rewind = (more) => host.api('/rewind', { session: session.id, turn: 2, ...more })
    expect(await rewind({})).toMatchObject({ ok: false, reason: 'conflict' })
    expect(treeOf(workspace)).toEqual(edited)

    expect(await rewind({ except: ['made.txt'] })).toMatchObject({ ok: true })
    expect(treeOf(workspace)).toEqual({ ...afterFirstTurn, 'mine.txt': 'mine\n', 'made.txt': edited['made.txt'] })
    expect(await rewind({ redo: true })).toMatchObject({ ok: true })
    expect(treeOf(workspace)).toEqual(edited)
  })
})

test('/review undo shows the last change, and takes it back only with its code, once', async () => {
  const { session, workspace } = await openWorkspace(workInProgress)
  const before = treeOf(workspace)
  await session.run([unasked('rm notes.txt')])
  await changesOf(host, session)
  const after = treeOf(workspace)
  expect(after).not.toEqual(before)

  const { text } = await session.command('/review undo')
  expect(text).toMatch(/rm notes\.txt\n +Bring back: notes\.txt\nNothing has changed yet/)
  expect((await session.command('/review undo 0000')).text).toContain('Nothing was changed')
  expect(treeOf(workspace)).toEqual(after)

  const confirm = text.slice(text.lastIndexOf('/review undo'))
  expect((await session.command(confirm)).text).toMatch(/^Undone: .*rm notes\.txt/)
  expect(treeOf(workspace)).toEqual(before)
  expect((await session.command(confirm)).text).toBe('This session has no change to undo.')
  expect(treeOf(workspace)).toEqual(before)
})
