import type { Answer, ApprovalRequest, Assessment, Review } from '../domain/approval.ts'
import type { GrantProposal } from '../domain/grants.ts'
import type { Policy } from '../domain/policy.ts'
import type { Why } from '../domain/reasons.ts'
import type { Decision, Row, Step } from '../domain/row.ts'
import type { Facts } from './facts.ts'

export interface ApprovalInput {
  id: string
  request: ApprovalRequest
  /** The policy when the request arrived. It is read again before any automatic answer. */
  policy: Policy
  startedAt: number
  /** Gives the milliseconds since `startedAt`, by a clock that is never set back. */
  elapsed(): number
  /** Hands the question to the host. */
  askPerson(): Promise<Answer>
  /** Gives the session's preset and sandbox mode as they are now, since the person may switch them meanwhile. */
  readPermissions?(): Pick<ApprovalRequest, 'preset' | 'currentMode'>
  /** A failure that is known at the start, and that rules out an automatic answer. */
  fault?: string
}

export interface ApprovalContext extends ApprovalInput, Facts {
  assessment?: Assessment
  trace: Step[]
  why?: Why
  /** It has no `aiSource` until the review has ended. */
  review?: Partial<Review>
  /** The facts were read again after the last slow step, and the automatic answer still held. */
  confirmed?: true
  /** The automatic answer that watch mode held back. */
  wouldHave?: Decision
  /** What the person has typed for the agent, masked. */
  note?: string
  /** The offer that the person has chosen. It becomes a grant if they then allow the request. */
  chosen?: GrantProposal
  answer?: Answer
  row?: Row
}

/** What the `classify` stage finds. */
export type ClassifyResult = Pick<
  ApprovalContext,
  'request' | 'policy' | 'classification' | 'assessment' | 'cleanUpGrant' | 'grants' | 'fault'
>
/** What the `recall` stage finds. */
export type RecallResult = Pick<ApprovalContext, 'memory'>
/** What the `confirm` stage finds when it looks at everything again. */
export type CurrentFacts = ClassifyResult & RecallResult

export type ApprovalEvent =
  /** The person chose "Ask me now". */
  | { type: 'SKIP' }
  /** The person paused automatic approvals. */
  | { type: 'PAUSE'; policy: Policy }
  /** The host has its answer already: the turn was stopped, or a plugin ahead of us gave one. */
  | { type: 'CANCEL'; answer: Answer }
  /** It carries what is known of a review before its verdict, so that an interrupted one still shows on the row. */
  | { type: 'REVIEW_BEGAN'; review: Partial<Review> }
  /** The person typed a note or chose an offer, ahead of their answer. */
  | { type: 'PREPARE_ANSWER'; changes: Pick<ApprovalContext, 'note' | 'chosen'> }

export function initialContext(input: ApprovalInput): ApprovalContext {
  return { ...input, trace: [{ state: 'classifying', at: 0 }] }
}
