import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ApprovalRequest as HostRequest } from '@deepseek-ai/dsh-user-approval'
import type { RunningApproval } from '../actors/approval/approvals.ts'
import type { Hub } from '../actors/hub.ts'
import type { Answer, ApprovalRequest } from '../domain/approval.ts'
import { GUARD_TITLE, NO_LONGER_UNDOABLE } from '../domain/guard.ts'
import type { Outcome } from '../domain/row.ts'
import { answerersOf, askDownstream, unanswered } from './attribution.ts'
import { followCallResults } from './call-results.ts'
import { Calls } from './calls.ts'
import type { JobEnds } from './jobs.ts'
import { report } from './log.ts'
import { type Ask, type CallLookup, questionOf } from './request.ts'
import { askHost } from './seams.ts'

type ListenerServices = Pick<
  Hub,
  'approvals' | 'decisions' | 'settings' | 'pace' | 'languageFor' | 'recordEnd' | 'background'
>

/** A question that the host has logged and not yet decided. */
interface OpenAsk extends Ask {
  id: string
  askedAt: number
  /** The approval, once the question has reached our listener. */
  running?: RunningApproval
}

function answeredAhead(outcome: Outcome): Answer {
  return unanswered(outcome) ?? { outcome, decidedBy: 'external', attribution: 'a plugin ahead of this one answered' }
}

/** Takes part in the host's approval chain, and sees to it that each of the host's questions gets exactly one row. */
export function listen(ctx: Context, hub: ListenerServices, jobEnds: JobEnds): void {
  const runningCalls = new Calls(ctx)
  const callResults = followCallResults(ctx, hub, runningCalls, jobEnds)
  const calls: CallLookup = { ...callResults, lookUp: (session, ask) => runningCalls.lookUp(session, ask) }
  // It can only be set in cordis.patch.yml, and a change there loads the plugin again.
  const { humanAnswerers } = hub.settings.view().settings
  const openAsks = new WeakMap<Session, Map<string, OpenAsk>>()

  /** A Yes to the second question also answers the first, so a request for a wider sandbox is repeated in it. */
  function reasonForAskingAgain({ sessionId, asker, reason }: ApprovalRequest): string {
    const language = hub.languageFor(hub.settings.view(sessionId).settings)
    return GUARD_TITLE[language] + NO_LONGER_UNDOABLE[language] + (asker === 'escalation' ? ` (${reason})` : '')
  }

  function start(request: HostRequest, next: () => Promise<Outcome>): RunningApproval | undefined {
    const { agent, toolName, callId, signal } = request
    const { session } = agent
    const open = openAsks.get(session)
    const isThisAsk = (ask: OpenAsk): boolean => !ask.running && ask.callId === callId && ask.toolName === toolName
    const ask = [...(open?.values() ?? [])].find(isThisAsk)
    // A plugin ahead of ours held this question back until the turn was stopped, so its row has been written already.
    if (!ask && signal?.aborted) return undefined

    const answerers = answerersOf(ctx, humanAnswerers)
    const question = questionOf(ctx, calls, session, request)
    const running = hub.approvals.start({
      ...question,
      askPerson: () => askDownstream(ctx, { next, answerers, approvalId: ask?.id }),
      askAgain: () => askHost(ctx, { agent, toolName, callId, signal, reason: reasonForAskingAgain(question.request) }),
    })
    if (ask) ask.running = running
    const cancel = (): void => running.cancel(answeredAhead('cancelled'))
    signal?.addEventListener('abort', cancel)
    void running.outcome.then(() => signal?.removeEventListener('abort', cancel))
    return running
  }

  function onDecided(session: Session, ask: OpenAsk, outcome: Outcome): void {
    if (ask.running) {
      ask.running.cancel(answeredAhead(outcome))
      return
    }
    const { request, fault } = questionOf(ctx, calls, session, ask)
    const answer: Answer =
      request.unattended === 'never-asks'
        ? { outcome, decidedBy: 'fallback', attribution: "the session's approval policy is never" }
        : answeredAhead(outcome)
    const decisionMs = Math.round(performance.now() - ask.askedAt)
    const recording = hub.approvals.recordAnswered({ request, fault, why: 'neverReachedUs', answer, decisionMs })
    callResults.waitFor(request.callKey, recording)
    hub.background(recording)
  }

  ctx.on(
    'approval/request',
    (request, next) => {
      try {
        return start(request, next)?.outcome.then((outcome) => hub.pace.answer(outcome)) ?? next()
      } catch (error) {
        // The host would turn a throw into a refusal, and ask nobody.
        report('an approval could not be started', error)
        return next()
      }
    },
    { prepend: true },
  )

  ctx.on('session/event', (session, event) => {
    if (event.type === 'approval/asked') {
      const open = openAsks.get(session) ?? new Map<string, OpenAsk>()
      openAsks.set(session, open.set(event.data.id, { ...event.data, askedAt: performance.now() }))
    } else if (event.type === 'approval/decided') {
      const ask = openAsks.get(session)?.get(event.data.id)
      openAsks.get(session)?.delete(event.data.id)
      if (ask) onDecided(session, ask, event.data.outcome)
    }
  })
}
