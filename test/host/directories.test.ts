import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { commitFiles, git, writeFiles } from '../../dev/rig/files.ts'
import { SANDBOXED, sharedHost, shell, subagent } from '../support/host.ts'
import { changesOf, GATE, openGate, openRepository, turnsOf, unasked } from './workspace.ts'

const host = await sharedHost({
  bundles: ['@deepseek-ai/dsh-experimental-tool-worktree'],
  // The wheel's executable cannot stand in for Node.
  rows: [{ id: 'worktree', config: { nodeCommand: process.execPath } }],
})

/** Like a formatter, it changes a file that the command does not name. */
const FORMAT = `for f in $(ls); do [ -f "$f" ] && echo formatted >> "$f"; done; true`
const moveTo = (cd) => ({ name: 'working_directory', args: { cd } })
const FULL_ACCESS = { preset: 'danger-full-access' }
const readmeIn = (folder) => readFileSync(join(folder, 'README.md'), 'utf8')

let folders = 0
function otherProject(fill = commitFiles) {
  const folder = join(host.root, `other-${++folders}`)
  mkdirSync(folder)
  fill(folder, { 'README.md': '# App\n' })
  return folder
}

/** An ignored worktree inside the workspace, as the host makes them. */
function addWorktree(workspace) {
  writeFiles(workspace, { '.agents/worktrees/.gitignore': '*\n' })
  git(workspace, 'worktree', 'add', '.agents/worktrees/fix')
  return join(workspace, '.agents/worktrees/fix')
}

async function expectUndoIn(session, folder) {
  const [change] = await changesOf(host, session)
  expect(change).toMatchObject({ workspace: folder, files: [{ name: 'README.md' }] })
  expect(readmeIn(folder)).toBe('# App\nformatted\n')
  expect(await host.api('/revert', { session: session.id, id: change.id })).toMatchObject({ ok: true })
  expect(readmeIn(folder)).toBe('# App\n')
}

describe.skipIf(process.platform === 'win32')("a formatter's changes are saved in the project that it runs in", () => {
  test.for([
    ['another repository', commitFiles],
    ['a plain folder', writeFiles],
  ])('after working_directory to %s', async ([, fill]) => {
    const { session } = await openRepository(host, {}, FULL_ACCESS)
    const other = otherProject(fill)
    await session.run([moveTo(other), unasked(FORMAT)])
    await expectUndoIn(session, other)
  })

  test('after create_worktree', async () => {
    // The tool runs Node inside the sandbox, which hides /tmp.
    const { session, workspace } = await openRepository(
      host,
      {},
      process.execPath.startsWith('/tmp/') ? FULL_ACCESS : {},
    )
    await session.run([{ name: 'create_worktree', args: { name: 'fix' } }, unasked(FORMAT)])
    await expectUndoIn(session, join(workspace, '.agents/worktrees/fix'))
  })

  test('in a subagent with another cwd', async () => {
    const { session, workspace } = await openRepository(host)
    const cwd = addWorktree(workspace)
    await session.run([subagent(host, [unasked(FORMAT), 'Done'], { cwd })])
    await expectUndoIn(session, cwd)
  })

  test('with a workdir, in a call that asks', async () => {
    const { session } = await openRepository(host)
    const workdir = otherProject()
    await session.run([shell(FORMAT, { workdir })], 'allowed-once')
    expect(await changesOf(host, session)).toMatchObject([{ id: (await session.rows())[0].id }])
    await expectUndoIn(session, workdir)
  })

  test('in a shell that stays open, and so does not follow the session', async () => {
    const { session, workspace } = await openRepository(host, {}, { agentPreset: 'minimal' })
    const worktree = addWorktree(workspace)
    await session.run([moveTo(worktree), unasked('pwd'), moveTo(workspace), unasked(FORMAT)])
    await expectUndoIn(session, worktree)
  })

  test.for([
    ['has entered it', (worktree) => [unasked(`cd ${worktree}`), unasked('cd missing')]],
    ['was started again there', (worktree) => [unasked('pwd'), moveTo(worktree), unasked('exit')]],
  ])('in a shell that stays open and %s', async ([, stepsTo]) => {
    const { session, workspace } = await openRepository(host, {}, { agentPreset: 'minimal' })
    const worktree = addWorktree(workspace)
    await session.run([...stepsTo(worktree), unasked(FORMAT)])
    await expectUndoIn(session, worktree)
  })

  test('and in the workspace too, each file once', async () => {
    const { session, workspace } = await openRepository(host, { 'notes.txt': 'mine\n' })
    const workdir = addWorktree(workspace)
    await session.run([shell(`${FORMAT}; rm ../../../notes.txt; cd ../../..; ${FORMAT}`, { ...SANDBOXED, workdir })])

    const paths = (await changesOf(host, session, 2)).flatMap(({ files }) => files.map(({ path }) => path))
    expect(paths.sort()).toEqual([
      join(workdir, 'README.md'),
      join(workspace, 'README.md'),
      join(workspace, 'notes.txt'),
    ])
    expect(await host.api('/rewind', { session: session.id, turn: 1 })).toMatchObject({ ok: true })
    expect([readmeIn(workdir), readmeIn(workspace)]).toEqual(['# App\n', '# App\n'])
  })

  test('or else the status says why not', async () => {
    const { session } = await openRepository(host, {}, FULL_ACCESS)
    await session.run([moveTo(join(host.root, 'user')), unasked(FORMAT)])

    expect((await host.api(`/health?session=${session.id}`)).problems).toMatchObject([
      { id: 'checkpoints-home-folder' },
    ])
  })
})

describe.skipIf(process.platform === 'win32')("what changes during a call is not taken for the call's", () => {
  async function expectNoChange(session, workspace, calls, meanwhile) {
    const wait = GATE.replace('.git', join(workspace, '.git'))
    await session.prompt(calls(`touch ${join(workspace, '.git/running')}; ${wait}`))
    await expect.poll(() => existsSync(join(workspace, '.git/running'))).toBe(true)
    meanwhile()
    openGate(workspace)
    await session.turnEnd()
    const turns = await turnsOf(host, session)
    expect(turns.flatMap((turn) => turn.calls).flatMap((call) => call.files)).toEqual([])
  }

  test('in a project that its sandbox cannot write to', async () => {
    const { session, workspace } = await openRepository(host)
    const workdir = otherProject()
    const edit = () => writeFiles(workdir, { 'README.md': 'mine\n' })
    await expectNoChange(session, workspace, (command) => [shell(command, { ...SANDBOXED, workdir })], edit)
  })

  test("in DSH's own home", async () => {
    const { session, workspace } = await openRepository(host, {}, FULL_ACCESS)
    const folder = join(host.home, 'sessions')
    const log = () => writeFiles(folder, { 'host.log': 'written by the host\n' })
    await expectNoChange(session, workspace, (command) => [moveTo(folder), unasked(command)], log)
  })
})

test('what was learned stays behind when the working directory moves', async () => {
  const { session } = await openRepository(host, { 'docs/plan.md': '' })
  await host.api(`/config?session=${session.id}`, { threshold: 1 })
  await session.run([shell('echo hello'), shell('echo hello'), moveTo('docs'), shell('echo hello')], 'allowed-once')

  expect(await session.rows()).toMatchObject([
    { decidedBy: 'human' },
    { decidedBy: 'memory' },
    { decidedBy: 'human', cwd: expect.stringMatching(/docs$/) },
  ])
})
