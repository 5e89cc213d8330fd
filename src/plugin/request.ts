import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Question } from '../actors/approval/approvals.ts'
import type { ApprovalRequest, SessionScope } from '../domain/approval.ts'
import { messageOf } from '../domain/errors.ts'
import { GUARD_TITLE } from '../domain/guard.ts'
import { type Asker, requestedModeOf } from '../domain/operation.ts'
import { MAX_CONTEXT_TURNS } from '../domain/settings/review.ts'
import { branchAt } from '../storage/git-branch.ts'
import type { CallResults } from './call-results.ts'
import type { Calls } from './calls.ts'
import { checkInheritance } from './forks.ts'
import { directoryOf } from './open-shells.ts'
import {
  asksNobody,
  cwdOf,
  isHeadless,
  laneOf,
  parametersOf,
  presetOf,
  sandboxModeOf,
  service,
  workspaceOf,
} from './seams.ts'
import { firstAndLatestUserMessages, turnOf } from './session-log.ts'

/** All that the host says when it asks. */
export interface Ask {
  toolName: string
  callId?: string
  reason?: string
}

export type SessionFacts = SessionScope & Pick<ApprovalRequest, 'cwd' | 'currentMode' | 'agentKind' | 'turn'>

export type CallLookup = Pick<Calls, 'lookUp'> & Pick<CallResults, 'isExecuting'>

const ESCALATION = /^escalate sandbox to (?<mode>workspace-write|danger-full-access): /

function unattendedOf(ctx: Context, session: Session): SessionScope['unattended'] {
  if (asksNobody(ctx, session)) return 'never-asks'
  return isHeadless(ctx) ? 'headless' : undefined
}

/** What the host says about a session now. It throws if the host will not tell. */
export function sessionFactsOf(ctx: Context, session: Session): SessionFacts {
  checkInheritance(session)
  const { number: turn, requester } = turnOf(session)
  return {
    sessionId: session.id,
    workspace: workspaceOf(ctx, session),
    cwd: cwdOf(ctx, session),
    preset: presetOf(ctx, session),
    currentMode: sandboxModeOf(ctx, session),
    sessionLane: laneOf(ctx, session),
    unattended: unattendedOf(ctx, session),
    agentKind: session.header.origin === 'subagent' ? 'subagent' : requester,
    turn,
  }
}

/** The same for a session that a route names. It is `undefined` unless the host has that session loaded. */
export function openSessionFacts(ctx: Context, sessionId: string | undefined): SessionFacts | undefined {
  const session = sessionId === undefined ? undefined : service(ctx, 'sessions')?.get(sessionId)
  return session && sessionFactsOf(ctx, session)
}

function askerOf(reason: string, isToolRunning: boolean): Asker {
  if (ESCALATION.test(reason)) return 'escalation'
  if (Object.values(GUARD_TITLE).some((title) => reason.startsWith(title))) return 'guard'
  return isToolRunning ? 'tool' : 'other'
}

/** Gathers the facts around an ask. If the host will not give them, the request carries a fault and goes to the person. */
export function questionOf(ctx: Context, calls: CallLookup, session: Session, ask: Ask): Omit<Question, 'askPerson'> {
  const { toolName, callId, reason = '' } = ask
  const askedMode = ESCALATION.exec(reason)?.groups?.mode
  const asked = { toolName, callId, reason }
  try {
    const facts = sessionFactsOf(ctx, session)
    const { callKey, args } = calls.lookUp(session, ask)
    const call = { toolName, args, parameters: parametersOf(ctx, toolName, service(ctx, 'agents')?.get(session.id)) }
    const cwd = directoryOf(ctx, session, call)
    const request: ApprovalRequest = {
      ...facts,
      ...asked,
      ...call,
      callKey,
      cwd,
      asker: askerOf(reason, calls.isExecuting(callKey)),
      targetMode: askedMode ?? requestedModeOf(call),
      branch: branchAt(cwd),
      userMessages: firstAndLatestUserMessages(session, MAX_CONTEXT_TURNS),
    }
    const readPermissions: Question['readPermissions'] = () => ({
      preset: presetOf(ctx, session),
      currentMode: sandboxModeOf(ctx, session),
    })
    return { request, readPermissions }
  } catch (error) {
    const request: ApprovalRequest = {
      ...asked,
      sessionId: session.id,
      callKey: randomUUID(),
      workspace: '',
      cwd: '',
      asker: askerOf(reason, false),
      targetMode: askedMode,
      agentKind: 'unknown',
      userMessages: [],
    }
    return { request, fault: `the host did not give the facts of this request: ${messageOf(error)}` }
  }
}
