import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import type { FactServices } from '../actors/approval/gather-facts.ts'
import { decideUnasked, type GuardDecision } from '../actors/approval/unasked.ts'
import type { Hub } from '../actors/hub.ts'
import { messageOf } from '../domain/errors.ts'
import { GUARD_TITLE, WOULD_LOSE_FILES } from '../domain/guard.ts'
import type { Localized } from '../domain/language.ts'
import { requestedModeOf, willEscalate } from '../domain/operation.ts'
import { REASONS } from '../domain/reasons.ts'
import { redact } from '../domain/redaction.ts'
import { refusalTextOf } from '../domain/refusal-text.ts'
import { guardedFinding } from '../machines/facts.ts'
import { branchAt } from '../storage/git-branch.ts'
import { classifyCall, declaredCallOf } from './classify-call.ts'
import { directoryOf } from './open-shells.ts'
import { mountOptional } from './optional.ts'
import { sessionFactsOf } from './request.ts'

type GuardServices = FactServices & Pick<Hub, 'classify' | 'policies' | 'approvals' | 'languageFor'>

const NOT_READ: Localized = { en: 'This call could not be read to its end.', zh: '无法完整读取这次调用。' }

function matchesRule(rule: string): Localized {
  return { en: `This matches the always-ask rule "${rule}".`, zh: `匹配总是询问规则“${rule}”。` }
}

function causeOfQuestion({ row, facts }: GuardDecision): Localized {
  if (row.why !== 'isGuarded') return REASONS[row.why].sentence
  // Whether the files can be saved is not looked up for a call that asks in any case, so a loss is the last cause.
  const { askRule, incomplete } = facts.classification ?? {}
  const finding = guardedFinding(facts)
  if (finding) return finding.message
  if (askRule !== undefined) return matchesRule(redact(askRule))
  return incomplete ? NOT_READ : WOULD_LOSE_FILES
}

/** The host never asks about a call that is refused here, so its row is written here. */
async function refuse(hub: GuardServices, { row, facts }: GuardDecision, startedAt: number): Promise<PreToolDecision> {
  const { policy, classification, fault } = facts
  const recorded = await hub.approvals.recordAnswered({
    request: { ...facts.request, branch: branchAt(facts.request.cwd) },
    policy,
    classification,
    fault,
    why: row.why,
    answer: { outcome: 'rejected', decidedBy: 'rule' },
    decisionMs: Math.round(performance.now() - startedAt),
  })
  return { kind: 'deny', reason: refusalTextOf(recorded, facts.request, hub.languageFor(policy.settings)) ?? '' }
}

async function check(
  ctx: Context,
  hub: GuardServices,
  exec: ToolExecution,
  session: Session,
  hostDecision: PreToolDecision,
): Promise<PreToolDecision> {
  const startedAt = performance.now()
  const declared = declaredCallOf(ctx, exec)
  const sessionFacts = sessionFactsOf(ctx, session)
  // A call that asks anyway needs no second question, and a Yes to the guard must never seem to widen the sandbox.
  const asksAnyway = hostDecision.kind === 'ask' || willEscalate(declared, sessionFacts.currentMode)
  const asked = { callId: exec.callId, callKey: randomUUID(), reason: '', userMessages: [] }
  const cwd = directoryOf(ctx, session, declared)
  const call = { ...sessionFacts, ...asked, ...declared, cwd, targetMode: requestedModeOf(declared) }
  const firstClassification = (): ReturnType<typeof classifyCall> => classifyCall(ctx, hub, exec, session)

  const decision = await decideUnasked(hub, call, { firstClassification, saveFiles: true, onlyDenyRules: asksAnyway })
  if (decision.row.verdict === 'deny') return refuse(hub, decision, startedAt)
  if (decision.row.verdict !== 'ask' || asksAnyway) return hostDecision
  const language = hub.languageFor(decision.facts.policy.settings)
  return { kind: 'ask', reason: GUARD_TITLE[language] + causeOfQuestion(decision)[language] }
}

/** Applies the decision table to calls before they run, since the host asks only about those that leave the sandbox. */
export function mountGuard(ctx: Context, hub: GuardServices): void {
  async function guard(exec: ToolExecution, next: () => Promise<PreToolDecision>): Promise<PreToolDecision> {
    const hostDecision = await next()
    if (!exec.agent || (hostDecision.kind !== 'allow' && hostDecision.kind !== 'ask')) return hostDecision
    try {
      return await check(ctx, hub, exec, exec.agent.session, hostDecision)
    } catch (error) {
      if (hostDecision.kind === 'ask') return hostDecision
      return { kind: 'ask', reason: `${GUARD_TITLE.en}this call could not be checked (${redact(messageOf(error))})` }
    }
  }

  // The guard must be first. A listener ahead of it could allow a call without passing it on, and Auto review drops its
  // own reason when a listener behind it asks. Plugins that load later get ahead, so the place is taken again at each step.
  const listenFirst = (): (() => unknown) =>
    ctx.on('tools/pre-execute', (exec, next) => guard(exec, next), { prepend: true })
  let stopListening = listenFirst()
  mountOptional(ctx, 'guard', (scope) =>
    scope.on('agent/pre-step', (_step, next) => {
      const stopEarlier = stopListening
      stopListening = listenFirst()
      stopEarlier()
      return next()
    }),
  )
}
