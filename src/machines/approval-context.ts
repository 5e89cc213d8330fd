import type { Answer, ApprovalRequest, CallFiles, Review } from '../domain/approval.ts'
import type { GrantProposal } from '../domain/grants.ts'
import type { Policy } from '../domain/policy.ts'
import type { Why } from '../domain/reasons.ts'
import type { Decision, Row, TraceStep } from '../domain/row.ts'
import type { LiveApproval } from '../domain/wire.ts'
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
  askPerson(asking: Asking): Promise<Answer>
  /** Absent for a question that belongs to no known call, whose files therefore cannot be saved. */
  checkpoint?: CallFiles
  /** The facts, if they were gathered to see whether the call needs an approval at all. */
  gathered?: Facts
  /** Gives the session's preset and sandbox mode as they are now, since the person may switch them meanwhile. */
  readPermissions?(): Pick<ApprovalRequest, 'preset' | 'currentMode'>
  /** A failure that is known at the start, and that rules out an automatic answer. */
  fault?: string
}

export type QuestionUpdate = Pick<LiveApproval, 'isReasonGone' | 'aiRetryAt'>

export interface ApprovalContext extends ApprovalInput, Facts {
  trace: TraceStep[]
  /** The label of the transition that was taken last. */
  label?: string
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
  /** What has changed since the person was asked. It is only shown, and does not go on the row. */
  update?: QuestionUpdate
  answer?: Answer
  /** The host took that answer from elsewhere, and did not wait for ours. */
  isHostAhead?: true
  row?: Row
}

/** What is known of an approval when the person is asked. After a failure that may be no more than its input. */
export type Asking = Pick<
  ApprovalContext,
  'id' | 'request' | 'policy' | 'why' | 'classification' | 'assessment' | 'recoverable'
>

export type ApprovalEvent =
  /** The person chose "Ask me now". */
  | { type: 'SKIP' }
  /** The person paused automatic approvals. */
  | { type: 'PAUSE'; policy: Policy }
  /** The host has its answer already: the turn was stopped, or a plugin ahead of us gave one. */
  | { type: 'CANCEL'; answer: Answer }
  /** It carries what is known of a review before its verdict, so that an interrupted one still shows on the row. */
  | { type: 'REVIEW_BEGAN'; changes: Pick<ApprovalContext, 'review'> }
  /** A setting, a rules file or a breaker has changed while the question waits. */
  | { type: 'UPDATE_QUESTION'; changes: Pick<ApprovalContext, 'update'> }
  /** The person typed a note or chose an offer, ahead of their answer. */
  | { type: 'PREPARE_ANSWER'; changes: Pick<ApprovalContext, 'note' | 'chosen'> }
