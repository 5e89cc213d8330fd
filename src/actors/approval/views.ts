import type { Answer, ApprovalState, Assessment } from '../../domain/approval.ts'
import { assess } from '../../domain/assessment.ts'
import { fileKeyOf, identityOf } from '../../domain/identity.ts'
import { shownDenyRule } from '../../domain/project-rules.ts'
import { REASONS } from '../../domain/reasons.ts'
import { redact } from '../../domain/redaction.ts'
import { blankClassification, type Classification, isHardRisk, isRisk } from '../../domain/risk.ts'
import { type AiSource, type Row, SUMMARY_CHARS } from '../../domain/row.ts'
import type { LiveApproval } from '../../domain/wire.ts'
import type { ApprovalContext } from '../../machines/approval-context.ts'
import { isLearnable } from '../../machines/decision-table.ts'
import { tierIn } from '../../machines/facts.ts'
import type { MemoryCall } from '../../storage/memory/memory.ts'

// An approval's context, as the memory, the panel and the ledger see it.

const MAX_TEXT_CHARS = 4000
/** A patch can name any number of files, and a row must stay small. */
const MAX_ROW_FILES = 50

type Classified = Pick<ApprovalContext, 'request' | 'classification' | 'assessment'>

export function classificationOf({ classification, request }: Classified): Classification {
  return classification ?? blankClassification(request.cwd)
}

export function assessmentOf(context: Classified): Assessment {
  return context.assessment ?? assess(context.request, classificationOf(context))
}

export function memoryCallOf(context: Classified): MemoryCall {
  const { request } = context
  const { sessionId, toolName, callKey, turn, targetMode: mode = '' } = request
  const { identity, text } = assessmentOf(context)
  const { realPaths, commands, writes } = classificationOf(context)
  const widerIdentities = (): string[] =>
    [classificationOf(context), blankClassification(request.cwd)].map((known) => identityOf(request, known))
  const operation = { sessionId, identity, toolName, summary: text.slice(0, SUMMARY_CHARS), realPaths, turn }
  return { ...operation, widerIdentities, wasGuarded: request.asker === 'nobody', commands, writes, callKey, mode }
}

/** The counts as they stand once `answer` has been learned. */
function countsOf(context: ApprovalContext, answer?: Answer): Pick<Row, 'memoryCount' | 'fileCount'> {
  if (!context.memory || !isLearnable(context)) return {}
  const { count, fileCount, counted } = context.memory
  const personSaid = answer?.decidedBy === 'human' ? answer.outcome : undefined
  const after = (before: number): number => {
    if (personSaid === 'rejected') return 0
    return personSaid === 'allowed-once' && !counted ? before + 1 : before
  }
  return { memoryCount: after(count), fileCount: fileCount === undefined ? undefined : after(fileCount) }
}

function aiSourceOf({ why, review }: ApprovalContext): AiSource | undefined {
  return (why && REASONS[why].aiSource) ?? review?.aiSource
}

function filesOf({ realPaths }: Classification): Pick<Row, 'filePath' | 'files'> {
  if (realPaths.length === 0) return {}
  const files = realPaths.slice(0, MAX_ROW_FILES).map((path) => ({ key: fileKeyOf(path), path: redact(path) }))
  return { filePath: realPaths.length === 1 ? files[0]?.path : undefined, files }
}

/** Watch mode says nothing about a call that it did not get to see, or that a rule refused all the same. */
function wouldHaveOf({ policy, wouldHave = 'ask', why, answer }: ApprovalContext): Row['wouldHave'] {
  const wasWatched = policy.settings.mode === 'watch' && why !== 'neverReachedUs' && answer?.decidedBy !== 'rule'
  return wasWatched ? wouldHave : undefined
}

function describe(context: ApprovalContext, answer?: Answer): Omit<LiveApproval, 'state' | 'startedAt'> {
  const { request, policy, why, cleanUpGrant, fault = policy.fault } = context
  const { identity, text, cwd, findings, riskLevel, askRule } = assessmentOf(context)
  const risks = findings.filter(isRisk)
  const worst = risks.find(isHardRisk) ?? risks[0]
  return {
    id: context.id,
    sessionId: request.sessionId,
    callId: request.callId,
    toolName: request.toolName,
    agentKind: request.agentKind,
    subagent: request.subagent,
    tier: tierIn(context),
    preset: request.preset,
    sandboxMode: request.targetMode,
    cwd,
    branch: request.branch && redact(request.branch),
    argsSummary: text.slice(0, SUMMARY_CHARS),
    argsText: text.slice(0, MAX_TEXT_CHARS),
    summaryLength: text.length,
    reason: redact(request.reason).slice(0, MAX_TEXT_CHARS),
    ...filesOf(classificationOf(context)),
    identity,
    riskLevel,
    riskRule: worst?.class,
    ruleId: worst?.ruleId,
    findings,
    askRule,
    denyRule: why === 'isDenied' ? shownDenyRule(policy.project.rules, context.classification?.denyRule) : undefined,
    threshold: policy.settings.threshold,
    ...countsOf(context, answer),
    ...context.review,
    why,
    aiSource: aiSourceOf(context),
    earlierAiReason: context.memory?.choseToDecide?.aiReason,
    grants: why === 'hasGrant' ? context.grants : cleanUpGrant && [cleanUpGrant],
    note: context.note,
    wouldHave: wouldHaveOf(context),
    fault: fault && redact(fault),
    trace: context.trace,
  }
}

export function liveViewOf(context: ApprovalContext, state: ApprovalState): LiveApproval {
  return {
    ...describe(context),
    ...context.update,
    state,
    startedAt: context.startedAt,
    chosenOffer: context.chosen?.offer.id,
  }
}

export function rowOf(context: ApprovalContext, answer: Answer): Row {
  const decisionMs = context.elapsed()
  return {
    ...describe(context, answer),
    ...answer,
    ts: Date.now(),
    decisionMs,
    aiSource: aiSourceOf(context) ?? 'not-needed',
    trace: [...context.trace, { state: 'done', at: decisionMs, why: 'recorded' }],
  }
}
