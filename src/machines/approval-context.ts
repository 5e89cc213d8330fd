import {
  type Answer,
  type ApprovalRequest,
  type Assessment,
  DELEGATE_PRESET,
  type Recollection,
  type Review,
} from '../domain/approval.ts'
import type { AiSource, Decision, Row, Step } from '../domain/row.ts'
import type { Settings } from '../domain/settings/schema.ts'
import { type Tier, tierOf } from '../domain/tools.ts'

export interface ApprovalInput {
  id: string
  request: ApprovalRequest
  /** Fixed for the life of the approval, so that a change holds from the next one. */
  settings: Settings
  startedAt: number
  /** Milliseconds since `startedAt`, by a clock that is never set back. */
  elapsed(): number
  /** Hands the question to the host. */
  askPerson(): Promise<Answer>
  /** A failure known at the start, which rules out an automatic answer. */
  fault?: string
}

export type ReviewFacts = Omit<Review, 'aiSource'>

export interface ApprovalContext extends ApprovalInput {
  tier: Tier
  /** Whether the session runs under "Approve for me". */
  delegated: boolean
  trace: Step[]
  assessment?: Assessment
  recollection?: Recollection
  aiSource?: AiSource
  review?: ReviewFacts
  wouldHave?: Decision
  answer?: Answer
  row?: Row
}

export type ApprovalEvent =
  /** "Ask me now". */
  | { type: 'SKIP' }
  /** The host has its answer already: the turn was stopped, or a plugin ahead of us gave one. */
  | { type: 'CANCEL'; answer: Answer }
  /** What is known of a review before its verdict, so that an interrupted one still shows on the row. */
  | { type: 'REVIEW_BEGAN'; facts: ReviewFacts }

export function initialContext(input: ApprovalInput): ApprovalContext {
  const { request, settings } = input
  return {
    ...input,
    tier: tierOf(request.toolName, settings),
    delegated: request.preset === DELEGATE_PRESET,
    trace: [{ state: 'classifying', at: 0 }],
    wouldHave: settings.mode === 'watch' ? 'ask' : undefined,
  }
}
