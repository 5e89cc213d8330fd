import type { ApprovalRequest, Assessment, MemoryLookup } from '../domain/approval.ts'
import { guardsAgainst, guardsAgainstLoss } from '../domain/guard.ts'
import { toolKindOf, toolOf } from '../domain/operation.ts'
import type { Policy } from '../domain/policy.ts'
import { type Classification, type Finding, isHardRisk } from '../domain/risk.ts'
import type { GrantName, Tier } from '../domain/row.ts'
import { mayLoseFiles } from '../domain/checkpoints/targets.ts'

/** All that the decision table looks at. A fact that has not been looked up yet is absent. */
export interface Facts {
  policy: Policy
  request: ApprovalRequest
  classification?: Classification
  assessment?: Assessment
  memory?: MemoryLookup
  /** The command or folder grants that together cover the call. */
  grants?: GrantName[]
  /** The project's clean-up grant, if the call's only findings are deletions that can be undone. */
  cleanUpGrant?: GrantName
  /** Whether everything that the call deletes, discards or overwrites can be brought back. It is looked up only where it matters. */
  recoverable?: boolean
  /** A failure on the way, such as a worker that did not answer. */
  fault?: string
}

// The questions below are those that the table's rows share, or that are too long to stand in a row.

/** Which stages may decide about a call: its tool's tier, as the user's two lists have moved it. */
export function tierIn({ request: { toolName, args = {} }, policy }: Facts): Tier {
  const { aiTools, aiToolsDeny } = policy.settings
  const { tier } = toolOf(toolName)
  if (tier === 'memory') return tier
  if (aiToolsDeny.includes(toolName)) return 'human'
  if (aiTools.includes(toolName)) return 'ai'
  return typeof tier === 'function' ? tier(args) : tier
}

export const requesterPolicy = ({ request, policy }: Facts): 'full' | 'strict' | 'off' =>
  policy.settings.agentPolicy[request.agentKind]

/** The arguments of a tool that we do not know may be prose, such as a to-do that says "rm the old files". */
export const isKnownTool = ({ request }: Facts): boolean => toolKindOf(request.toolName) !== 'other'

/** The findings that keep the call from the reviewer. */
function findingsForPerson({ classification, policy, cleanUpGrant }: Facts): Finding[] {
  return policy.findingsReachPerson && !cleanUpGrant ? (classification?.findings ?? []) : []
}

export const hasHardRisk = (facts: Facts): boolean => findingsForPerson(facts).some(isHardRisk)
export const hasScriptRisk = (facts: Facts): boolean => findingsForPerson(facts).some((finding) => !isHardRisk(finding))

/** Whether one of the project's deny rules might match, though none is known to. */
export function mayBeDenied(facts: Facts): boolean {
  const { policy, classification, request } = facts
  if (!isKnownTool(facts)) return request.asker !== 'nobody' && classification?.denyRule !== undefined
  if (policy.project.error !== undefined && !classification?.readOnly) return true
  return policy.project.rules.deny.length > 0 && classification?.incomplete === true
}

/**
 * A call that asks anyway needs no second question, and a Yes to the guard must never seem to widen the sandbox. In a
 * session that never asks, the host would turn the guard's question into a refusal.
 */
export const isUnguarded = ({ policy, request }: Facts): boolean =>
  policy.guard === 'off' || request.hostWillAsk === true || request.unattended === 'never-asks'

/** The finding that the guard asks about, if there is one. */
export function guardedFinding(facts: Facts): Finding | undefined {
  const { policy, classification, recoverable = false } = facts
  const level = isKnownTool(facts) ? policy.guard : 'self'
  // A tool call that code makes comes through the guard by itself, so asking about it here would ask twice.
  return classification?.findings.find((finding) => !finding.inToolCall && guardsAgainst(level, finding, recoverable))
}

/** Whether the call would destroy what is not saved, by any verb. Only some of those verbs are findings. */
function wouldLoseFiles(facts: Facts): boolean {
  const { policy, classification, recoverable } = facts
  if (!guardsAgainstLoss(policy.guard) || !isKnownTool(facts) || recoverable) return false
  return classification !== undefined && mayLoseFiles(classification)
}

export function concernsGuard(facts: Facts): boolean {
  const { classification } = facts
  if (guardedFinding(facts) || wouldLoseFiles(facts) || classification?.incomplete) return true
  // Most commands, `git push` among them, never leave the sandbox, so only the guard can keep an always-ask rule.
  return isKnownTool(facts) && classification?.askRule !== undefined
}

export const isSandboxJump = ({ request }: Facts): boolean =>
  request.currentMode === 'read-only' && request.targetMode === 'danger-full-access'

export function reachesThreshold({ policy }: Facts, count = 0): boolean {
  return policy.learns && count >= policy.settings.threshold
}

export function fitsInEvidence({ assessment, policy, request }: Facts): boolean {
  const { callChars, fileChangeChars } = policy.evidence
  const limit = toolKindOf(request.toolName) === 'file-change' ? fileChangeChars : callChars
  return assessment !== undefined && assessment.whole && assessment.text.length <= limit
}
