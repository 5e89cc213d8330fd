import { DELEGATE_PRESET } from '../../domain/approval.ts'
import type { Row } from '../../domain/row.ts'
import type { Passage } from './tally.ts'
import type { Arrival } from './traffic.ts'

/** All that tuning keeps of a row that reached the AI gate. */
export interface Visit extends Omit<Arrival, 'reply' | 'inherited'> {
  passage: Passage
  /** How long its own call took, or else how long it waited for another's. */
  ms: number
}

export function visitOf(row: Row): Visit | undefined {
  const { aiVariant: variant, aiUsage: usage, identity, trace } = row
  if (variant === undefined) return undefined
  const index = trace.findIndex(({ state }) => state === 'reviewing')
  const [entered, exit] = [trace[index]?.at ?? 0, trace[index + 1]]
  const waited = Math.round((exit?.at ?? entered) - entered)
  const { at, run, resets } = row.aiGate ?? { at: Math.round(row.ts - row.decisionMs + entered), run: '', resets: 0 }
  const hasLeft = row.aiSource === 'aborted' || exit?.why === 'timedOut'
  return {
    at,
    run,
    resets,
    sessionId: row.sessionId,
    lane: row.aiModel ?? '',
    key: row.preset === DELEGATE_PRESET ? undefined : { identity, variant },
    left: hasLeft ? { at: at + waited, cancelled: exit?.why === 'cancelled' } : undefined,
    overruled: row.aiSource === 'rejected-before',
    ms: row.aiMs ?? waited,
    passage: {
      aiSource: hasLeft ? 'aborted' : row.aiSource,
      aiDecision: row.aiDecision,
      called: row.aiMs !== undefined,
      tokens: usage ? usage.inputTokens + usage.cacheReadTokens + usage.outputTokens : 0,
    },
  }
}
