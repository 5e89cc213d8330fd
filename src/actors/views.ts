import type { Answer, ApprovalState, Assessment } from '../domain/approval.ts'
import { assess, unclassified } from '../domain/assessment.ts'
import { identityOf } from '../domain/identity.ts'
import { redact } from '../domain/redaction.ts'
import { isHardRisk } from '../domain/risk.ts'
import type { Row } from '../domain/row.ts'
import type { LiveApproval } from '../domain/wire.ts'
import type { ApprovalContext } from '../machines/approval-context.ts'
import { isLearnable } from '../machines/approval-guards.ts'
import type { Call } from '../storage/memory/memory.ts'

const MAX_TEXT_CHARS = 4000
const SUMMARY_CHARS = 240

export function assessmentOf(context: ApprovalContext): Assessment {
  return context.assessment ?? assess(context.request, unclassified(context.request))
}

/** The approval as the memory knows it. */
export function callOf(context: ApprovalContext): Call {
  const { sessionId, toolName, callKey, turn, targetMode: mode = '' } = context.request
  const { identity, text, realPath } = assessmentOf(context)
  const summary = text.slice(0, SUMMARY_CHARS)
  const unclassifiedIdentity = (): string => identityOf(context.request, unclassified(context.request))
  return { sessionId, identity, unclassifiedIdentity, toolName, summary, realPath, turn, callKey, mode }
}

/** The counts as they stand once `answer` has been taught. */
function countsOf(context: ApprovalContext, answer?: Answer): Pick<Row, 'memoryCount' | 'fileCount'> {
  if (!context.recollection || !isLearnable(context)) return {}
  const { count, fileCount, counted } = context.recollection
  const said = answer?.decidedBy === 'human' ? answer.outcome : undefined
  const after = (before: number): number => {
    if (said === 'rejected') return 0
    return said === 'allowed-once' && !counted ? before + 1 : before
  }
  return { memoryCount: after(count), fileCount: fileCount === undefined ? undefined : after(fileCount) }
}

function describe(context: ApprovalContext, answer?: Answer): Omit<LiveApproval, 'state' | 'startedAt'> {
  const { request, fault } = context
  const { identity, text, cwd, realPath, findings, riskLevel, askRule } = assessmentOf(context)
  const worst = findings.find(isHardRisk) ?? findings[0]
  return {
    id: context.id,
    sessionId: request.sessionId,
    callId: request.callId,
    toolName: request.toolName,
    agentKind: request.agentKind,
    tier: context.tier,
    preset: request.preset,
    sandboxMode: request.targetMode,
    cwd,
    argsSummary: text.slice(0, SUMMARY_CHARS),
    argsText: text.slice(0, MAX_TEXT_CHARS),
    summaryLength: text.length,
    reason: redact(request.reason).slice(0, MAX_TEXT_CHARS),
    filePath: realPath && redact(realPath),
    identity,
    riskLevel,
    riskRule: worst?.class,
    ruleId: worst?.ruleId,
    findings,
    askRule,
    threshold: context.settings.threshold,
    ...countsOf(context, answer),
    aiSource: context.aiSource,
    ...context.review,
    wouldHave: context.wouldHave,
    fault: fault && redact(fault),
    trace: context.trace,
  }
}

export function liveViewOf(context: ApprovalContext, state: ApprovalState): LiveApproval {
  return { ...describe(context), state, startedAt: context.startedAt }
}

export function rowOf(context: ApprovalContext, answer: Answer): Row {
  const decisionMs = context.elapsed()
  return {
    ...describe(context, answer),
    ...answer,
    ts: Date.now(),
    decisionMs,
    aiSource: context.aiSource ?? 'not-needed',
    trace: [...context.trace, { state: 'done', at: decisionMs, why: 'recorded' }],
  }
}
