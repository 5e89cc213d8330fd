import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Row } from '../src/domain/row.ts'
import { FORMAT, ledgerFolder, sessionFolder, storageRoot } from '../src/storage/layout.ts'
import { SEGMENT_LINES } from '../src/storage/segment.ts'

const COMMANDS = ['npm install', 'git fetch origin', 'cargo build --release', 'pytest -q tests/unit', 'make 文档']
const STATES = ['classifying', 'screening', 'recalling', 'matching', 'deciding', 'committing', 'done']

function madeUpRow(sessionId: string, index: number, ts: number): Row {
  const command = `${COMMANDS[index % COMMANDS.length] ?? ''} # job ${index === 0 ? 'the-oldest' : index}`
  return {
    id: crypto.randomUUID(),
    ts,
    sessionId,
    callId: `call-${index}`,
    toolName: 'bash',
    outcome: 'allowed-once',
    decidedBy: 'memory',
    decisionMs: 1.2,
    agentKind: 'default',
    tier: 'ai',
    sandboxMode: 'danger-full-access',
    cwd: '/home/dev/app',
    argsSummary: command,
    argsText: command,
    summaryLength: command.length,
    reason: 'escalate sandbox to danger-full-access: the build writes to the shared cache',
    identity: index.toString(16).padStart(64, '0'),
    riskLevel: 'none',
    findings: [],
    threshold: 3,
    memoryCount: 3,
    aiSource: 'not-needed',
    trace: STATES.map((state, step) => ({ state, at: step / 5 })),
  }
}

/** Writes made-up rows, one second apart and shared evenly by the sessions, straight into full segments. */
export function seedLedger(dshHome: string, sessionIds: string[], rows: number): void {
  const each = Math.ceil(rows / sessionIds.length)
  const firstTs = Date.now() - rows * 1000
  sessionIds.forEach((sessionId, session) => {
    const folder = ledgerFolder(sessionFolder(storageRoot(dshHome), sessionId))
    mkdirSync(folder, { recursive: true })
    for (let done = 0; done < each; done += SEGMENT_LINES) {
      const first = session * each + done
      const lines = Array.from({ length: Math.min(SEGMENT_LINES, each - done) }, (_, line) => {
        const row = madeUpRow(sessionId, first + line, firstTs + (first + line) * 1000)
        return `${JSON.stringify({ v: FORMAT, ...row })}\n`
      })
      // The file is flushed now, so that the disk is not still busy with it during a measurement.
      writeFileSync(join(folder, `${firstTs + first * 1000}-seed.jsonl`), lines.join(''), { flush: true })
    }
  })
}
