import { Context } from '@deepseek-ai/cordis'
import { describe, expect, test, vi } from 'vitest'
import { askAgent } from '../../src/plugin/changes/notices.ts'
import { startDouble } from './double.ts'

test.for([
  ['llm', 'llm'],
  ['sandboxPolicy', 'sandbox-policy'],
  ['permissionPresets', 'preset'],
  ['commands', 'commands'],
])('without %s the memory still works, and the status says what is off', async ([name, problem]) => {
  const { ask, problems } = await startDouble({ services: { [name]: undefined }, config: { threshold: 1 } })
  const strict = { source: { kind: 'plugin:schedule' } }
  await ask('make', strict)

  expect(await ask('make', strict)).toMatchObject({ decidedBy: 'memory' })
  expect(await problems()).toContain(problem)
})

describe('the settings service', () => {
  test('gets a namespace where it takes one', async () => {
    const register = vi.fn()
    await startDouble({ services: { settings: { register } } })
    await expect.poll(() => register.mock.calls[0]?.[0], { timeout: 20_000 }).toBe('review-hub')
  })

  test('is not missed where it has no register', async () => {
    const { ask } = await startDouble({ services: { settings: {} } })
    expect(await ask('make')).toMatchObject({ decidedBy: 'ai' })
  })
})

describe('handing a conflict to the agent', () => {
  const session = { header: { version: 4 } }

  const hub = { changes: { handOver: () => ({ ok: true, text: 'Undo it' }) } }

  function handOver(services) {
    const ctx = new Context()
    for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
    return askAgent(ctx, hub, { session: 'stored', id: 'row' })
  }

  test('wakes a stored session through the controller of a later host', async () => {
    const followup = vi.fn()
    const sessionController = { resolveAgent: async () => ({ agent: { session, followup } }) }

    expect(await handOver({ agents: new Map(), sessionController })).toEqual({ ok: true })
    expect(followup.mock.calls).toMatchObject([[{ content: [{ text: 'Undo it' }] }]])
  })

  test('says why an agent that was disposed cannot be asked', async () => {
    const followup = vi.fn().mockImplementation(() => {
      throw new Error('AGENT_INPUT_CLOSED')
    })

    const reply = await handOver({ agents: new Map([['stored', { session, followup }]]) })
    expect(reply).toEqual({ ok: false, reason: 'no-agent', message: 'AGENT_INPUT_CLOSED' })
  })
})
