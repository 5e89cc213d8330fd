import type { Why } from '../domain/reasons.ts'
import type { ApprovalContext, CurrentFacts } from './approval-context.ts'
import { decide } from './decision-table.ts'

// An automatic answer obeys the mode and the rules as they stand when it is given, not when it was requested.

/** Whether the answer rests on the call being undoable, which must then be made certain first. */
export function reliesOnUndo({ cleanUpGrant, grants }: ApprovalContext): boolean {
  return cleanUpGrant !== undefined || (grants?.some(({ kind }) => kind === 'folder') ?? false)
}

/** The reviewer was not told of a No that came after it was asked. */
export function wasRefusedMeanwhile(before: ApprovalContext, now: CurrentFacts): boolean {
  return before.answer?.decidedBy === 'ai' && now.memory?.refusalCount !== before.memory?.refusalCount
}

/** Whether the reviewer would be given the same job now. An edited script makes the call another operation. */
function isSameReview(before: ApprovalContext, now: CurrentFacts): boolean {
  return (
    now.policy.role === before.policy.role &&
    now.assessment?.identity === before.assessment?.identity &&
    now.policy.project.rules.askTheReviewerAbout === before.policy.project.rules.askTheReviewerAbout
  )
}

/** Why the person must now be asked after all, or `undefined` if the automatic answer still holds. */
export function whyAnswerNoLongerHolds(before: ApprovalContext, now: CurrentFacts): Why | undefined {
  const { verdict, why } = decide(now)
  if (verdict === 'ask') return why
  const holds = before.answer?.decidedBy === 'ai' ? isSameReview(before, now) : why === before.why
  return holds ? undefined : 'changedMeanwhile'
}
