import { Context } from '@deepseek-ai/cordis'
import { expect, test } from 'vitest'
import { presetOf, workspaceOf } from '../../src/plugin/seams/session.ts'
import { firstAndLatestUserMessages, followSessionLogs, turnOf } from '../../src/plugin/session-log.ts'
import { startDouble } from './double.ts'
import { sessionServices, STORED_PERMISSIONS } from './double-sessions.ts'

const message = (text, kind = 'user') => ['user/message', { source: { kind }, content: [{ type: 'text', text }] }]

function resume(events) {
  const ctx = new Context()
  const { services, createAgent } = sessionServices(ctx)
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  followSessionLogs(ctx)
  return { ctx, session: createAgent({ cwd: '/project' }, [...STORED_PERMISSIONS, ...events]).session }
}

test("however many calls it makes, a resumed session's log is read once, and a new one's never", async () => {
  const { call, session, createAgent } = await startDouble({ config: { contextTurns: 2 } })
  const by = createAgent({}, STORED_PERMISSIONS)
  const escalation = { command: 'make', sandbox_permissions: 'danger-full-access', justification: 'It is needed.' }
  for (const options of [{}, { by }, {}, { by }]) {
    await call('bash', { command: 'ls' }, options)
    expect(await call('bash', escalation, options)).toMatchObject({ rows: [{ outcome: 'allowed-once' }] })
  }

  expect([session.reads, by.session.reads]).toEqual([0, 1])
})

test("the user's first and latest messages come from the stored log and the live one, and nobody else's do", () => {
  const { session } = resume([message('first'), message('context', 'plugin:time'), message('second')])
  expect(firstAndLatestUserMessages(session, 4)).toEqual(['first', 'second'])

  for (let n = 3; n <= 30; n++) session.append(...message(`number ${n}`))
  expect(firstAndLatestUserMessages(session, 2)).toEqual(['first', 'number 29', 'number 30'])
  expect(firstAndLatestUserMessages(session, 0)).toEqual(['first'])
  expect(firstAndLatestUserMessages(session, 10)).toHaveLength(11)
})

test('a turn belongs to whoever began it, and a retry to whoever began the turn that failed', () => {
  const { session } = resume([['turn/start', { turn: 1 }], message('', 'plugin:time'), message('Tidy up', 'schedule')])
  session.append(...message('Steering'))
  expect(turnOf(session)).toEqual({ number: 1, requester: 'scheduled' })

  session.append('turn/start', { turn: 2 })
  session.append('agent/retry', {})
  expect(turnOf(session)).toEqual({ number: 2, requester: 'scheduled' })

  session.append('turn/start', { turn: 3 })
  session.append('step/end', {})
  session.append(...message('Too late to have begun it'))
  expect(turnOf(session)).toEqual({ number: 3, requester: 'unknown' })
})

test("rc.8's permission services are handed only the events that they look for", () => {
  const ctx = new Context()
  ctx.provide('permissionPresets', { current: (events) => events.map(({ data }) => data.preset).join() })
  const types = ['permission/preset', 'assistant/chunk', 'permission/preset']
  const events = types.map((type, seq) => ({ type, seq, data: { preset: `preset ${seq}` } }))

  expect(presetOf(ctx, { header: {}, events, seq: events.length })).toBe('preset 2')
})

test('the workspace moves with the session into a worktree', () => {
  const { ctx, session } = resume([])
  session.append('working-directory/change', { cwd: '/worktrees/fix' })

  expect(workspaceOf(ctx, session)).toBe('/worktrees/fix')
})
