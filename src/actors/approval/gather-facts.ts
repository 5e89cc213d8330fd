import { isDeepStrictEqual } from 'node:util'
import type { ApprovalRequest } from '../../domain/approval.ts'
import { assess, unreadableCall } from '../../domain/assessment.ts'
import { causeText } from '../../domain/causes.ts'
import { messageOf } from '../../domain/errors.ts'
import type { DeclaredCall } from '../../domain/operation.ts'
import type { Policy } from '../../domain/policy.ts'
import { rulesToMatch } from '../../domain/project-rules.ts'
import type { Classification, ClassifyRequest } from '../../domain/risk.ts'
import type { ApprovalContext } from '../../machines/approval-context.ts'
import { hasFolderGrant } from '../../machines/confirmation.ts'
import { decide, justRuns } from '../../machines/decision-table.ts'
import { type Facts, isUnguarded } from '../../machines/facts.ts'
import type { Memory } from '../../storage/memory/memory.ts'
import { cleanUpGrantFor, coveringGrants, type GrantServices } from '../grants/matching.ts'
import type { ClassifiedRequest } from '../grants/reach.ts'
import type { Policies } from './policies.ts'
import { memoryCallOf } from './views.ts'

/** What the classifier is told about a call, apart from the facts that are the same for every call. */
export type ClassifyInput = Omit<ClassifyRequest, 'home' | 'dshHome'>

export interface FactServices extends GrantServices {
  policies: Pick<Policies, 'of'>
  classify(call: ClassifyInput): Promise<Classification>
  memory: Pick<Memory, 'recall' | 'hasRefusals'>
}

type FactSubject = Pick<ApprovalContext, 'request' | 'policy' | 'fault' | 'checkpoint' | 'readPermissions'>

interface GatherOptions {
  /** With this, a call counts as one that can be undone only once its files are saved. Otherwise that is estimated. */
  saveFiles: boolean
}

/** Rules that change again during each of this many readings are not chased any further. */
const MAX_READINGS = 3

/** The part of a policy that a classification depends on. */
function classifierOptionsOf({
  settings,
  project,
  evidence,
}: Policy): Pick<ClassifyInput, 'askRules' | 'projectAskRules' | 'denyRules' | 'withScriptTexts'> {
  return {
    askRules: settings.askRules,
    ...rulesToMatch(project.files),
    withScriptTexts: evidence.level === 'full' || undefined,
  }
}

/** It never rejects. Without a `policy`, no rules of the user's are matched. */
export async function classifyCall(
  services: Pick<FactServices, 'classify'>,
  call: DeclaredCall & Pick<ApprovalRequest, 'cwd' | 'isCwdUnknown' | 'workspace'>,
  policy?: Policy,
): Promise<{ classification: Classification; fault?: string }> {
  const { toolName: tool, args, parameters, toolDescription, cwd, isCwdUnknown, workspace } = call
  if (!args) return { classification: unreadableCall(cwd, 'opaque.no-arguments') }
  const options = policy && classifierOptionsOf(policy)
  try {
    return {
      classification: await services.classify({
        tool,
        args,
        parameters,
        toolDescription,
        cwd,
        isCwdUnknown,
        workspace,
        ...options,
      }),
    }
  } catch (error) {
    return { classification: unreadableCall(cwd, 'opaque.not-classified'), fault: messageOf(error) }
  }
}

/** Looks up whether a call can be undone, and its grants. Both take time, so each is skipped where it cannot matter. */
async function undoAndGrantsOf(
  services: FactServices,
  call: Facts & ClassifiedRequest,
  { checkpoint, saveFiles }: GatherOptions & Pick<FactSubject, 'checkpoint'>,
): Promise<Pick<Facts, 'recoverable' | 'cleanUpGrant' | 'grants'>> {
  const { request, classification } = call
  const save = async (): Promise<boolean> =>
    (await checkpoint?.saveBeforeDeciding(classification, { isAsked: request.asker !== 'nobody' })) ?? false
  const estimate = async (): Promise<boolean> => (await checkpoint?.estimateLoss(classification))?.recoverable ?? false

  const dependsOnUndo = request.asker === 'nobody' && decide({ ...call, recoverable: true }) !== decide(call)
  const mayBeCleanUp = cleanUpGrantFor(services, call) !== undefined
  const recoverable = (dependsOnUndo || mayBeCleanUp) && (await (saveFiles ? save() : estimate()))
  if (justRuns({ ...call, recoverable })) return { recoverable }

  const grants = await coveringGrants(services, call)
  const isCovered = !saveFiles || !hasFolderGrant(grants) || recoverable || (await save())
  // The person may have removed the clean-up grant while the files were being looked at.
  const cleanUpGrant = recoverable ? cleanUpGrantFor(services, call) : undefined
  return { recoverable, cleanUpGrant, grants: isCovered ? grants : undefined }
}

