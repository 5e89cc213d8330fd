import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createHost, read, SANDBOXED, shell, verdict } from '../support/host.ts'
import { dshPlugin } from '../support/install.ts'

async function runHeadless(host, steps) {
  host.model.script('Do the work', [...steps, 'All done'])
  const { code, output } = await host.runHeadless('Do the work')
  const { stderr } = host.process
  expect({ code, stdout: output.replace(stderr, '') }).toEqual({ code: 0, stdout: 'All done\n' })
  return stderr
}

test('at exit it says what was passed, refused and changed, and the command that it names undoes the run', async () => {
  const notifyCommand = [process.execPath, '-e', 'fs.writeFileSync("notified", "")']
  const host = await createHost({ profile: 'headless', config: { notifyCommand, notifyAfterMs: 0 } })
  const notes = join(host.workspace, 'notes.txt')
  writeFileSync(notes, 'mine\n')
  writeFileSync(
    join(host.workspace, '.review-hub.yml'),
    'deny:\n  - command: mkdir forbidden\n    reason: CI makes it\n',
  )
  host.model.reviewer = verdict('allow')

  const summary = await runHeadless(host, [
    shell('echo made > made.txt'),
    shell('PASSWORD=Wq7plumFig9 git stash drop # \u001b[2J'),
    shell('mkdir forbidden', SANDBOXED),
    shell('rm notes.txt', SANDBOXED),
  ])
  expect(summary).toMatch(/Passed: 1\n +bash: echo made > made.txt +\(by the AI\)/)
  expect(summary).toMatch(/Refused: 2\n.*git stash drop.*\n.*hard risk.*\n.*mkdir forbidden\n.*CI makes it/)
  expect(summary).toMatch(/Calls that changed files: 2\n.*\n +created made.txt\n.*rm notes.txt\n +deleted notes.txt/)
  expect(summary).not.toContain('Wq7plumFig9')
  expect(summary).not.toContain('\u001b')
  expect(existsSync(join(host.home, 'notified'))).toBe(false)

  const [list, undo] = [...summary.matchAll(/dsh plugin (.*)/g)].map(([, args]) => args.split(' '))
  expect((await dshPlugin(host, ...list)).stdout).toContain('notes.txt')
  await dshPlugin(host, ...undo, '--yes')
  expect(readFileSync(notes, 'utf8')).toBe('mine\n')
  expect(existsSync(join(host.workspace, 'made.txt'))).toBe(false)
})

test('a run that only reads prints nothing, unless its patch has a slip', async () => {
  const host = await createHost({ profile: 'headless' })
  writeFileSync(join(host.workspace, 'notes.txt'), 'mine\n')
  expect(await runHeadless(host, [read('notes.txt'), shell('ls', SANDBOXED)])).toBe('')

  await host.writePatch('- id: dsh-review-hub\n  config:\n    guard: all\n')
  expect(await runHeadless(host, [])).toMatch(/^dsh-review-hub: A patch row is ignored.*\n.*id: review-hub.*\n$/)
})
