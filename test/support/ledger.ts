import { randomUUID } from 'node:crypto'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { newFolder } from '../../dev/rig/files.ts'
import { Ledger } from '../../src/actors/ledger/ledger.ts'
import { Journal } from '../../src/storage/journal.ts'
import { sessionFolder, storageRoot } from '../../src/storage/layout.ts'

export const DAY = 86_400_000

export function makeRow(fields = {}) {
  return {
    id: randomUUID(),
    ts: Date.now(),
    sessionId: 'one',
    toolName: 'bash',
    outcome: 'allowed-once',
    decidedBy: 'human',
    decisionMs: 12,
    agentKind: 'default',
    tier: 'ai',
    cwd: '/project',
    argsSummary: 'npm test',
    argsText: 'npm test',
    summaryLength: 8,
    reason: 'run the tests',
    identity: 'a'.repeat(64),
    riskLevel: 'none',
    findings: [],
    threshold: 3,
    aiSource: 'disabled',
    trace: [],
    ...fields,
  }
}

export const lineOf = (record) => JSON.stringify({ v: 1, ...record })

/** A ledger with its real worker, in a DSH home that goes with the test. */
export function openLedger(limits = {}) {
  const home = newFolder()
  const root = storageRoot(home)
  const journal = new Journal()
  const current = { maxEntriesPerSession: 2000, retentionDays: 90, ...limits }
  const ledger = new Ledger({ root, journal, limits: () => current })
  onTestFinished(async () => {
    await journal.drain()
    await ledger.close()
    rmSync(home, { recursive: true, force: true })
  })

  /** Puts a file in a session's folder, as another process would. */
  function plant(path, text, session = 'one') {
    const file = join(sessionFolder(root, session), path)
    mkdirSync(join(file, '..'), { recursive: true })
    writeFileSync(file, text)
    return file
  }
  return { home, root, journal, ledger, limits: current, plant }
}
