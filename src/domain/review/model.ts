import type { Lane } from '../approval.ts'
import type { Usage } from '../row.ts'
import type { Settings } from '../settings/schema.ts'

export interface ModelCall {
  lane: Lane
  system: string
  text: string
  maxTokens: number
  signal: AbortSignal
}

export interface Completion {
  /** Text chunks only; reasoning is not an answer. */
  text: string
  finish: 'stop' | 'max-tokens' | 'error'
  /** The provider's account of an `error`. */
  cause?: string
  usage?: Usage
}

/** One tool-less call. */
export type Model = (call: ModelCall) => Promise<Completion>

/** What the settings leave empty follows the session. */
export function laneFor(settings: Settings, delegated: boolean, sessionLane: Lane | undefined): Lane | undefined {
  const chosen = delegated ? settings.delegate : settings.reviewerModel
  const provider = chosen.provider || sessionLane?.provider
  const model = chosen.model || sessionLane?.model
  return provider && model ? { provider, model } : undefined
}
