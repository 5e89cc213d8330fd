import type { ApprovalRequest, Assessment, MemoryLookup } from '../domain/approval.ts'
import { guardsAgainst, guardsAgainstDamage, isWorthReview } from '../domain/guard.ts'
import { toolKindOf, toolOf } from '../domain/operation.ts'
import type { Policy } from '../domain/policy.ts'
import { type Classification, type Finding, isHardRisk, isOutward, isRisk } from '../domain/risk.ts'
import type { GrantName, Tier } from '../domain/row.ts'
import { mayLoseFiles } from '../domain/checkpoints/targets.ts'

/** All that the decision table looks at. A fact that has not been looked up yet is absent. */
export interface Facts {
  policy: Policy
  request: ApprovalRequest
  classification?: Classification
  assessment?: Assessment
  memory?: MemoryLookup
  /** The command, folder or tool grants that together cover the call. */
  grants?: GrantName[]
  /** The project's clean-up grant, if the call's only findings are deletions that can be undone. */
  cleanUpGrant?: GrantName
  /** Whether everything that the call deletes, discards or overwrites can be brought back. It is looked up only where it matters. */
  recoverable?: boolean
  /** A failure on the way, such as a worker that did not answer. */
  fault?: string
}

// The questions below are those that the table's rows share, or that are too long to stand in a row.

const isUnasked = ({ request }: Facts): boolean => request.asker === 'nobody'

/** Which stages may decide about a call: its tool's tier, as the user's two lists have moved it. */
export function tierIn(facts: Facts): Tier {
  const { toolName, args = {} } = facts.request
  const { aiTools, aiToolsDeny } = facts.policy.settings
  const { tier } = toolOf(toolName)
  if (tier !== 'memory' && aiToolsDeny.includes(toolName)) return 'human'
  // A tool's own tier is about its questions. Without the reviewer, the guard would have to ask about every MCP call.
  if (isUnasked(facts) && needsReview(facts)) return 'ai'
  if (tier === 'memory') return tier
  if (aiTools.includes(toolName)) return 'ai'
  return typeof tier === 'function' ? tier(args) : tier
}

/** `strict` limits who may widen a sandbox, which a call that the host would run unasked does not do. */
export function requesterPolicy(facts: Facts): 'full' | 'strict' | 'off' {
  const policy = facts.policy.settings.agentPolicy[facts.request.agentKind]
  return policy === 'strict' && isUnasked(facts) ? 'full' : policy
}

/** The findings that keep the call from the reviewer. Of an unasked call, the guard has said whether any does. */
function findingsForPerson(facts: Facts): Finding[] {
  const { classification, policy, cleanUpGrant } = facts
  if (!policy.findingsReachPerson || cleanUpGrant || (isUnasked(facts) && !concernsGuard(facts))) return []
  return classification?.findings.filter(isRisk) ?? []
}

export const hasHardRisk = (facts: Facts): boolean => findingsForPerson(facts).some(isHardRisk)
export const hasScriptRisk = (facts: Facts): boolean => findingsForPerson(facts).some((finding) => !isHardRisk(finding))

/** The guard asks about this, and a call must not get a weaker check by asking for a wider sandbox as well. */
export function sendsSecret({ policy, classification }: Facts): boolean {
  return policy.findingsReachPerson && (classification?.findings.some(({ exposure }) => exposure === 'sent') ?? false)
}

/** Whether a deny rule might match, though none is known to. A mistyped rule may have named any tool, or a path not to be read. */
export function mayBeDenied({ policy, classification }: Facts): boolean {
  if (policy.project.error !== undefined) return true
  return policy.project.rules.deny.length > 0 && classification?.incomplete === true
}

/** A call that asks anyway needs no second question, and a Yes to the guard must never seem to widen the sandbox. */
export const isUnguarded = ({ policy, request }: Facts): boolean =>
  policy.guard === 'off' || request.hostWillAsk === true

/** A tool call that code makes comes through the guard by itself, so stopping the code for it would stop it twice. */
const ownFindings = ({ classification }: Facts): Finding[] =>
  classification?.findings.filter(({ inToolCall }) => !inToolCall) ?? []

/** The finding that the guard asks about, if there is one. */
export function guardedFinding(facts: Facts): Finding | undefined {
  return ownFindings(facts).find((finding) => guardsAgainst(facts.policy.guard, finding, facts.recoverable ?? false))
}

/** The finding for which the guard wants a review, if there is one. Where a call goes says the most, so that comes first. */
export function reviewedFinding(facts: Facts): Finding | undefined {
  const findings = ownFindings(facts)
  return findings.find(isOutward) ?? findings.find(isWorthReview)
}

/** Whether the call would destroy what is not saved, by any verb. Only some of those verbs are findings. */
function wouldLoseFiles({ policy, classification, recoverable }: Facts): boolean {
  if (!guardsAgainstDamage(policy.guard) || recoverable) return false
  return classification !== undefined && mayLoseFiles(classification)
}

export function concernsGuard(facts: Facts): boolean {
  const { classification } = facts
  if (guardedFinding(facts) || wouldLoseFiles(facts) || classification?.incomplete) return true
  // Most commands, `git push` among them, never leave the sandbox, so only the guard can keep an always-ask rule.
  return classification?.askRule !== undefined
}

/** Whether the call may have an effect that cannot be taken back. Any unknown tool may, unless it only reads. */
export function needsReview(facts: Facts): boolean {
  const { policy, request, classification } = facts
  if (!guardsAgainstDamage(policy.guard) || !classification) return false
  return reviewedFinding(facts) !== undefined || (toolKindOf(request.toolName) === 'other' && !classification.readOnly)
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
