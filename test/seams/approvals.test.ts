import { EventEmitter, on } from 'node:events'
import { describe, expect, test } from 'vitest'
import { startDouble } from './double.ts'
import { STORED_PERMISSIONS } from './double-sessions.ts'

test('a fork that does not name its parent still gets its Nos', async () => {
  const { ask, session, createAgent, ctx } = await startDouble()
  await ask('make', { source: { kind: 'schedule' }, person: () => 'rejected' })
  session.append('user/message', { id: 'last', source: { kind: 'user' }, content: [] })
  const seed = session.snapshotEvents().map(({ type, data }) => [type, data])
  const by = createAgent({ isSeeded: true }, seed, { inheritedEventCount: seed.length })
  await ctx.waterfall('agent/pre-step', { agent: by, step: 1 }, async () => ({ kind: 'enter', messages: [] }))

  expect(await ask('make', { by })).toMatchObject({ sessionId: by.id, aiSource: 'rejected-before' })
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
