import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Question } from '../../actors/approval/approvals.ts'
import type { ApprovalRequest, Asker, SessionScope } from '../../domain/approval.ts'
import { causeText } from '../../domain/causes.ts'
import { messageOf } from '../../domain/errors.ts'
import { isRecord } from '../../domain/json.ts'
import { type DeclaredCall, requestedModeOf } from '../../domain/operation.ts'
import { MAX_CONTEXT_TURNS } from '../../domain/settings/review.ts'
import {
  asksNobody,
  cwdOf,
  listedSessions,
  loadedSession,
  presetOf,
  sandboxModeOf,
  sessionModelOf,
  workspaceOf,
} from '../seams/session.ts'
import { checkInheritance } from '../forks.ts'
import { directoryOf } from './open-shells.ts'
import { declarationOf, isHeadless, service } from '../seams/services.ts'
import { firstAndLatestUserMessages, labelOf, loggedArguments, turnOf, turnsOf } from '../session-log.ts'
import type { ToolCall } from './tool-call.ts'
import { redact } from '../../domain/redaction.ts'
import { SUMMARY_CHARS } from '../../domain/row.ts'
import { topTurnOf, topSessionOf } from '../started-work.ts'

/** All that the host says when it asks. */
export interface Ask {
  toolName: string
  callId?: string
  reason?: string
}

type SessionFacts = SessionScope &
  Pick<ApprovalRequest, 'cwd' | 'currentMode' | 'agentKind' | 'subagent' | 'turn' | 'currentTurn'>

const ESCALATION = /^escalate sandbox to (?<mode>workspace-write|danger-full-access): /

const escalatedModeOf = (reason: string): string | undefined => ESCALATION.exec(reason)?.groups?.mode

/** What the host says about a session now. A subagent is judged as a part of its top session. It throws if the host will not tell. */
export function sessionFactsOf(ctx: Context, session: Session): SessionFacts {
  const { topSessionId, turn } = topTurnOf(ctx, session)
  const top = topSessionOf(ctx, session)
  checkInheritance(top)
  const isSubagent = session.header.origin === 'subagent'
  const label = isSubagent ? labelOf(session) : undefined
  return {
    sessionId: topSessionId,
    workspace: workspaceOf(ctx, session),
    cwd: cwdOf(ctx, session),
    preset: presetOf(ctx, top),
    currentMode: sandboxModeOf(ctx, session),
    sessionLane: sessionModelOf(ctx, top),
    isHeadless: isHeadless(ctx),
    hostRefusesRequests: asksNobody(ctx, session),
    agentKind: isSubagent ? 'subagent' : turnOf(session).requester,
    subagent: isSubagent ? { sessionId: session.id, label: label && redact(label).slice(0, SUMMARY_CHARS) } : undefined,
    turn,
    currentTurn: turnOf(top).number,
  }
}

/** The same for a session that a route names, which may be only stored. It is `undefined` for one that the host does not know. */
export async function namedSessionFacts(
  ctx: Context,
  sessionId: string | undefined,
): Promise<SessionFacts | undefined> {
  const session = loadedSession(ctx, sessionId)
  if (session) return sessionFactsOf(ctx, session)
  const { id, cwd, preset } = (sessionId && (await listedSessions(ctx)).find((each) => each.id === sessionId)) || {}
  if (!id || !cwd) return undefined
  // The host's own presets are named after their sandbox modes.
  const currentMode = preset === 'read-only' || preset === 'danger-full-access' ? preset : 'workspace-write'
  const permissions = { preset, currentMode, hostRefusesRequests: preset === 'danger-full-access' }
  return {
    sessionId: id,
    workspace: cwd,
    cwd,
    ...permissions,
    sessionLane: sessionModelOf(ctx, undefined),
    agentKind: 'default',
  }
}

/** A call and all that the host says around it. It throws if the host will not tell. */
export function requestOf(
  ctx: Context,
  session: Session,
  call: DeclaredCall & Pick<ApprovalRequest, 'callId' | 'callKey' | 'asker' | 'reason'>,
): ApprovalRequest {
  return {
    ...sessionFactsOf(ctx, session),
    ...call,
    ...directoryOf(ctx, session, call),
    targetMode: escalatedModeOf(call.reason) ?? requestedModeOf(call),
    userMessages: firstAndLatestUserMessages(topSessionOf(ctx, session), MAX_CONTEXT_TURNS),
  }
}

/** The person may switch the session's preset while a call is being decided. */
export const permissionsReaderOf =
  (ctx: Context, session: Session): Question['readPermissions'] =>
  () => ({ preset: presetOf(ctx, topSessionOf(ctx, session)), currentMode: sandboxModeOf(ctx, session) })

/** The calls that a question may be about, and whether the guard raised it. */
export interface AskedCalls {
  calls: ToolCall[]
  isGuards: boolean
}

/** Gathers the facts around a question. If the host will not give them, the request carries a fault and goes to the person. */
export function questionOf(ctx: Context, session: Session, ask: Ask & AskedCalls): Omit<Question, 'askPerson'> {
  const { toolName, callId, reason = '', calls, isGuards } = ask
  // When two calls share an id, neither is taken for the one that asks: judging the wrong one could allow the other.
  const call = calls.length === 1 ? calls[0] : undefined
  const targetMode = escalatedModeOf(reason)
  const asker: Asker = isGuards ? 'guard' : targetMode ? 'escalation' : call?.isToolRunning ? 'tool' : 'other'
  const asked = { toolName, callId, reason, asker }
  const ofCall = call && { checkpoint: call.checkpoint, onConcluded: call.conclude.bind(call) }
  try {
    // The log serves for a call that began before the plugin loaded, or that did not go through the host's tool pipeline.
    const [args, ...others] =
      calls.length > 0 ? calls.map(({ exec }) => exec.arguments) : loggedArguments(session, toolName, callId)
    const request = requestOf(ctx, session, {
      ...(call?.declared ?? declarationOf(ctx, toolName, service(ctx, 'agents')?.get(session.id))),
      ...asked,
      callKey: calls[0]?.key ?? `${turnsOf(session).latestNumber ?? ''}:${callId ?? randomUUID()}`,
      args: others.length === 0 && isRecord(args) ? args : undefined,
    })
    return { ...ofCall, request, readPermissions: permissionsReaderOf(ctx, session) }
  } catch (error) {
    const unknown = { callKey: randomUUID(), workspace: '', cwd: '', agentKind: 'unknown' as const, userMessages: [] }
    const request = { ...asked, ...unknown, sessionId: topSessionOf(ctx, session).id, targetMode }
    return { ...ofCall, request, fault: causeText('noHostFacts', messageOf(error)) }
  }
}
