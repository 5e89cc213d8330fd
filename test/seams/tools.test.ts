import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../support/child.ts'
import { startDouble } from './double.ts'

const refuse = { person: () => 'rejected' }
const widened = (mode) => ({ sandbox_permissions: mode, justification: 'It is needed.' })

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
    const path = join(scratchFolder(), 'app.conf')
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
