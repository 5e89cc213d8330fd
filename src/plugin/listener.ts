import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ApprovalRequest as HostRequest } from '@deepseek-ai/dsh-user-approval'
import type { RunningApproval } from '../actors/approvals.ts'
import type { Hub } from '../actors/hub.ts'
import type { Answer } from '../domain/approval.ts'
import type { Outcome } from '../domain/row.ts'
import { answerersOf, askDownstream, unanswered } from './attribution.ts'
import { Calls } from './calls.ts'
import { report } from './log.ts'
import { type Ask, questionOf } from './request.ts'
import { asksNobody } from './seams.ts'

/** A question that the host has logged and not yet decided. */
interface OpenAsk extends Ask {
  id: string
  askedAt: number
  /** Present once it has reached our listener. */
  running?: RunningApproval
}

function answeredAhead(outcome: Outcome): Answer {
  return unanswered(outcome) ?? { outcome, decidedBy: 'external', attribution: 'a plugin ahead of this one answered' }
}

/** Takes part in the host's approval chain, and sees to it that each of the host's questions gets exactly one row. */
export function listen(ctx: Context, hub: Hub): void {
  const calls = new Calls(ctx)
  const openAsks = new WeakMap<Session, Map<string, OpenAsk>>()

  function start(request: HostRequest, next: () => Promise<Outcome>): RunningApproval | undefined {
    const { agent, toolName, callId, signal } = request
    const { session } = agent
    const open = openAsks.get(session)
    const ask = [...(open?.values() ?? [])].find((a) => !a.running && a.callId === callId && a.toolName === toolName)
    // A plugin ahead held this one back until it was decided, so it has its row.
    if (!ask && signal?.aborted) return undefined

    const settings = hub.settings.view(session.id)
    const answerers = answerersOf(ctx, settings.settings.humanAnswerers)
    const running = hub.approvals.start({
      ...questionOf(ctx, calls, session, request, settings),
      askPerson: () => askDownstream(ctx, { next, answerers, approvalId: ask?.id }),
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
    const answer: Answer = asksNobody(ctx, session)
      ? { outcome, decidedBy: 'fallback', attribution: "the session's approval policy is never" }
      : answeredAhead(outcome)
    const question = questionOf(ctx, calls, session, ask, hub.settings.view(session.id))
    hub.background(hub.approvals.recordUnseen(question, answer, Math.round(performance.now() - ask.askedAt)))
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
