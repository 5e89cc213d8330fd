import type { AiSource, Decision } from '../../domain/row.ts'
import type { PromptCause, Tally } from '../../domain/tuning.ts'
import type { Arrival } from './traffic.ts'

/** What the gate did with one request, in the ledger or in a replay. */
export interface Passage {
  aiSource: AiSource
  aiDecision?: Decision
  called: boolean
  tokens: number
  /** Its reply is a stand-in. */
  guessed?: boolean
}

type Ending = PromptCause | 'decided' | 'unknown' | 'cancelled'

function endingOf({ left, overruled }: Arrival, { aiSource, aiDecision, guessed }: Passage): Ending {
  if (aiSource === 'budget' || aiSource === 'breaker') return aiSource
  if (aiSource === 'aborted') return left?.cancelled ? 'cancelled' : 'failed'
  if (guessed) return 'unknown'
  if (!aiDecision) return 'failed'
  return aiDecision === 'ask' || overruled ? 'asked' : 'decided'
}

export function emptyTally(): Tally {
  const promptsBy = { asked: 0, failed: 0, budget: 0, breaker: 0 }
  return { decided: 0, prompts: 0, promptsBy, unknown: 0, cancelled: 0, calls: 0, newCalls: 0, tokens: 0, newTokens: 0 }
}

export function count(tally: Tally, arrival: Arrival, passage: Passage): void {
  const ending = endingOf(arrival, passage)
  if (ending === 'decided' || ending === 'unknown' || ending === 'cancelled') {
    tally[ending]++
  } else {
    tally.prompts++
    tally.promptsBy[ending]++
  }
  tally.calls += Number(passage.called)
  tally.tokens += passage.tokens
  if (!passage.guessed) return
  tally.newCalls += Number(passage.called)
  tally.newTokens += passage.tokens
}
