import type { Context } from '@deepseek-ai/cordis'
import type { PreToolDecision } from '@deepseek-ai/dsh-tools'
import { type GuardServices, judgeUnaskedCall } from '../../actors/approval/guard.ts'
import type { Answer } from '../../domain/approval.ts'
import { messageOf, unlessThrown } from '../../domain/errors.ts'
import { GUARD_TITLE } from '../../domain/guard.ts'
import { willEscalate } from '../../domain/operation.ts'
import { redact } from '../../domain/redaction.ts'
import type { Outcome } from '../../domain/row.ts'
import { askAgain, askPastHost } from './questions.ts'
import { permissionsReaderOf, requestOf } from './request.ts'
import type { GuardQuestion, ToolCall } from './tool-call.ts'
import { asksNobody } from '../seams/session.ts'
import { askAsAgent } from './user-questions.ts'

// The host asks only about calls that leave the sandbox. The guard puts the others before the same table.

/** How the guard's approval ended, or the question with which it goes on. */
type GuardResult = { outcome: Outcome } | ({ outcome: 'asking' } & GuardQuestion)

/** What the agent is told if there is no more to say. It stands among the host's own errors, which are in English. */
const NOT_RUN = {
  rejected: 'The user refused this call.',
  cancelled: 'The call did not run, since its turn was stopped.',
  unavailable: 'The call did not run, since nobody could be asked about it.',
}

/** The one place where the guard answers the host. `hostDecision` is what the listeners behind it have said. */
function answerHost(call: ToolCall, result: GuardResult, hostDecision: PreToolDecision): PreToolDecision {
  switch (result.outcome) {
    case 'allowed-once':
      return hostDecision
    case 'asking':
      call.guardQuestion = result
      return { kind: 'ask', reason: result.reason }
    case 'rejected':
    case 'cancelled':
    case 'unavailable': {
      const reason = call.refusalText ?? NOT_RUN[result.outcome]
      // The host passes this reason on as it is, so there is nothing to put right afterwards.
      call.refusalText = undefined
      return { kind: 'deny', reason }
    }
  }
}

async function judge(
  ctx: Context,
  services: GuardServices,
  call: ToolCall,
  isAskedByOthers: boolean,
): Promise<GuardResult> {
  const { exec, session, declared, key: callKey } = call
  const request = requestOf(ctx, session, { ...declared, callId: exec.callId, callKey, asker: 'nobody', reason: '' })
  request.hostWillAsk = isAskedByOthers || willEscalate(declared, request.currentMode)
  const raised = Promise.withResolvers<{ reason: string; giveAnswer(answer: Promise<Answer>): void }>()
  const { classification, approval } = await judgeUnaskedCall(services, {
    request,
    checkpoint: call.checkpoint,
    signal: exec.signal,
    readPermissions: permissionsReaderOf(ctx, session),
    // The way to ask is chosen only now, since the person may have switched the preset during a review.
    raiseQuestion: (reason, asking) =>
      asksNobody(ctx, session)
        ? askAsAgent(ctx, asking, { reason, language: services.languages.of(request.sessionId) }, exec.signal)
        : new Promise((giveAnswer) => raised.resolve({ reason, giveAnswer })),
    askAgain: () => askAgain(ctx, services, call),
    onConcluded: (conclusion) => call.conclude(conclusion),
  })
  call.classification = classification
  if (!approval) return { outcome: 'allowed-once' }
  return Promise.race<GuardResult>([
    approval.outcome.then((outcome) => ({ outcome })),
    raised.promise.then(({ reason, ...rest }) => ({ outcome: 'asking', reason, waiting: { approval, ...rest } })),
  ])
}

/** It never rejects: a call that cannot be judged is asked about. */
export async function guardCall(
  ctx: Context,
  services: GuardServices,
  call: ToolCall,
  hostDecision: PreToolDecision,
): Promise<PreToolDecision> {
  if (hostDecision.kind !== 'allow' && hostDecision.kind !== 'ask') return hostDecision
  try {
    return answerHost(call, await judge(ctx, services, call, hostDecision.kind === 'ask'), hostDecision)
  } catch (error) {
    if (hostDecision.kind === 'ask') return hostDecision
    const reason = `${GUARD_TITLE.en}this call could not be checked (${redact(messageOf(error))})`
    if (!unlessThrown(() => asksNobody(ctx, call.session)))
      return answerHost(call, { outcome: 'asking', reason }, hostDecision)
    return answerHost(call, { outcome: await askPastHost(ctx, services, call, reason) }, hostDecision)
  }
}
