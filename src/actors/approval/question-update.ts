import type { BreakerStatus } from '../../domain/wire.ts'
import type { Policy } from '../../domain/policy.ts'
import type { ApprovalContext, QuestionUpdate } from '../../machines/approval-context.ts'
import { DECISION_TABLE } from '../../machines/decision-table.ts'

function isReasonGone(context: ApprovalContext, policy: Policy, breaker: BreakerStatus | undefined): boolean {
  if (context.why === 'isBreakerOpen') return breaker?.state !== 'open'
  if (context.why === 'isWatching') return policy.settings.mode === 'on'
  return DECISION_TABLE.some((row) => row.why === context.why && !row.applies({ ...context, policy }))
}

/** What is true now of a question that waits. The host cannot take a question back, so it stays with the person. */
export function updateOf(context: ApprovalContext, policy: Policy, breakers: BreakerStatus[]): QuestionUpdate {
  const { aiModel, aiSource, aiError } = context.review ?? {}
  const hasFailed = aiSource === 'breaker' || aiError !== undefined
  const breaker = hasFailed ? breakers.find(({ lane }) => lane === aiModel) : undefined
  return { isReasonGone: isReasonGone(context, policy, breaker) || undefined, aiRetryAt: breaker?.retryAt }
}
