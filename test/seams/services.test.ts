import { Context } from '@deepseek-ai/cordis'
import { describe, expect, test, vi } from 'vitest'
import { messageAgent } from '../../src/plugin/checkpoints/notices.ts'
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

describe('handing a conflict to the agent', () => {
  const session = { header: { version: 4 } }

  function handOver(services) {
    const ctx = new Context()
    for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
    return messageAgent(ctx, {}, 'stored', 'Undo it')
  }

  test('says why an agent that was disposed cannot be asked', async () => {
    const followup = vi.fn().mockImplementation(() => {
      throw new Error('AGENT_INPUT_CLOSED')
    })

    const reply = await handOver({ agents: new Map([['stored', { session, followup }]]) })
    expect(reply).toEqual({ ok: false, reason: 'no-agent', message: 'AGENT_INPUT_CLOSED' })
  })
})
