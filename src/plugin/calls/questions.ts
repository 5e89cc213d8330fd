import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ApprovalRequest as HostRequest } from '@deepseek-ai/dsh-user-approval'
import type { Approvals, RunningApproval } from '../../actors/approval/approvals.ts'
import type { Pace } from '../../actors/approval/pace.ts'
import type { Languages } from '../../actors/languages.ts'
import type { Answer } from '../../domain/approval.ts'
import { GUARD_TITLE, NO_LONGER_UNDOABLE } from '../../domain/guard.ts'
import type { Outcome } from '../../domain/row.ts'
import type { SettingsStore } from '../../storage/settings/store.ts'
import { report } from '../log.ts'
import { raiseQuestion } from '../seams/services.ts'
import { answeredAhead, answerersOf, askDownstream } from './attribution.ts'
import { type Ask, type AskedCalls, questionOf } from './request.ts'
import type { GuardQuestion, ToolCall, ToolCalls } from './tool-call.ts'
import type { Asking } from '../../machines/approval-context.ts'
import { asksNobody } from '../seams/session.ts'
import { topSessionOf } from '../started-work.ts'
import { askAsAgent } from './user-questions.ts'

interface QuestionServices {
  approvals: Approvals
  settings: SettingsStore
  languages: Languages
  pace: Pace
  /** Takes work that nobody awaits, and shows its failure in the status. */
  background(work: Promise<unknown>): void
}

/** A question that the host has logged and not yet decided. */
interface OpenAsk extends Ask, AskedCalls {
  /** Absent if the plugin was loaded after the host had logged it. */
  id?: string
  askedAt: number
  /** The guard's approval that waits for the answer. */
  waiting?: GuardQuestion['waiting']
  /** Present once the question has reached our listener. */
  running?: RunningApproval
}

type AskingServices = Pick<QuestionServices, 'languages'> & { approvals: Pick<Approvals, 'start'> }

/** Asks about a call with an approval of its own, in a session where the host would refuse the request unasked. */
export function askPastHost(ctx: Context, services: AskingServices, call: ToolCall, reason: string): Promise<Outcome> {
  const { name: toolName, callId, signal } = call.exec
  const question = questionOf(ctx, call.session, { toolName, callId, reason, calls: [call], isGuards: true })
  const language = services.languages.of(question.request.sessionId)
  const askPerson = (asking: Asking): Promise<Answer> => askAsAgent(ctx, asking, { reason, language }, signal)
  return services.approvals.start({ ...question, signal, askPerson }).outcome
}

/** Raises the second question about a call whose card said that it could be undone, which no longer holds. */
export function askAgain(
  ctx: Context,
  services: AskingServices,
  call: ToolCall,
  firstReason?: string,
): Promise<Outcome> {
  const { agent, name: toolName, callId, signal } = call.exec
  const language = services.languages.of(topSessionOf(ctx, call.session).id)
  const reason = GUARD_TITLE[language] + NO_LONGER_UNDOABLE[language] + (firstReason ? ` (${firstReason})` : '')
  if (asksNobody(ctx, call.session)) return askPastHost(ctx, services, call, reason)
  call.guardQuestion = { reason }
  return agent ? raiseQuestion(ctx, { agent, toolName, callId, signal, reason }) : Promise.resolve('unavailable')
}

/** Takes part in the host's approval chain, and sees to it that each of the host's questions gets exactly one row. */
export function followQuestions(ctx: Context, services: QuestionServices, toolCalls: ToolCalls): void {
  const { approvals, pace } = services
  // It can only be set in cordis.patch.yml, and a change there loads the plugin again.
  const { humanAnswerers } = services.settings.view().settings
  const openAsks = new WeakMap<Session, Map<string, OpenAsk>>()

  function open(session: Session, { toolName, callId, reason }: Ask, id?: string): OpenAsk {
    const named = toolCalls.named(session, { toolName, callId })
    const guarded = named.find(
      ({ guardQuestion }) => guardQuestion && (named.length === 1 || guardQuestion.reason === reason),
    )
    const waiting = guarded?.guardQuestion?.waiting
    if (guarded) guarded.guardQuestion = undefined
    const calls = guarded ? [guarded] : named
    if (calls.length === 1) void calls[0]?.checkpoint.pause()
    return { toolName, callId, reason, id, askedAt: performance.now(), calls, isGuards: guarded !== undefined, waiting }
  }

  function start(request: HostRequest, next: () => Promise<Outcome>): RunningApproval | undefined {
    const { agent, toolName, callId, signal } = request
    const { session } = agent
    const isThisAsk = (ask: OpenAsk): boolean => !ask.running && ask.callId === callId && ask.toolName === toolName
    const logged = [...(openAsks.get(session)?.values() ?? [])].find(isThisAsk)
    // A plugin ahead of ours held this question back until the turn was stopped, so its row has been written already.
    if (!logged && signal?.aborted) return undefined

    const ask = logged ?? open(session, request)
    const answerers = answerersOf(ctx, humanAnswerers)
    const askPerson = (): Promise<Answer> => askDownstream(ctx, { next, answerers, approvalId: ask.id })
    if (ask.waiting) {
      ask.waiting.giveAnswer(askPerson())
      return (ask.running = ask.waiting.approval)
    }
    const question = questionOf(ctx, session, { ...ask, reason: request.reason })
    const [call] = ask.calls
    // A Yes to the second question also answers the first, so a request for a wider sandbox is repeated in it.
    const firstReason = question.request.asker === 'escalation' ? request.reason : undefined
    const again = call && (() => askAgain(ctx, services, call, firstReason))
    return (ask.running = approvals.start({ ...question, signal, askPerson, askAgain: again }))
  }

  function onDecided(session: Session, ask: OpenAsk, outcome: Outcome): void {
    if (ask.running) {
      ask.running.cancel(answeredAhead(outcome))
      return
    }
    const question = questionOf(ctx, session, ask)
    const answer: Answer = question.request.hostRefusesRequests
      ? { outcome, decidedBy: 'fallback', attribution: "the session's approval policy is never" }
      : answeredAhead(outcome)
    ask.waiting?.approval.cancel(answer)
    const recording =
      ask.waiting?.approval.outcome ?? approvals.recordAnswered({ ...question, arrivedAt: ask.askedAt }, answer)
    for (const call of ask.calls) call.recording = recording.catch(() => undefined)
    services.background(recording)
  }

  ctx.on(
    'approval/request',
    (request, next) => {
      try {
        return start(request, next)?.outcome.then((outcome) => pace.answer(outcome)) ?? next()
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
      const asks = openAsks.get(session) ?? new Map<string, OpenAsk>()
      openAsks.set(session, asks.set(event.data.id, open(session, event.data, event.data.id)))
    } else if (event.type === 'approval/decided') {
      const ask = openAsks.get(session)?.get(event.data.id)
      openAsks.get(session)?.delete(event.data.id)
      if (ask) onDecided(session, ask, event.data.outcome)
    }
  })
}
