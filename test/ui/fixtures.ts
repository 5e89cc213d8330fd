import type { Row } from '../../src/domain/row.ts'
import type { LiveApproval } from '../../src/domain/wire.ts'

const request = {
  sessionId: 's',
  toolName: 'bash',
  agentKind: 'default',
  tier: 'ai',
  cwd: '/work',
  argsSummary: 'ls',
  argsText: 'ls',
  summaryLength: 2,
  reason: '',
  identity: 'i',
  riskLevel: 'none',
  findings: [],
  threshold: 3,
  trace: [],
} satisfies Partial<Row>

export const row = (id: string, ts = 1000, more: Partial<Row> = {}): Row => ({
  ...request,
  id,
  ts,
  outcome: 'allowed-once',
  decidedBy: 'ai',
  decisionMs: 5,
  aiSource: 'ai',
  ...more,
})

export const live = (id: string, state: LiveApproval['state'], more: Partial<LiveApproval> = {}): LiveApproval => ({
  ...request,
  id,
  state,
  startedAt: 1000,
  ...more,
})
