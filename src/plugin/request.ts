import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Question } from '../actors/approvals.ts'
import type { ApprovalRequest } from '../domain/approval.ts'
import { messageOf } from '../domain/errors.ts'
import type { SettingsView } from '../storage/settings/store.ts'
import type { Calls } from './calls.ts'
import { cwdOf, eventsOf, laneOf, presetOf, sandboxModeOf } from './seams.ts'
import { currentTurn, requesterOf, userMessages } from './turn.ts'

/** All that the host says when it asks. */
export interface Ask {
  toolName: string
  callId?: string
  reason?: string
}

const ESCALATION = /^escalate sandbox to (workspace-write|danger-full-access): /

/** Gathers the facts around an ask. If the host will not give them, the request carries a fault and goes to the person. */
export function questionOf(
  ctx: Context,
  calls: Calls,
  session: Session,
  ask: Ask,
  settings: SettingsView,
): Omit<Question, 'askPerson'> {
  const { toolName, callId, reason = '' } = ask
  const targetMode = ESCALATION.exec(reason)?.[1]
  const bare: ApprovalRequest = {
    sessionId: session.id,
    callId,
    callKey: randomUUID(),
    toolName,
    reason,
    cwd: '',
    escalation: targetMode !== undefined,
    targetMode,
    agentKind: 'unknown',
    userMessages: [],
  }
  try {
    const log = eventsOf(session)
    const turn = currentTurn(log)
    const { callKey, args } = calls.find(session, turn, ask)
    const wanted = args?.sandbox_permissions
    const request: ApprovalRequest = {
      ...bare,
      callKey,
      args,
      cwd: cwdOf(ctx, session),
      currentMode: sandboxModeOf(ctx, session),
      targetMode: targetMode ?? (wanted === 'workspace-write' || wanted === 'danger-full-access' ? wanted : undefined),
      preset: presetOf(ctx, session),
      agentKind: session.header.origin === 'subagent' ? 'subagent' : requesterOf(turn),
      turn: turn.number,
      sessionLane: laneOf(ctx, session),
      userMessages: userMessages(log, settings.settings.contextTurns),
    }
    return { request, settings }
  } catch (error) {
    return { request: bare, settings, fault: `the host did not give the facts of this request: ${messageOf(error)}` }
  }
}
