import { reusesVerdictsUnder } from '../../domain/policy.ts'
import type { Row } from '../../domain/row.ts'
import type { GateResult } from './tally.ts'
import type { ReplayedRequest } from './traffic.ts'

/** All that tuning keeps of a row that reached the AI gate. */
export interface RecordedRequest extends Omit<ReplayedRequest, 'reply' | 'cachedEarlier'> {
  result: GateResult
  /** How long its own call took, or else how long it waited for another's. */
  ms: number
  /** How long the provider asked to be left alone, if the call failed with `Retry-After`. */
  retryAfterMs?: number
}

export function recordedRequestOf(row: Row): RecordedRequest | undefined {
  const { aiVariant: variant, aiUsage: usage, identity, trace } = row
  if (variant === undefined) return undefined
  const index = trace.findIndex(({ state }) => state === 'reviewing')
  const entered = trace[index]?.at ?? 0
  const exit = trace[index + 1]
  const waited = Math.round((exit?.at ?? entered) - entered)
  const { at, run, resets } = row.aiGate ?? { at: Math.round(row.ts - row.decisionMs + entered), run: '', resets: 0 }
  const hasStoppedWaiting = row.aiSource === 'aborted' || exit?.why === 'timedOut' || exit?.why === 'isPaused'
  return {
    at,
    run,
    resets,
    sessionId: row.sessionId,
    lane: row.aiModel ?? '',
    key: reusesVerdictsUnder(row.preset) ? { identity, variant } : undefined,
    stoppedWaiting: hasStoppedWaiting ? { at: at + waited, cancelled: exit?.why === 'cancelled' } : undefined,
    overruled: row.aiDecision !== undefined && row.aiSource !== 'ai' && row.aiSource !== 'cache',
    ms: row.aiMs ?? waited,
    retryAfterMs:
      row.aiRetryAfterMs ?? (row.aiSource === 'error' && row.aiRetryAt ? row.aiRetryAt - (at + waited) : undefined),
    result: {
      aiSource: hasStoppedWaiting ? 'aborted' : row.aiSource,
      aiDecision: row.aiDecision,
      called: row.aiMs !== undefined,
      tokens: usage ? usage.inputTokens + usage.cacheReadTokens + usage.outputTokens : 0,
    },
  }
}
