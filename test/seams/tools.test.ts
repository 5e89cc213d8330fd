import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { delegateVerdict } from '../../dev/rig/reply.ts'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { scratchFolder } from '../support/child.ts'
import { startDouble } from './double.ts'
import { denyAsAutoReview } from './double-tools.ts'

const refuse = { person: () => 'rejected' }
const widened = (mode) => ({ sandbox_permissions: mode, justification: 'It is needed.' })

test('asking for a sandbox that is no wider skips neither the guard, nor an ask rule, nor self-protection', async () => {
  const { call, home } = await startDouble({ config: { guard: 'all', askRules: { commands: ['gh pr merge'] } } })
  const settings = join(home, 'storages/review-hub/v1/settings.json')

  for (const command of ['git push --force', 'gh pr merge 1', `echo {} > ${settings}`]) {
    const result = await call('bash', { command, ...widened('workspace-write') }, refuse)
    expect(result, command).toMatchObject({ ran: false, asked: [expect.stringContaining('guard')] })
  }
  expect(await call('bash', { command: 'ls', ...widened('workspace-write') })).toMatchObject({ ran: true, asked: [] })
})

test('a sandbox that is wider asks once, and not for the guard as well', async () => {
  const { call } = await startDouble({ config: { guard: 'all' } })
  const { asked } = await call('bash', { command: 'git push --force', ...widened('danger-full-access') })

  expect(asked).toEqual([expect.stringMatching(/^escalate sandbox/)])
})

test('under "Approve for me" the model may list plugins, but only the person may change them', async () => {
  const { ctx, session, call, adapter } = await startDouble()
  ctx.permissionPresets.set(session, DELEGATE_PRESET)
  adapter.reply = () => [
    { type: 'text-delta', index: 0, text: delegateVerdict('allow').text },
    { type: 'finish', reason: { kind: 'stop' } },
  ]

  expect(await call('plugin_manager', { action: 'list_bundles' }, refuse)).toMatchObject({ ran: true, asked: [] })
  for (const action of ['install_bundle', 'set_bundle', 'set_plugin', 'remove_bundle', 'set_version_exemption']) {
    const result = await call('plugin_manager', { action, target: 'dsh-review-hub' }, refuse)
    expect(result, action).toMatchObject({ ran: false, rows: [{ decidedBy: 'human', riskRule: 'self' }] })
  }
})

test('what Auto review denied goes to the person each time, even for a tool that only reads', async () => {
  const { ctx, call, adapter } = await startDouble({ config: { threshold: 1 } })
  denyAsAutoReview(ctx)
  const calls = { read: { file_path: 'notes.md' }, grep: { pattern: 'salary' }, glob: { pattern: '*.csv' } }

  for (const [tool, args] of [...Object.entries(calls), ...Object.entries(calls)]) {
    expect(await call(tool, args), tool).toMatchObject({ rows: [{ decidedBy: 'human' }] })
  }
  expect(adapter.calls).toEqual([])
})

describe('apply_patch', () => {
  const patchOf = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n')
  const update = (path, from, to) => patchOf(`*** Update File: ${path}`, '@@', `-${from}`, `+${to}`)

  test('has its paths classified, and not its text', async () => {
    const { call, home } = await startDouble()
    const settings = join(home, 'storages/review-hub/v1/settings.json')

    const ours = await call('apply_patch', { input: patchOf(`*** Add File: ${settings}`, '+{}') }, refuse)
    expect(ours).toMatchObject({ ran: false, rows: [{ riskRule: 'self' }] })
    const input = patchOf('*** Add File: notes.md', '+Never run rm -rf /')
    const prose = await call('apply_patch', { input, ...widened('danger-full-access') })
    expect(prose.rows.map(({ riskRule, filePath }) => [riskRule, filePath])).toEqual([
      [undefined, expect.stringContaining('notes.md')],
    ])
  })

  test('shows a diff while it waits, and passes once its file is learned', async () => {
    const { call, api } = await startDouble({ config: { aiEnabled: false, filePass: 'all', threshold: 1 } })
    const path = join(await scratchFolder(), 'app.conf')
    writeFileSync(path, 'port = 1\n')
    let waiting
    const person = async () => {
      waiting = (await api('/pending')).pending[0]
      return 'allowed-once'
    }

    await call(
      'apply_patch',
      { input: update(path, 'port = 1', 'port = 2'), ...widened('danger-full-access') },
      { person },
    )
    expect(JSON.stringify(waiting.diffs)).toMatch(/port = 1.*port = 2/)
    const input = update(path, 'port = 2', 'port = 3')
    const second = await call('apply_patch', { input, ...widened('danger-full-access') }, refuse)
    expect(second).toMatchObject({ ran: true, asked: [] })
  })

  test('is undone whole, though it never asked', async () => {
    const { call, api, cwd, session } = await startDouble()
    const names = ['edited', 'deleted', 'old-name', 'new-name', 'added']
    const read = () => names.map((name) => existsSync(join(cwd, name)) && readFileSync(join(cwd, name), 'utf8'))
    for (const name of names.slice(0, 3)) writeFileSync(join(cwd, name), `${name}\n`)
    const before = read()
    const input = patchOf(
      ...['*** Update File: edited', '@@', '-edited', '+changed'],
      '*** Delete File: deleted',
      ...['*** Update File: old-name', '*** Move to: new-name', '@@', '-old-name', '+moved'],
      ...['*** Add File: added', '+new'],
    )

    const { callId, asked } = await call('apply_patch', { input })
    expect([asked, read()]).toEqual([[], ['changed\n', false, false, 'moved\n', 'new\n']])
    expect(await api('/revert', { session: session.id, callId })).toMatchObject({ ok: true })
    expect(read()).toEqual(before)
  })
})
