import { LATER_REASONS } from './reasons/later.ts'
import type { Reason } from './reasons/reason.ts'
import { TABLE_REASONS } from './reasons/table.ts'
import type { AiSource, Row } from './row.ts'

export type TableWhy = keyof typeof TABLE_REASONS
export type Why = TableWhy | keyof typeof LATER_REASONS

export const REASONS: Record<Why, Reason> = { ...TABLE_REASONS, ...LATER_REASONS }

const isWhy = (name: string | undefined): name is Why => name !== undefined && Object.hasOwn(REASONS, name)

const WHY_BY_AI_SOURCE: Record<AiSource, Why> = {
  ai: 'aiAsks',
  cache: 'aiAsks',
  'not-needed': 'neverReachedUs',
  'hard-risk': 'isHardRisk',
  'script-risk': 'isScriptRisk',
  tier: 'isHumanTier',
  requester: 'isRequesterStrict',
  'ask-rule': 'matchesAskRule',
  'rejected-before': 'wasRefused',
  disabled: 'isAiDisabled',
  paused: 'isPaused',
  'too-long': 'cannotBeShownWhole',
  'sandbox-jump': 'isSandboxJump',
  budget: 'isBudgetSpent',
  breaker: 'isBreakerOpen',
  unavailable: 'hasNoModel',
  timeout: 'timedOut',
  error: 'modelFailed',
  unparsed: 'replyUnreadable',
  aborted: 'cancelled',
}

/** The reason that the end of a review gives. */
export function whyOfReview({ aiSource, aiDecision }: Pick<Row, 'aiSource' | 'aiDecision'>): Why {
  if (aiDecision === 'allow') return 'aiAllows'
  return aiDecision === 'deny' ? 'aiRefuses' : WHY_BY_AI_SOURCE[aiSource]
}

/** A row's reason. Rows of version 0.1.0 have no `why`, so theirs is read from the last telling step of their trace. */
export function whyOf(row: Pick<Row, 'why' | 'trace' | 'aiSource' | 'aiDecision'>): Why {
  if (isWhy(row.why)) return row.why
  const step =
    row.trace.findLast(({ state }) => state === 'asking') ?? row.trace.find(({ state }) => state === 'deciding')
  if (step?.why === 'failed') return 'hasFault'
  return isWhy(step?.why) ? step.why : whyOfReview(row)
}
