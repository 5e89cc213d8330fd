import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { ApprovalRequest, SessionScope } from '../../domain/approval.ts'
import type { RuleTrial, TrialOutcome, TriedAction } from '../../domain/control.ts'
import {
  isConfined,
  mcpNameOf,
  readCall,
  type SampleCall,
  shellCall,
  toolCall,
  writeCall,
} from '../../domain/operation.ts'
import { shownDenyRule } from '../../domain/project-rules.ts'
import { isHardRisk, isOutward } from '../../domain/risk.ts'
import { mayBePath } from '../../domain/rule-text.ts'
import { decide, decideWhoAnswers } from '../../machines/decision-table.ts'
import type { Facts } from '../../machines/facts.ts'
import type { Checkpoints } from '../checkpoints/checkpoints.ts'
import type { EditChecks } from '../grants/reach.ts'
import { type FactServices, gatherFacts, recallMemory } from './gather-facts.ts'

interface TrialScope extends SessionScope, Pick<ApprovalRequest, 'cwd' | 'currentMode'> {
  /** The turn that is running, if one is. A No holds back related calls only until its turn ends. */
  turn?: number
  /** What a tool declares in this session, if the host tells. */
  parametersOf: (tool: string) => string[] | undefined
}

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

async function tryCall(services: TrialServices, call: ApprovalRequest): Promise<Omit<RuleTrial, 'action'>> {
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

const CALLS: Record<TriedAction, (text: string) => SampleCall> = {
  run: (text) => shellCall(text, process.platform),
  write: writeCall,
  read: readCall,
  call: (text) => toolCall(text),
}

/** A program's name is in lower case, or is a cmdlet's. A script is run as `./name`, or has arguments. */
const STARTS_WITH_PROGRAM =
  /^(?:[a-z][\w.+-]*\s|[A-Z][a-z]+-[A-Z]\w+\s|\w+=|\S+\.(?:sh|ps1|cmd|bat|exe)\s|\.[\\/][^\s.]+(?:\.(?:sh|ps1|cmd|bat|exe))?(?:\s|$))/

/** The actions that a text may stand for, the likeliest first. */
function actionsSuggestedBy(text: string, cwd: string): [TriedAction, ...TriedAction[]] {
  const isOneWord = !/\s/.test(text)
  if (isOneWord && mcpNameOf(text)) return ['call']
  const startsWithProgram = STARTS_WITH_PROGRAM.test(text)
  // A share is not looked at, since that would contact its server.
  const isThere = (path: string): boolean => !/^[\\/]{2}/.test(path) && existsSync(resolve(cwd, path))
  const isInFolderWithSpace = /\s/.test(dirname(text)) && isThere(dirname(text))
  if (isOneWord) return !startsWithProgram && (mayBePath(text) || isThere(text)) ? ['write', 'run'] : ['run', 'write']
  return isThere(text) || isInFolderWithSpace || (mayBePath(text) && !startsWithProgram) ? ['write'] : ['run']
}

/** Says what would become of a command, a path or an MCP tool in a session. It runs nothing, calls no model and records nothing. */
export async function tryText(
  services: TrialServices,
  { parametersOf, ...scope }: TrialScope,
  text: string,
  given?: TriedAction,
): Promise<RuleTrial> {
  async function tryAs(action: TriedAction): Promise<RuleTrial> {
    const { tool, args } = CALLS[action](text)
    // These two have no way to ask for a wider sandbox.
    const parameters = action === 'read' || action === 'call' ? Object.keys(args) : parametersOf(tool)
    const call = { toolName: tool, args, parameters, callKey: randomUUID(), reason: '', userMessages: [] }
    return { action, ...(await tryCall(services, { ...scope, ...call, asker: 'nobody', agentKind: 'default' })) }
  }
  const matchesRule = ({ askRule, denyRule }: RuleTrial): boolean => (askRule ?? denyRule) !== undefined

  const [likeliest, other] = given ? [given] : actionsSuggestedBy(text, scope.cwd)
  const trial = await tryAs(likeliest)
  // People come here to see whether a rule holds, so of two readings they mean the one that a rule is about.
  const otherTrial = other && !matchesRule(trial) ? await tryAs(other) : undefined
  return otherTrial && matchesRule(otherTrial) ? otherTrial : trial
}
