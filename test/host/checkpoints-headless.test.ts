import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { commitFiles, treeOf, writeFiles } from '../../dev/rig/files.ts'
import { ROOT } from '../../dev/rig/install.ts'
import { gitApply } from '../actors/checkpoints/summaries.ts'
import { createHost } from '../support/host.ts'
import { unasked } from './workspace.ts'

test.skipIf(process.platform === 'win32')('the command line undoes a headless run, with no host running', async () => {
  const host = await createHost({ profile: 'headless' })
  const cliIn = (cwd, ...args) =>
    spawnSync(process.execPath, [join(ROOT, 'src/cli/main.ts'), ...args, '--dsh-home', host.home], {
      cwd,
      encoding: 'utf8',
    })
  const cli = (...args) => cliIn(host.workspace, ...args)
  const files = () => treeOf(host.workspace)

  commitFiles(host.workspace, { 'app.js': 'committed\n' })
  writeFiles(host.workspace, { 'app.js': 'edited\n', 'drafts/一.md': 'one\r\n', 'drafts/\x1b[2J.md': 'two\n' })
  const before = files()
  host.model.script('Tidy up', [unasked('echo wrecked > app.js'), unasked('rm -rf drafts'), 'Tidied'])
  expect(await host.runHeadless('Tidy up')).toMatchObject({ code: 0 })
  const wrecked = files()

  const list = cli('changes').stdout
  expect(list).toMatch(/Turn 1: Tidy up\n.*echo wrecked > app\.js\n +modified +app\.js\n.*rm -rf drafts\n/)
  expect(list).toContain(String.raw`drafts/\u001b[2J.md`)
  const { session, turns } = JSON.parse(cli('changes', '--json').stdout)
  const firstId = turns[0].calls[0].id.slice(0, 8)
  expect(cli('changes', firstId).stdout).toContain('-edited\n+wrecked')
  expect(cli('changes', '--sessions').stdout).toContain(`${session}  ${host.workspace}`)

  expect(cli('changes', '--summary').stdout).toMatch(
    /3 files changed, \+1 -3\n\nmodified +app\.js.*\n@@ line 1 by .*echo wrecked.*\n-edited\n\+wrecked/,
  )
  gitApply(host.workspace, cli('changes', '--patch', '--turn', '1').stdout, '--reverse', '--check')
  expect(cli('changes', '--patch', '--summary').status).toBe(2)
  expect(cli('undo', '--turn', '1', '--only', 'drafts/').stdout.match(/^Undo .*/gm)).toEqual([
    expect.stringContaining('rm -rf'),
  ])

  // Without --yes, with a mistyped name, or from a folder in which no session worked, no file changes.
  expect(cli('undo')).toMatchObject({ status: 0, stdout: expect.stringMatching(/Bring back +drafts\/一\.md[^]*--yes/) })
  expect(cli('undo', '--yes', '--except', 'drafts/二.md')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('二.md is not among'),
  })
  expect(cliIn(host.home, 'undo', '--yes')).toMatchObject({ status: 2, stderr: expect.stringContaining(session) })
  expect(files()).toEqual(wrecked)

  // The last call of a run is saved although the host exits right after it.
  expect(cli('undo', '--yes').status).toBe(0)
  expect(files()).toEqual({ ...before, 'app.js': 'wrecked\n' })
  expect(JSON.parse(cli('undo', '--redo', '--yes', '--json').stdout)).toMatchObject({ ok: true })
  expect(files()).toEqual(wrecked)

  writeFiles(host.workspace, { 'app.js': 'mine\n' })
  expect(cli('undo', '--turn', '1', '--yes')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Conflict +app\.js/),
  })
  expect(files()).toEqual({ ...wrecked, 'app.js': 'mine\n' })
  expect(cli('undo', '--turn', '1', '--except', 'app.js').status).toBe(0)
  expect(cli('undo', '--turn', '1', '--yes', '--partial')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Stays: app.js, line 1: You or another program'),
  })
  expect(files()).toEqual({ ...before, 'app.js': 'mine\n' })
})
