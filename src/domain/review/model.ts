import type { ModelRef } from '../approval.ts'
import type { Usage } from '../row.ts'

export interface ModelCall {
  lane: ModelRef
  system: string
  text: string
  maxTokens: number
  signal: AbortSignal
}

export interface Completion {
  /** The reply's text chunks. The model's reasoning is left out, since it is not the answer. */
  text: string
  finish: 'stop' | 'max-tokens' | 'error'
  /** The provider's account of an `error`. */
  cause?: string
  /** How long the provider asked to be left alone after an `error`, in its `Retry-After` header. */
  retryAfterMs?: number
  usage?: Usage
}

/** Makes one call to a model, without tools. */
export type Model = (call: ModelCall) => Promise<Completion>
