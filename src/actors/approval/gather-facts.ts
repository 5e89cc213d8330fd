import { isDeepStrictEqual } from 'node:util'
import type { ApprovalRequest } from '../../domain/approval.ts'
import { assess, unreadableCall } from '../../domain/assessment.ts'
import { messageOf } from '../../domain/errors.ts'
import type { Policy } from '../../domain/policy.ts'
import type { Classification, ClassifyRequest } from '../../domain/risk.ts'
import type { ApprovalContext, ClassifyResult, CurrentFacts, RecallResult } from '../../machines/approval-context.ts'
import type { Memory } from '../../storage/memory/memory.ts'
import { cleanUpGrantFor, coveringGrants, type GrantServices, isRecoverable } from '../grants/matching.ts'
import type { Policies } from './policies.ts'
import { memoryCallOf } from './views.ts'

/** What the classifier is told about a call, apart from the facts that are the same for every call. */
export type ToolCall = Omit<ClassifyRequest, 'home' | 'dshHome'>

export interface FactServices extends GrantServices {
  policies: Pick<Policies, 'of'>
  classify(call: ToolCall): Promise<Classification>
  memory: Pick<Memory, 'recall' | 'hasRefusals'>
}

type Subject = Pick<ApprovalContext, 'request' | 'policy' | 'fault' | 'readPermissions'>

/** Rules that change again during each of this many readings are not chased any further. */
export const MAX_READINGS = 3

export function rulesOf({ askRules, project }: Policy): Pick<ToolCall, 'askRules' | 'denyRules'> {
  return { askRules, denyRules: project.rules.deny }
}

export function haveSameRules(first: Policy, second: Policy): boolean {
  return first === second || isDeepStrictEqual(rulesOf(first), rulesOf(second))
}

async function classifyUnder(
  services: FactServices,
  request: ApprovalRequest,
  policy: Policy,
): Promise<{ classification: Classification; fault?: string }> {
  const { toolName: tool, args, parameters, cwd, workspace } = request
  if (!args) return { classification: unreadableCall(cwd, 'opaque.no-arguments') }
  const withScriptTexts = policy.evidence.level === 'full' || undefined
  try {
    return {
      classification: await services.classify({
        tool,
        args,
        parameters,
        cwd,
        workspace,
        withScriptTexts,
        ...rulesOf(policy),
      }),
    }
  } catch (error) {
    return { classification: unreadableCall(cwd, 'opaque.not-classified'), fault: messageOf(error) }
  }
}

/**
 * Classifies a call and looks up its grants. Both take time, so the policy is read again afterwards, and if the rules
 * changed meanwhile, the call is classified again. With `saveFiles`, a granted clean-up counts only if what it deletes could be saved.
 */
export async function classifyStage(
  services: FactServices,
  subject: Subject,
  saveFiles = false,
): Promise<ClassifyResult> {
  let { request, policy } = subject
  for (let reading = 1; ; reading++) {
    const { classification, fault = subject.fault } = await classifyUnder(services, request, policy)
    const cleanUpGrant = await cleanUpGrantFor(services, { request, classification }, saveFiles)
    const grants = await coveringGrants(services, { request, classification })
    const usedPolicy = policy
    request = withCurrentPermissions(request, subject)
    policy = services.policies.of(request)
    const isCurrent = haveSameRules(usedPolicy, policy) && usedPolicy.evidence.level === policy.evidence.level
    if (!isCurrent && reading < MAX_READINGS) continue
    const result = {
      request,
      policy,
      classification,
      cleanUpGrant,
      grants,
      assessment: assess(request, classification),
    }
    return { ...result, fault: isCurrent ? fault : 'the rules kept changing while the call was being checked' }
  }
}

function withCurrentPermissions(request: ApprovalRequest, subject: Subject): ApprovalRequest {
  const now = subject.readPermissions?.() ?? request
  return now.preset === request.preset && now.currentMode === request.currentMode ? request : { ...request, ...now }
}

export function recallMemory(services: FactServices, context: ClassifyResult): RecallResult {
  return { memory: services.memory.recall(memoryCallOf(context), context.policy.settings.filePass === 'all') }
}

/** Looks at everything again. The call is classified again too, since a script or a rule may have been edited. */
export async function confirmStage(services: FactServices, subject: Subject): Promise<CurrentFacts> {
  const classified = await classifyStage(services, subject, true)
  return { ...classified, ...recallMemory(services, classified) }
}

/**
 * Saves the files of a call that the person has allowed after being told that it can be undone. They may have added
 * files while the question waited, so the call is classified again. `undefined` when nothing was promised.
 */
export async function keepPromise(
  services: FactServices,
  context: ApprovalContext,
): Promise<{ classification: Classification; isKept: boolean } | undefined> {
  const { request, policy, answer } = context
  const wasAsked = answer?.decidedBy === 'human' || answer?.decidedBy === 'external'
  if (!wasAsked || answer.outcome !== 'allowed-once') return undefined
  if (!context.classification || !services.changes.wasPromised(context.classification)) return undefined
  const { classification } = await classifyUnder(services, request, policy)
  return { classification, isKept: await isRecoverable(services.changes, { request, classification }, true) }
}
