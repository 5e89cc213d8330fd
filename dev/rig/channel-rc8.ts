import { callMethod, type Channel, type ChannelListener, type Login, openSocket, post } from './channel.ts'
import type { HostQuestion, SessionEvent } from './channel.ts'

interface Frame {
  rpcId: string
  payload: HostQuestion['request'] & { type: string; sessionId: string; approvalId?: string; event?: SessionEvent }
}

/** The channel of DSH 0.1.0-rc.8, which has one stream for all sessions. */
export async function openRc8Channel(login: Login, listener: ChannelListener): Promise<Channel> {
  const socket = await openSocket(login, 'events.mux', ({ rpcId, payload }: Frame) => {
    const { type, sessionId, approvalId = '', event } = payload
    async function answer(outcome: unknown): Promise<void> {
      const value = payload.questions ? { answer: outcome } : { approvalId, outcome }
      const result = { ok: true, value: { sessionId, ...value } }
      await post(login, 'respond', { type: 'client-response', rpcId, result })
    }
    if (event) listener.event?.(sessionId, event)
    else if (type === 'approval/requested') listener.asked?.({ key: approvalId, sessionId, request: payload, answer })
    else if (type === 'question/requested') listener.asked?.({ key: rpcId, sessionId, request: payload, answer })
    else if (type === 'approval/resolved') listener.resolved?.(approvalId)
  })
  return {
    call(method, { request, agentId, line }) {
      if (method === 'commands/execute') return callMethod(login, method, { args: { agentId, line, images: [] } })
      return callMethod(login, method.replace('/', '.'), request)
    },
    follow: () => Promise.resolve(),
    close: () => socket.terminate(),
  }
}
