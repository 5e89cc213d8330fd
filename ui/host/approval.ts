import { useEffect } from 'react'
import { shallowRef, watchEffect } from 'vue'
import type { LiveApproval } from '../../src/domain/wire.ts'
import type { HostContext, Interaction, Observable, SeatProps, ShownQuestion } from './context.ts'
import { host } from './state.ts'
import { questionIdOf } from '../../src/domain/guard.ts'

// The request that the host's own approval panel shows, and the way to answer it as that panel's buttons do.

export type Decision = 'allowed-once' | 'rejected'

interface ShownRequest {
  sessionId: string
  callId?: string
  toolName?: string
  /** Present where the host shows a question, as the guard asks under Full access and for subagents. */
  questionId?: string
  answer?: (outcome: Decision) => Promise<void>
}

const shown = shallowRef<ShownRequest>()

function show(request: ShownRequest | undefined): void {
  shown.value = request
}

function isAbout(request: ShownRequest, approval: LiveApproval): boolean {
  if (request.sessionId !== approval.sessionId) return false
  if (request.questionId !== undefined) return request.questionId === questionIdOf(approval.id)
  return !approval.subagent && request.callId === approval.callId && request.toolName === approval.toolName
}

/** Of the approvals that wait, the one that the host's panel is asking about, which need not be the oldest. It is reactive. */
export function askedAbout(waiting: LiveApproval[]): LiveApproval | undefined {
  const request = shown.value
  return request ? waiting.find((approval) => isAbout(request, approval)) : waiting[0]
}

/** The guard's first option allows, and its last refuses. */
function answersTo({ id, options = [] }: ShownQuestion, outcome: Decision): object {
  return { answers: [{ id, selected: [options.at(outcome === 'allowed-once' ? 0 : -1)?.label] }] }
}

/**
 * The way to answer the question that the host's panel shows, or `undefined` unless it is about the call of `approval`
 * and others may answer it. It is reactive.
 *
 * One call can ask twice, and a model can use a call id again, so a card that lags may be given the next question. The
 * host's key cannot tell the two apart, since a question gets a new one after a reconnect. So take the answer first,
 * then let the server confirm that `approval` still waits, and only then give it.
 */
export function answerOf(approval: LiveApproval): ShownRequest['answer'] {
  const request = shown.value
  return request && isAbout(request, approval) ? request.answer : undefined
}

function fromRc8(item: Interaction): ShownRequest | undefined {
  if (!item.payload) return undefined
  const { sessionId } = item
  const { approvalId, callId, toolName, questions: [question] = [] } = item.payload
  const respond = item.respond?.bind(item)
  async function answer(outcome: Decision): Promise<void> {
    const value = question ? { answer: answersTo(question, outcome) } : { approvalId, outcome }
    const receipt = await respond?.({ ok: true, value: { sessionId, ...value } })
    if (!receipt?.accepted) throw new Error(`DSH did not take the answer: ${receipt?.reason ?? 'no reason given'}`)
  }
  return { sessionId, callId, toolName, questionId: question?.id, answer: respond && answer }
}

/** On DSH 0.1.0-rc.8 a session's seat lists what is pending, and the panel shows the first approval among it, or else the first question. */
export function usePendingApproval({ useSession }: SeatProps): void {
  const item = useSession?.(({ pending }) => pending?.find(({ kind }) => kind === 'approval') ?? pending?.[0])
  useEffect(() => {
    if (!item) return
    show(fromRc8(item))
    return () => show(undefined)
  }, [item])
}

function fromLaterHost(item: Interaction | undefined): ShownRequest | undefined {
  if (!item) return undefined
  const { sessionId, callId, toolName, questions: [question] = [] } = item
  const answer = item.answer?.bind(item)
  if (!question) return { sessionId, callId, toolName, answer }
  return { sessionId, questionId: question.id, answer: answer && ((outcome) => answer(answersTo(question, outcome))) }
}

function followBySession<T>(
  source: Observable<ReadonlyMap<string, T>>,
  interactionOf: (entry: T) => Interaction | undefined,
): () => void {
  const bySession = shallowRef(source.getSnapshot())
  const unsubscribe = source.subscribe(() => (bySession.value = source.getSnapshot()))
  const stop = watchEffect(() => {
    const entry = host.sessionId === undefined ? undefined : bySession.value.get(host.sessionId)
    show(fromLaterHost(entry && interactionOf(entry)))
  })
  return () => {
    unsubscribe()
    stop()
    show(undefined)
  }
}

/** DSH 0.2 keeps the one interaction that each session shows in `sessionStatus`, and later hosts in a map of its own. */
export function followPendingApproval(ctx: HostContext): () => void {
  const uiSession = ctx.get('uiSession')
  if (uiSession?.pendingInteractions) return followBySession(uiSession.pendingInteractions, (item) => item)
  // This one is read second, since the newest host has both and throws here unless it was injected by name.
  if (uiSession?.sessionStatus) return followBySession(uiSession.sessionStatus, (status) => status.pendingInteraction)
  return () => undefined
}
