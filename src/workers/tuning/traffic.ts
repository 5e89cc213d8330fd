import type { Decision } from '../../domain/row.ts'
import type { GateLimits } from '../../domain/tuning.ts'

/** What the model does when it is called. */
export interface ReplayedReply {
  ms: number
  tokens: number
  /** A call that failed has none. */
  decision?: Decision
  /** How long the provider asked to be left alone after a failure. */
  retryAfterMs?: number
  /** Whether the call was never made, so that this reply is only a guess. */
  guessed?: boolean
}

/** One request, as it reaches the AI gate. */
export interface ReplayedRequest {
  at: number
  sessionId: string
  lane: string
  /** Each run of the host has a gate of its own. */
  run: string
  /** How often the lane's breaker had been reset by hand. */
  resets: number
  /** A request under "Approve for me" has none, since that preset uses no cache. */
  key?: { identity: string; variant: string }
  reply: ReplayedReply
  /** This is set if the request was cancelled, skipped or timed out before its verdict came. */
  stoppedWaiting?: { at: number; cancelled: boolean }
  /** A cached verdict from a call that is not part of the traffic. */
  cachedEarlier?: Decision
  /** Whether a No or a change of the rules came while the model was thinking, so that its verdict was not used. */
  overruled?: boolean
}

/** A person's No, which evicts the verdicts on that operation. */
export interface ReplayedRefusal {
  at: number
  identity: string
}

export interface Traffic {
  /** The oldest request comes first. */
  requests: ReplayedRequest[]
  refusals: ReplayedRefusal[]
  /** The limits that a session sets for itself, by the session's id. */
  overrides: Map<string, Partial<GateLimits>>
}
