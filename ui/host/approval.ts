import { useEffect } from 'react'
import { shallowRef, watchEffect } from 'vue'
import type { LiveApproval } from '../../src/domain/wire.ts'
import type { HostContext, Interaction, Observable, SeatProps } from './context.ts'
import { host } from './state.ts'

// The request that the host's own approval panel shows, and the way to answer it as that panel's buttons do.

export type Decision = 'allowed-once' | 'rejected'

interface ShownRequest {
  /** The host's own id of this question. */
  key: string
  sessionId: string
  callId?: string
  toolName?: string
  answer?: (outcome: Decision) => Promise<void>
}

const shown = shallowRef<ShownRequest>()
/** The question of the host's that the latest card stood for. */
let pairing: { approvalId: string; key: string } | undefined

function show(request: ShownRequest | undefined): void {
  shown.value = request
  host.askedCallId = request?.callId
}

/**
 * The way to answer `approval` from our card, or `undefined` unless the host's panel shows that very request and lets
 * others answer it. It is reactive.
 */
export function answerOf(approval: LiveApproval): ShownRequest['answer'] {
  const request = shown.value
  if (!request || request.sessionId !== approval.sessionId) return undefined
  if (request.callId !== approval.callId || request.toolName !== approval.toolName) return undefined
  // One call can ask twice, and a model can use a call id again. A card that lags must not answer the next question.
  if (pairing?.approvalId !== approval.id) pairing = { approvalId: approval.id, key: request.key }
  return pairing.key === request.key ? request.answer : undefined
}

function fromPinnedHost(item: Interaction): ShownRequest | undefined {
  if (!item.payload) return undefined
  const { sessionId } = item
  const { approvalId, callId, toolName } = item.payload
  const respond = item.respond?.bind(item)
  async function answer(outcome: Decision): Promise<void> {
    const receipt = await respond?.({ ok: true, value: { sessionId, approvalId, outcome } })
    if (!receipt?.accepted) throw new Error(`DSH did not take the answer: ${receipt?.reason ?? 'no reason given'}`)
  }
  return { key: approvalId, sessionId, callId, toolName, answer: respond && answer }
}

/** On the pinned host a session's seat lists what is pending, and the panel shows the first approval among it. */
export function usePendingApproval({ useSession }: SeatProps): void {
  const item = useSession?.(({ pending }) => pending?.find(({ kind }) => kind === 'approval'))
  useEffect(() => {
    if (!item) return
    show(fromPinnedHost(item))
    return () => show(undefined)
  }, [item])
}

function fromLaterHost(item: Interaction | undefined): ShownRequest | undefined {
  if (item?.kind !== 'approval' || item.key === undefined) return undefined
  const { key, sessionId, callId, toolName } = item
  return { key, sessionId, callId, toolName, answer: item.answer?.bind(item) }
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

/** Later hosts keep the one interaction that each session shows in a service, under one of two names. */
export function followPendingApproval(ctx: HostContext): () => void {
  const uiSession = ctx.get('uiSession')
  if (uiSession?.pendingInteractions) return followBySession(uiSession.pendingInteractions, (item) => item)
  // This one is read second, since the newest host has both and throws here unless it was injected by name.
  if (uiSession?.sessionStatus) return followBySession(uiSession.sessionStatus, (status) => status.pendingInteraction)
  return () => undefined
}
