import type { Row } from '../../src/domain/row.ts'
import { Journal } from '../../src/storage/journal.ts'
import { sessionFolder } from '../../src/storage/layout.ts'
import { ledgerFolder } from '../../src/storage/record-folders.ts'
import { SEGMENT_LINES } from '../../src/storage/segment.ts'
import type { Host } from './host.ts'

const COMMANDS = [
  'npm test -- --shard',
  'git fetch origin topic',
  'node scripts/report.mjs --station',
  'mkdir ../cache',
]

function madeUpRow(sessionId: string, n: number, ts: number): Row {
  const command = `${COMMANDS[n % COMMANDS.length] ?? ''} ${n}`
  return {
    id: `${sessionId}-${n}`,
    ts,
    sessionId,
    toolName: 'bash',
    outcome: 'allowed-once',
    decidedBy: n % 3 ? 'ai' : 'human',
    decisionMs: 900,
    agentKind: 'default',
    tier: 'ai',
    sandboxMode: 'danger-full-access',
    cwd: '/projects/weather-station',
    argsSummary: command,
    argsText: command,
    summaryLength: command.length,
    reason: 'escalate sandbox to danger-full-access: The task needs this step',
    identity: String(n).padStart(64, '0'),
    riskLevel: 'none',
    findings: [],
    threshold: 3,
    aiSource: 'ai',
    aiModel: 'scripted/model',
    aiDecision: n % 3 ? 'allow' : 'ask',
    aiRisk: 'low',
    aiReason: 'It is small and easy to reverse.',
    aiMs: 850,
    trace: ['classifying', 'recalling', 'reviewing', 'committing', 'done'].map((state, at) => ({ state, at })),
  }
}

/** Gives a session a history of made-up rows, one a second up to now, as another host process would write them. */
export async function seedLedger(host: Host, sessionId: string, count: number): Promise<void> {
  const journal = new Journal()
  const folder = ledgerFolder(sessionFolder(host.storage, sessionId))
  const start = Date.now() - count * 1000
  for (let from = 0; from < count; from += SEGMENT_LINES) {
    const numbers = Array.from({ length: Math.min(SEGMENT_LINES, count - from) }, (_, offset) => from + offset)
    await Promise.all(numbers.map((n) => journal.append(folder, madeUpRow(sessionId, n, start + n * 1000))))
  }
  await journal.drain()
}
