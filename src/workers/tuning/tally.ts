import type { AiSource, Decision } from '../../domain/row.ts'
import type { PromptCause, Tally } from '../../domain/tuning.ts'
import type { ReplayedRequest } from './traffic.ts'

/** What the gate did with one request, in the ledger or in a replay. */
export interface GateResult {
  aiSource: AiSource
  aiDecision?: Decision
  called: boolean
  tokens: number
  /** Whether the model's reply is only a guess. */
  guessed?: boolean
}

type Category = PromptCause | 'decided' | 'unknown' | 'cancelled'

function categoryOf(
  { stoppedWaiting, overruled }: ReplayedRequest,
  { aiSource, aiDecision, guessed }: GateResult,
): Category {
  if (aiSource === 'budget' || aiSource === 'breaker') return aiSource
  if (aiSource === 'aborted') return stoppedWaiting?.cancelled ? 'cancelled' : 'failed'
  if (guessed) return 'unknown'
  if (!aiDecision) return 'failed'
  return aiDecision === 'ask' || overruled ? 'asked' : 'decided'
}

export function emptyTally(): Tally {
  const promptsBy = { asked: 0, failed: 0, budget: 0, breaker: 0 }
  return { decided: 0, prompts: 0, promptsBy, unknown: 0, cancelled: 0, calls: 0, newCalls: 0, tokens: 0, newTokens: 0 }
}

export function count(tally: Tally, request: ReplayedRequest, result: GateResult): void {
  const category = categoryOf(request, result)
  if (category === 'decided' || category === 'unknown' || category === 'cancelled') {
    tally[category]++
  } else {
    tally.prompts++
    tally.promptsBy[category]++
  }
  tally.calls += Number(result.called)
  tally.tokens += result.tokens
  if (!result.guessed) return
  tally.newCalls += Number(result.called)
  tally.newTokens += result.tokens
}
