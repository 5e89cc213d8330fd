import { sep } from 'node:path'
import type { Decider, Outcome, Row } from '../../src/domain/row.ts'
import { destinationsOf } from '../../src/domain/risk.ts'

const FIRST_COLUMN_WIDTH = 23

const OUTCOMES: Record<Outcome, string> = {
  'allowed-once': 'allowed',
  rejected: 'rejected',
  cancelled: 'cancelled',
  unavailable: 'refused',
}

const DECIDERS: Record<Decider, string> = {
  ai: ' by the AI',
  memory: ' by memory',
  grant: ' by a grant',
  rule: ' by a rule',
  human: ' by the person',
  external: ' by another plugin',
  fallback: '',
}

function why({ fault, findings, decidedBy, memoryCount, threshold, aiReason }: Row): string | undefined {
  if (fault) return fault
  if (decidedBy === 'memory') return 'learned in this session'
  const places = destinationsOf(findings)
  if (places.length > 0) return `goes to ${places.join(', ')}`
  if (findings[0]) return `${findings[0].class}: ${findings[0].message.en}`
  if (decidedBy === 'human' && memoryCount) return `${memoryCount} of ${threshold} approvals to learn it`
  return aiReason
}

/** A ledger row as one line for the terminal. */
export function describe(row: Row): string {
  const decision = OUTCOMES[row.outcome] + DECIDERS[row.decidedBy]
  const target = row.filePath?.replace(row.cwd + sep, '') ?? row.argsSummary
  const reason = why(row)
  return stepLine(decision, `${row.toolName} ${target}${reason ? `  (${reason})` : ''}`)
}

/** What happened, in a column of its own, and then the detail. */
export function stepLine(what: string, detail: string): string {
  const line = `  ${what.padEnd(FIRST_COLUMN_WIDTH)} ${detail}`
  // With --live a real model wrote some of this, and it must not steer the terminal.
  return line.replace(/\p{Cc}+/gu, ' ')
}
