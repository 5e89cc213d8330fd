import { EventEmitter, on } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { startDouble } from './double.ts'
import { STORED_PERMISSIONS } from './double-sessions.ts'

test('calls, the preset and the requester are found', async () => {
  const { ask, adapter, cwd } = await startDouble()

  expect(await ask('make')).toMatchObject({ decidedBy: 'ai', preset: 'workspace-write', cwd })
  expect(await ask('make nested', { nested: true })).toMatchObject({ decidedBy: 'ai', argsText: 'make nested' })
  expect(await ask('rm -rf dist')).toMatchObject({ decidedBy: 'human', riskRule: 'delete' })
  for (const source of [{ kind: 'schedule' }, { kind: 'plugin:schedule' }, { kind: 'plugin', plugin: 'schedule' }]) {
    expect(await ask(`make ${source.kind}`, { source })).toMatchObject({
      agentKind: 'scheduled',
      aiSource: 'requester',
    })
  }
  // A later host takes `kind: 'plugin'` for a broken message.
  expect(adapter.calls[0].messages[0].source).toEqual({ kind: 'plugin:dsh-review-hub' })
})

test('what was learned stays behind when the working directory moves', async () => {
  const { ask, cwd, session } = await startDouble({ config: { threshold: 1, aiEnabled: false } })
  await ask('make')
  expect(await ask('make')).toMatchObject({ decidedBy: 'memory' })

  const moved = join(cwd, 'other')
  mkdirSync(moved)
  session.append('working-directory/change', { cwd: moved })
  expect(await ask('make')).toMatchObject({ decidedBy: 'human', cwd: moved })
})

test('a resumed session whose log cannot be read sends every call to the person', async () => {
  const { ask, createAgent } = await startDouble()
  const by = createAgent({}, STORED_PERMISSIONS, { snapshotEvents: undefined })

  expect(await ask('make', { by })).toMatchObject({ decidedBy: 'human', ruleId: 'opaque.no-arguments' })
})

test.for([
  ['permissionPresets', { current: () => JSON.parse('changed') }],
  ['sandboxPolicy', {}],
  ['workingDirectory', {}],
])('a %s service of an unknown shape sends the call to the person, with the cause', async ([name, service]) => {
  const { ask } = await startDouble({ services: { [name]: service } })

  expect(await ask('make')).toMatchObject({
    decidedBy: 'human',
    fault: expect.stringContaining('the host did not give'),
  })
})

describe('who answered', () => {
  /** The private table of listeners, as a host that has changed it would show it to a reader. */
  function reshapeListeners(ctx) {
    ctx.events._hooks['approval/request'].map = () => {
      throw new TypeError('changed')
    }
  }

  test('is told by the web channel when the listeners cannot be read', async () => {
    const channel = new EventEmitter()
    async function* mux(_request, signal) {
      for await (const [payload] of on(channel, 'frame', { signal })) yield { payload }
    }
    const { ask, ctx, problems } = await startDouble({ services: { apiProxy: { events: { mux } } } })
    reshapeListeners(ctx)
    const person = (approvalId) => {
      channel.emit('frame', { type: 'approval/resolved', approvalId, outcome: 'rejected' })
      return 'rejected'
    }

    expect(await ask('rm -rf dist', { person })).toMatchObject({ outcome: 'rejected', decidedBy: 'human' })
    expect(await problems()).not.toContain('attribution')
  })

  test('is unknown without either, so nothing is learned, the AI still works, and the status says so', async () => {
    const { ask, ctx, problems } = await startDouble({ config: { threshold: 1 } })
    reshapeListeners(ctx)
    const strict = { source: { kind: 'plugin:schedule' } }
    await ask('make', strict)

    expect(await ask('make', strict)).toMatchObject({ decidedBy: 'external', memoryCount: 0 })
    expect(await ask('make')).toMatchObject({ decidedBy: 'ai' })
    expect(await problems()).toContain('attribution')
  })
})
