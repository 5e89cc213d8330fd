import { randomUUID } from 'node:crypto'
import type { ApprovalRequest, SessionScope } from '../../domain/approval.ts'
import type { RuleTrial, TrialOutcome } from '../../domain/control.ts'
import { readCall, shellCall } from '../../domain/operation.ts'
import { shownDenyRule } from '../../domain/project-rules.ts'
import { isHardRisk } from '../../domain/risk.ts'
import { decide } from '../../machines/decision-table.ts'
import { classifyStage, type FactServices, recallMemory } from './gather-facts.ts'
import { decideUnasked, type UnaskedCall } from './unasked.ts'

/** `parameters` are those of the session's shell. */
export type TrialScope = SessionScope & Pick<ApprovalRequest, 'cwd' | 'currentMode' | 'turn' | 'parameters'>

function isWatched({ verdict }: TrialOutcome, mode: string): boolean {
  return mode === 'watch' && (verdict === 'allow' || verdict === 'review')
}

async function tryCall(services: FactServices, call: UnaskedCall): Promise<RuleTrial> {
  const { row: inside } = await decideUnasked(services, call, { saveFiles: false })
  const request: ApprovalRequest = { ...call, asker: 'escalation', targetMode: 'danger-full-access' }
  const classified = await classifyStage(services, { request, policy: services.policies.of(request) })
  const facts = { ...classified, ...recallMemory(services, classified) }
  const { verdict, why } = decide(facts)
  const { classification, policy } = facts
  const outside: TrialOutcome = isWatched({ verdict, why }, policy.settings.mode)
    ? { verdict: 'ask', why: 'isWatching' }
    : { verdict, why }
  // Under Full access there is no sandbox to leave, and a subagent's request to leave it is refused by the host.
  const mayAsk = call.currentMode !== 'danger-full-access' && call.unattended !== 'never-asks'
  const canLeaveSandbox = mayAsk && call.parameters?.includes('sandbox_permissions') !== false
  return {
    askRule: facts.assessment?.askRule,
    hardRisk: classification?.findings.find(isHardRisk)?.message,
    denyRule: shownDenyRule(policy.project.rules, classification?.denyRule),
    inside: { verdict: inside.verdict, why: inside.why },
    outside: canLeaveSandbox ? outside : undefined,
  }
}

/** Says what would become of a command in a session. It runs nothing, calls no model and records nothing. */
export async function tryCommand(services: FactServices, scope: TrialScope, text: string): Promise<RuleTrial> {
  const callOf = ({ tool, args }: ReturnType<typeof readCall>): UnaskedCall => {
    return { ...scope, toolName: tool, args, callKey: randomUUID(), reason: '', agentKind: 'default', userMessages: [] }
  }
  const asCommand = await tryCall(services, callOf(shellCall(text, process.platform)))
  if (asCommand.askRule || asCommand.denyRule || /\s/.test(text)) return asCommand
  // A single word may be meant as a path.
  const asPath = await tryCall(services, callOf(readCall(text)))
  return asPath.askRule || asPath.denyRule ? { ...asPath, hardRisk: asCommand.hardRisk } : asCommand
}
