import { EventEmitter, on } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { SHAPES, startDouble } from './double.ts'

describe.for(Object.keys(SHAPES))('on a host of the %s shape', (name) => {
  const shape = SHAPES[name]

  test('calls, the preset and the requester are found', async () => {
    const { ask, adapter, cwd } = await startDouble({ shape })

    expect(await ask('make')).toMatchObject({ decidedBy: 'ai', preset: 'workspace-write', cwd })
    expect(await ask('make nested', { nested: true })).toMatchObject({ decidedBy: 'ai', argsText: 'make nested' })
    expect(await ask('rm -rf dist')).toMatchObject({ decidedBy: 'human', riskRule: 'delete' })
    expect(await ask('make', { source: shape.source('schedule') })).toMatchObject({
      agentKind: 'scheduled',
      aiSource: 'requester',
    })
    // A later host takes `kind: 'plugin'` for a broken message.
    expect(adapter.calls[0].messages[0].source).toEqual({ kind: 'plugin:dsh-review-hub' })
  })
})

test('what was learned stays behind when the working directory moves', async () => {
  let moved
  const services = { workingDirectory: { get: () => moved } }
  const { ask, cwd } = await startDouble({ services, config: { threshold: 1, aiEnabled: false } })
  await ask('make')
  expect(await ask('make')).toMatchObject({ decidedBy: 'memory' })

  mkdirSync((moved = join(cwd, 'other')))
  expect(await ask('make')).toMatchObject({ decidedBy: 'human', cwd: moved })
})

test('a session whose log cannot be read sends every call to the person', async () => {
  const { ask } = await startDouble({ shape: { ...SHAPES.later, session: () => ({}), presets: undefined } })

  expect(await ask('make')).toMatchObject({ decidedBy: 'human', ruleId: 'opaque.no-arguments' })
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
