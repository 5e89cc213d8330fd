import { delegateLimit } from '../domain/review/delegate.ts'
import { ESCALATING_TOOLS } from '../domain/tools.ts'
import type { ApprovalContext } from './approval-context.ts'

type Guard = (args: { context: ApprovalContext }) => boolean

const policyOf = ({ settings, request }: ApprovalContext): string => settings.agentPolicy[request.agentKind]

/** Only "Approve for me" with its floor turned off lets a finding through to the model. */
const rulesApply = ({ delegated, settings }: ApprovalContext): boolean => !delegated || settings.delegate.hardRiskFloor

function raisedOnPurpose({ request, delegated }: ApprovalContext): boolean {
  return !request.escalation && (delegated || ESCALATING_TOOLS.includes(request.toolName))
}

/** Whether the person's Yes counts toward passing this operation later. */
export function isLearnable(context: ApprovalContext): boolean {
  const { settings, delegated, tier, recollection } = context
  return (
    recollection !== undefined &&
    settings.memoryEnabled &&
    !delegated &&
    tier !== 'human' &&
    policyOf(context) !== 'off' &&
    !raisedOnPurpose(context)
  )
}

const reached = (context: ApprovalContext, count = 0): boolean =>
  isLearnable(context) && count >= context.settings.threshold

export const guards = {
  isHardRisk: ({ context }) => context.assessment?.riskLevel === 'high' && rulesApply(context),
  matchesAskRule: ({ context }) => context.assessment?.askRule !== undefined,
  hasFault: ({ context }) => context.fault !== undefined,
  isPaused: ({ context }) => context.settings.mode === 'paused',
  wasRaisedOnPurpose: ({ context }) => raisedOnPurpose(context),
  isRequesterOff: ({ context }) => policyOf(context) === 'off',
  isHumanTier: ({ context }) => !context.delegated && context.tier === 'human',
  wasRefused: ({ context }) => context.recollection?.refused === true,
  isLearned: ({ context }) => reached(context, context.recollection?.count),
  hasFilePass: ({ context }) => reached(context, context.recollection?.fileCount),
  isScriptRisk: ({ context }) => context.assessment?.riskLevel === 'medium' && rulesApply(context),
  isMemoryTier: ({ context }) => !context.delegated && context.tier === 'memory',
  isRequesterStrict: ({ context }) => policyOf(context) === 'strict',
  isAiDisabled: ({ context }) => !context.settings.aiEnabled,
  wasRefusedThisTurn: ({ context }) => context.recollection?.refusedThisTurn === true,
  isSandboxJump: ({ context }) =>
    context.request.currentMode === 'read-only' &&
    context.request.targetMode === 'danger-full-access' &&
    rulesApply(context),
  cannotBeShownWhole: ({ context: { assessment, request, settings, delegated } }) => {
    const limit = delegated ? delegateLimit(request.toolName) : settings.summaryChars
    return !assessment?.whole || assessment.text.length > limit
  },
  hasNoTarget: ({ context }) => context.delegated && !context.assessment?.text.trim(),
  isWatching: ({ context }) => context.settings.mode === 'watch',
} satisfies Record<string, Guard>
