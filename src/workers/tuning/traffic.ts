import type { Decision } from '../../domain/row.ts'
import type { GateLimits } from '../../domain/tuning.ts'

/** What the model does when it is called. */
export interface Reply {
  ms: number
  tokens: number
  /** Absent for a failure. */
  decision?: Decision
  /** The call was never made, so this is only a stand-in. */
  guessed?: boolean
}

/** One request, as it reaches the AI gate. */
export interface Arrival {
  at: number
  sessionId: string
  lane: string
  /** Each run of the host has a gate of its own. */
  run: string
  /** How often the lane's breaker had been reset by hand. */
  resets: number
  /** Absent under "Approve for me", which uses no cache. */
  key?: { identity: string; variant: string }
  reply: Reply
  /** It stopped waiting for a verdict. */
  left?: { at: number; cancelled: boolean }
  /** A cached verdict from a call that is not part of the traffic. */
  inherited?: Decision
  /** A No came while the model was thinking, so even an allow went to the person. */
  overruled?: boolean
}

/** A person's No, which evicts the verdicts on that operation. */
export interface Refusal {
  at: number
  identity: string
}

export interface Traffic {
  /** Oldest first. */
  arrivals: Arrival[]
  refusals: Refusal[]
  /** By session. */
  overrides: Map<string, Partial<GateLimits>>
}
