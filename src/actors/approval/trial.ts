import { randomUUID } from 'node:crypto'
import type { ApprovalRequest, SessionScope } from '../../domain/approval.ts'
import type { RuleTrial, TrialOutcome } from '../../domain/control.ts'
import { isConfined, mcpNameOf, readCall, type SampleCall, shellCall, toolCall } from '../../domain/operation.ts'
import { shownDenyRule } from '../../domain/project-rules.ts'
import { isHardRisk, isOutward } from '../../domain/risk.ts'
import { decide, decideWhoAnswers } from '../../machines/decision-table.ts'
import type { Facts } from '../../machines/facts.ts'
import type { Checkpoints } from '../checkpoints/checkpoints.ts'
import type { EditChecks } from '../grants/reach.ts'
import { type FactServices, gatherFacts, recallMemory } from './gather-facts.ts'

/** `parameters` are those of the session's shell. */
type TrialScope = SessionScope & Pick<ApprovalRequest, 'cwd' | 'currentMode' | 'turn' | 'parameters'>

function outcomeOf(facts: Facts): TrialOutcome {
  const first = decide(facts)
  if (first.guardOnly && first.verdict !== 'review') return { verdict: first.verdict, why: first.why }
  const { verdict, why } = decideWhoAnswers(facts)
  if (facts.policy.settings.mode === 'watch' && (verdict === 'allow' || verdict === 'review'))
    return { verdict: 'ask', why: 'isWatching' }
  // For a review, the guard's reason says more than that nothing else decided.
  return { verdict, why: verdict === 'review' ? first.why : why }
}

export interface TrialServices extends FactServices {
  checkpoints: EditChecks & Pick<Checkpoints, 'forCall'>
}

async function tryCall(services: TrialServices, call: ApprovalRequest): Promise<RuleTrial> {
  function gather(request: ApprovalRequest): Promise<Facts> {
    const place = {
      ...request,
      topSessionId: request.sessionId,
      isConfined: isConfined(request.currentMode, request.targetMode),
    }
    const subject = {
      request,
      policy: services.policies.of(request),
      checkpoint: services.checkpoints.forCall(() => place),
    }
    return gatherFacts(services, subject, { saveFiles: false })
  }
  const unasked = await gather(call)
  const inside = outcomeOf({ ...unasked, ...recallMemory(services, unasked) })
  const classified = await gather({ ...call, asker: 'escalation', targetMode: 'danger-full-access' })
  const facts = { ...classified, ...recallMemory(services, classified) }
  const { classification, policy } = facts
  // Under Full access there is no sandbox to leave, and a subagent's request to leave it is refused by the host.
  const mayAsk = call.currentMode !== 'danger-full-access' && !call.hostRefusesRequests
  const canLeaveSandbox = mayAsk && call.parameters?.includes('sandbox_permissions') !== false
  const outward = facts.assessment?.findings.filter(isOutward)
  return {
    askRule: facts.assessment?.askRule,
    hardRisk: classification?.findings.find(isHardRisk)?.message,
    denyRule: shownDenyRule(policy.project.rules, classification?.denyRule),
    outward: outward?.length ? outward : undefined,
    inside,
    outside: canLeaveSandbox ? outcomeOf(facts) : undefined,
  }
}

/** Says what would become of a command, a path or an MCP tool in a session. It runs nothing, calls no model and records nothing. */
export async function tryCommand(services: TrialServices, scope: TrialScope, text: string): Promise<RuleTrial> {
  const callOf = ({ tool, args }: SampleCall): ApprovalRequest => {
    const call = { toolName: tool, args, callKey: randomUUID(), reason: '', userMessages: [] }
    return { ...scope, ...call, asker: 'nobody', agentKind: 'default' }
  }
  if (mcpNameOf(text) && !/\s/.test(text))
    return { ...(await tryCall(services, callOf(toolCall(text)))), outside: undefined }
  const asCommand = await tryCall(services, callOf(shellCall(text, process.platform)))
  if (asCommand.askRule || asCommand.denyRule || /\s/.test(text)) return asCommand
  // A single word may be meant as a path.
  const asPath = await tryCall(services, callOf(readCall(text)))
  return asPath.askRule || asPath.denyRule ? { ...asPath, hardRisk: asCommand.hardRisk } : asCommand
}
