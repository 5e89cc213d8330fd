import type { ApprovalRequest } from '../../domain/approval.ts'
import { unreadableCall } from '../../domain/assessment.ts'
import { messageOf } from '../../domain/errors.ts'
import type { Policy } from '../../domain/policy.ts'
import type { Classification } from '../../domain/risk.ts'
import { decide, type TableRow } from '../../machines/decision-table.ts'
import type { Facts } from '../../machines/facts.ts'
import { isRecoverable } from '../grants/matching.ts'
import { type FactServices, haveSameRules, MAX_READINGS, recallMemory, rulesOf } from './gather-facts.ts'

export type UnaskedCall = Omit<ApprovalRequest, 'asker'> & { args: Record<string, unknown> }

export interface GuardDecision {
  row: TableRow
  facts: Facts
}

interface Options {
  /** Gives the first classification, where a caller shares one with other features. */
  firstClassification?(): Promise<Classification>
  /** Whether to save what the call deletes or overwrites. A trial only asks whether that could be done. */
  saveFiles: boolean
  /** The person is about to be asked anyway, so only a refusal by a rule would change anything. */
  onlyDenyRules?: boolean
}

export function classifyUnasked(
  services: Pick<FactServices, 'classify'>,
  {
    toolName: tool,
    args,
    parameters,
    cwd,
    workspace,
    isCwdUnknown,
  }: Pick<UnaskedCall, 'toolName' | 'args' | 'parameters' | 'cwd' | 'workspace'> & { isCwdUnknown?: boolean },
  policy: Policy,
): Promise<Classification> {
  return services.classify({ tool, args, parameters, cwd, workspace, isCwdUnknown, ...rulesOf(policy) })
}

const hasDenyRules = ({ project }: Policy): boolean => project.rules.deny.length > 0 || project.error !== undefined

/** Asks the decision table about a call that the host would run without a question. */
export async function decideUnasked(
  services: FactServices,
  call: UnaskedCall,
  options: Options,
): Promise<GuardDecision> {
  const request: ApprovalRequest = { ...call, asker: 'nobody' }
  const facts: Facts = { request, policy: services.policies.of(call) }
  const { onlyDenyRules = false, saveFiles } = options
  const unread = decide(facts)
  if (!hasDenyRules(facts.policy) && (onlyDenyRules || unread.why === 'isUnguarded')) return { row: unread, facts }

  for (let reading = 1; ; reading++) {
    const usedPolicy = facts.policy
    try {
      const shared = reading === 1 ? options.firstClassification?.() : undefined
      facts.classification = await (shared ?? classifyUnasked(services, call, usedPolicy))
    } catch (error) {
      facts.classification = unreadableCall(call.cwd, 'opaque.not-classified')
      facts.fault = messageOf(error)
    }
    // Saving files takes time, so it is tried only when the table says that it would spare a question.
    const { classification } = facts
    const dependsOnUndo = decide({ ...facts, recoverable: false }) !== decide({ ...facts, recoverable: true })
    facts.recoverable =
      dependsOnUndo && !onlyDenyRules && (await isRecoverable(services.changes, { request, classification }, saveFiles))

    facts.policy = services.policies.of(call)
    if (haveSameRules(usedPolicy, facts.policy)) break
    if (reading < MAX_READINGS) continue
    facts.classification = unreadableCall(call.cwd, 'opaque.not-classified')
    break
  }
  // Most sessions have no No, and looking one up would mean masking and hashing every call.
  const mayBeRefused = !onlyDenyRules && services.memory.hasRefusals(call.sessionId)
  const { classification, policy } = facts
  if (mayBeRefused) facts.memory = recallMemory(services, { request, policy, classification }).memory
  return { row: decide(facts), facts }
}