function withCurrentPermissions(request: ApprovalRequest, subject: FactSubject): ApprovalRequest {
  const now = subject.readPermissions?.() ?? request
  return now.preset === request.preset && now.currentMode === request.currentMode ? request : { ...request, ...now }
}

/** The policy is read again after the slow steps, and if the rules changed meanwhile, the call is classified again. */
async function readCurrentFacts(
  services: FactServices,
  subject: FactSubject,
  options: GatherOptions,
): Promise<Facts & ClassifiedRequest> {
  let { request, policy } = subject
  for (let reading = 1; ; reading++) {
    const { classification, fault = subject.fault } = await classifyCall(services, request, policy)
    const call = { request, policy, classification }
    const found = justRuns(call)
      ? {}
      : await undoAndGrantsOf(services, call, { ...options, checkpoint: subject.checkpoint })
    request = withCurrentPermissions(request, subject)
    policy = services.policies.of(request)
    const facts = { ...found, request, policy, classification, fault }
    if (policy === call.policy || isDeepStrictEqual(classifierOptionsOf(policy), classifierOptionsOf(call.policy)))
      return facts
    if (reading < MAX_READINGS) continue
    const unsure = { ...classification, incomplete: true as const }
    return { ...facts, classification: unsure, fault: causeText('rulesKeptChanging') }
  }
}

export function recallMemory(services: FactServices, facts: Facts): Pick<Facts, 'memory'> {
  return { memory: services.memory.recall(memoryCallOf(facts), facts.policy.settings.filePass === 'all') }
}

/** Gathers what the decision table needs to know of a call, whoever asks. A question's memory is a stage of its own. */
export async function gatherFacts(
  services: FactServices,
  subject: FactSubject,
  options: GatherOptions,
): Promise<Facts> {
  const { request, policy } = subject
  const isUnasked = request.asker === 'nobody'
  if (isUnasked && policy.project.rules.deny.length === 0 && decide(subject).why === 'isUnguarded')
    return { request, policy }
  const facts = await readCurrentFacts(services, subject, options)
  // Most sessions have no No, and looking one up would mean masking and hashing every call.
  const mayRetry = isUnasked && !isUnguarded(facts) && services.memory.hasRefusals(request.sessionId)
  if (mayRetry) Object.assign(facts, recallMemory(services, facts))
  return justRuns(facts) ? facts : { ...facts, assessment: assess(facts.request, facts.classification) }
}

/** Looks at everything again. The call is classified again too, since a script or a rule may have been edited. */
export async function confirmFacts(services: FactServices, subject: FactSubject): Promise<Facts> {
  // What was found earlier is left behind, or it could be taken for current.
  const { request, policy, fault, checkpoint, readPermissions } = subject
  const facts = await gatherFacts(
    services,
    { request, policy, fault, checkpoint, readPermissions },
    { saveFiles: true },
  )
  return { ...facts, ...recallMemory(services, facts) }
}

/**
 * Saves the files of a call that the person has allowed after being told that it can be undone. They may have added
 * files while the question waited, so the call is classified again. `undefined` when nothing was promised.
 */
export async function keepPromise(
  services: FactServices,
  { request, policy, answer, checkpoint, isHostAhead }: ApprovalContext,
): Promise<{ classification: Classification; isKept: boolean } | undefined> {
  const wasAsked = answer?.decidedBy === 'human' || answer?.decidedBy === 'external'
  if (!wasAsked || answer.outcome !== 'allowed-once' || isHostAhead) return undefined
  await checkpoint?.discardSaved()
  if (!checkpoint?.wasPromised) return undefined
  const { classification } = await classifyCall(services, request, policy)
  return { classification, isKept: await checkpoint.saveBeforeDeciding(classification, { isAsked: true }) }
}
