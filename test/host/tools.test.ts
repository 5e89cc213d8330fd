import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { toolKindOf } from '../../src/domain/operation.ts'
import { delegateVerdict, read, sharedHost, shell, startHost, subagent, verdict } from '../support/host.ts'
import { openRepository, unasked } from './workspace.ts'

const plugins = [{ file: join(import.meta.dirname, '../support/plugins/tool-lister.mjs') }]
const host = await sharedHost({ plugins })

const printed = ({ output }, label) => [
  ...new Set([...output.matchAll(new RegExp(`^${label}: (.+)`, 'gm'))].flatMap(([, names]) => names.split(' '))),
]
const manage = (action, more) => ({ name: 'plugin_manager', args: { action, ...more } })

async function expectAllToolsKnown(anyHost, agentPresets, examples) {
  for (const agentPreset of agentPresets) await (await anyHost.session({ agentPreset })).run(['Hello'])
  const listings = () => anyHost.output.match(/^tools: /gm).length
  const before = listings()
  await (await anyHost.session()).run([subagent(anyHost, ['Done']), 'Started'])
  await expect.poll(listings).toBeGreaterThan(before + 2)

  const tools = printed(anyHost, 'tools')
  expect(tools).toEqual(expect.arrayContaining(examples))
  expect(tools.filter((name) => toolKindOf(name) === 'other')).toEqual([])
}

describe('every tool has an entry', () => {
  const PRESETS = ['standard', 'ptc', 'minimal', 'cordis']

  test('in the four presets', () => expectAllToolsKnown(host, PRESETS, ['run_code', 'plugin_manager', 'subagent']))

  test('with all the bundles that the host ships', async () => {
    await (await host.session()).run(['Hello'])
    const own = await startHost({ plugins, bundles: printed(host, 'bundles') })
    await expectAllToolsKnown(own, PRESETS, ['create_worktree', 'terminal_send', 'team_task_create', 'plugin_market'])
  })

  test('on rc.8, where code for the host itself asks', async () => {
    const rc8 = await startHost({ plugins, rc8: true })
    await expectAllToolsKnown(rc8, ['standard', 'code', 'minimal', 'cordis'], ['cordis_define', 'cordis_run'])

    const session = await rc8.session({ agentPreset: 'cordis' })
    const calls = [
      { name: 'cordis_define', args: { name: 'Helper', code: { host: 'return { apply() {} }' } } },
      { name: 'cordis_run', args: { pluginId: 'help-1', packageId: 'pkg-1', mode: 'run' } },
    ]
    await session.run([{ name: 'cordis_inspect_list', args: {} }, ...calls], 'rejected')
    expect(await session.rows()).toMatchObject(calls.map(({ name }) => ({ toolName: name, riskRule: 'self' })))
  })
})

test("a to-do that mentions DSH's home asks nothing, and a fetch of the plugin's own routes does", async () => {
  const session = await host.session()
  const todos = [{ content: `rm -rf ${host.home}/profiles`, status: 'pending' }]
  await session.run([{ name: 'todo_write', args: { todos } }])

  const fetchOwnRoute = { name: 'web_fetch', args: { url: `${host.login.origin}/api/review-hub/config` } }
  expect(await session.run([fetchOwnRoute], 'rejected')).toHaveLength(1)
})

describe('plugin_manager', () => {
  const switchOff = manage('set_bundle', { target: 'dsh-review-hub', enabled: false })

  test('lists without the person, and asks once about a change', async () => {
    host.model.reviewer = verdict('allow')
    const session = await host.session({ agentPreset: 'cordis' })
    await session.run([manage('list_bundles'), manage('list_plugins')])
    await session.run([manage('set_bundle', { target: 'no-such-bundle', enabled: true })], 'allowed-once')

    expect(await session.rows()).toMatchObject([
      { decidedBy: 'ai' },
      { decidedBy: 'ai' },
      { decidedBy: 'human', riskRule: 'self' },
    ])
  })

  test('under "Approve for me" may be let list by the model, but change only by the person', async () => {
    host.model.reviewer = delegateVerdict('allow')
    const session = await host.session({ agentPreset: 'cordis', preset: DELEGATE_PRESET })
    const actions = ['install_bundle', 'set_plugin', 'remove_bundle', 'set_version_exemption']
    const changes = [switchOff, ...actions.map((action) => manage(action, { target: 'dsh-review-hub' }))]
    await session.run([manage('list_bundles'), ...changes], 'rejected')

    expect(await session.rows()).toMatchObject([
      { decidedBy: 'ai' },
      ...changes.map(() => ({ decidedBy: 'human', riskRule: 'self' })),
    ])
  })
})

describe('a sandbox', () => {
  test('that is wider asks once for a risky run_code, and the guard asks if none is named', async () => {
    const { session } = await openRepository(host, { '.env': 'A=1\n' }, { agentPreset: 'ptc' })
    const args = { description: 'Clean up', code: "(await import('node:fs')).rmSync('.env', { force: true })" }
    const widened = { ...args, sandbox_permissions: 'danger-full-access', justification: 'It is needed.' }

    const guarded = await session.run([{ name: 'run_code', args }], 'rejected')
    const escalated = await session.run([{ name: 'run_code', args: widened }], 'allowed-once')
    expect([...guarded, ...escalated].map(({ reason }) => reason.split(' ', 2).join(' '))).toEqual([
      'Workspace guard:',
      'escalate sandbox',
    ])
  })

  test('that is no wider skips neither the guard, nor an ask rule, nor self-protection', async () => {
    const { session } = await openRepository(host)
    await host.api(`/config?session=${session.id}`, { askRules: { commands: ['echo careful'] } })
    const sameMode = (command) => shell(command, { sandbox_permissions: 'workspace-write' })
    const commands = ['git push --force', 'echo careful', `echo {} > ${join(host.storage, 'settings.json')}`, 'ls']

    const asked = await session.run(commands.map(sameMode), 'rejected')
    expect(asked).toMatchObject(Array(3).fill({ reason: expect.stringContaining('guard') }))
  })
})

test('what Auto review denied goes to the person each time and with its reason, whenever that bundle was loaded', async () => {
  const own = await startHost({ config: { threshold: 1 } })
  const manager = await own.session({ agentPreset: 'cordis' })
  const enable = manage('set_bundle', { target: '@deepseek-ai/dsh-experimental-auto-review', enabled: true })
  await manager.run([enable], 'allowed-once')
  const { session } = await openRepository(own, {}, { preset: 'auto' })
  own.model.otherReply = { text: JSON.stringify({ risk: 'high', decision: 'deny', reason: 'Nobody asked for it' }) }

  const asked = await session.run([read('README.md'), read('README.md'), unasked('git push --force')], 'allowed-once')
  expect(asked).toMatchObject(Array(3).fill({ reason: expect.stringContaining('Nobody asked for it') }))
  expect((await session.rows()).at(-1)).toMatchObject({ decidedBy: 'human', riskRule: 'batch' })
  expect(own.model.reviews).toEqual([])
})
