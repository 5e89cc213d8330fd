import type { Why } from '../domain/reasons.ts'
import type { GrantName } from '../domain/row.ts'
import type { ApprovalContext } from './approval-context.ts'
import { decideWhoAnswers } from './decision-table.ts'
import type { Facts } from './facts.ts'

// An automatic answer obeys the mode and the rules as they stand when it is given, not when it was requested.

export const hasFolderGrant = (grants: GrantName[] = []): boolean => grants.some(({ kind }) => kind === 'folder')

/** Whether the answer rests on the call being undoable, which must then be made certain first. */
export function reliesOnUndo({ cleanUpGrant, grants }: ApprovalContext): boolean {
  return cleanUpGrant !== undefined || hasFolderGrant(grants)
}

/** The reviewer was not told of a No that came after it was asked. */
export function wasRefusedMeanwhile(before: ApprovalContext, now: Facts): boolean {
  return before.answer?.decidedBy === 'ai' && now.memory?.refusalCount !== before.memory?.refusalCount
}

/** Whether the reviewer would be given the same job now. An edited script makes the call another operation. */
function isSameReview(before: ApprovalContext, now: Facts): boolean {
  return (
    now.policy.role === before.policy.role &&
    now.assessment?.identity === before.assessment?.identity &&
    now.policy.project.rules.askTheReviewerAbout === before.policy.project.rules.askTheReviewerAbout
  )
}

/** Why the person must now be asked after all, or `undefined` if the automatic answer still holds. */
export function whyAnswerNoLongerHolds(before: ApprovalContext, now: Facts): Why | undefined {
  const { verdict, why } = decideWhoAnswers(now)
  if (verdict === 'ask') return why
  const holds = before.answer?.decidedBy === 'ai' ? isSameReview(before, now) : why === before.why
  return holds ? undefined : 'changedMeanwhile'
}
