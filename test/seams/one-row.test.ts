import { expect, test } from 'vitest'
import { REASONS } from '../../src/domain/reasons.ts'
import { DECISION_TABLE, GUARDING_ROWS } from '../../src/machines/decision-table.ts'

// This adds the row that docs/architecture.md shows, and nothing else. The chart is made from the table when it is loaded.

const applies = ({ request, classification }) =>
  request.asker === 'nobody' && classification?.commands.some(({ outward }) => outward)
const row = { why: 'isOutward', verdict: 'review', guardOnly: true, applies }
for (const rows of [GUARDING_ROWS, DECISION_TABLE])
  rows.splice(
    rows.findIndex(({ why }) => why === 'passesGuard'),
    0,
    row,
  )
REASONS.isOutward = { sentence: { en: 'Others will see it.', zh: '别人会看到。' } }
const { startDouble } = await import('./double.ts')

const PUSH = { command: 'git push origin main' }
const refuse = { person: () => 'rejected' }
const says = (decision) => () => [
  { type: 'text-delta', index: 0, text: JSON.stringify({ decision, risk: 'low', reason: 'Because.' }) },
  { type: 'finish', reason: { kind: 'stop' } },
]

test('the reviewer may allow the call, and other calls still just run', async () => {
  const { call, adapter } = await startDouble()

  expect(await call('bash', { command: 'git status' })).toMatchObject({ ran: true, rows: [] })
  expect(await call('bash', PUSH, refuse)).toMatchObject({ ran: true, asked: [], rows: [{ decidedBy: 'ai' }] })
  expect(adapter.calls).toHaveLength(1)
})

test.for([
  ['asks', says('ask'), 'aiAsks'],
  [
    'fails',
    () => [{ type: 'finish', reason: { kind: 'error', failure: { code: 'SERVER', message: 'Down' } } }],
    'modelFailed',
  ],
])('the call waits for the person when the reviewer %s', async ([, reply, why]) => {
  const { call, adapter } = await startDouble()
  adapter.reply = reply

  expect(await call('bash', PUSH, refuse)).toMatchObject({
    ran: false,
    asked: [`Workspace guard: ${REASONS[why].sentence.en}`],
    rows: [{ decidedBy: 'human', outcome: 'rejected', why }],
  })
})

test.for([
  [{ mode: 'paused' }, 'isPaused'],
  [{ aiEnabled: false }, 'isAiDisabled'],
  [{ askRules: { commands: ['git push'] } }, 'matchesAskRule'],
])('%j keeps it from the reviewer, as for any question', async ([config, why]) => {
  const { call, adapter } = await startDouble({ config })

  expect(await call('bash', PUSH, refuse)).toMatchObject({ ran: false, rows: [{ why }] })
  expect(adapter.calls).toEqual([])
})

test('the memory learns it', async () => {
  const { call } = await startDouble({ config: { aiEnabled: false, threshold: 1 } })
  await call('bash', PUSH)

  expect(await call('bash', PUSH, refuse)).toMatchObject({ ran: true, rows: [{ decidedBy: 'memory' }] })
})
