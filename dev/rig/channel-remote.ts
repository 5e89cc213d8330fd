import { randomUUID } from 'node:crypto'
import { callMethod, type Channel, type ChannelListener, type Login, openSocket } from './channel.ts'
import type { HostQuestion, SessionEvent } from './channel.ts'

interface Frame {
  type: 'item' | 'end' | 'error'
  streamId: string
  value: never
  error?: unknown
}

type HostItem =
  | { type: 'ready'; clientId: string }
  | { type: 'waterfall'; eventId: string; agentId: string; request: HostQuestion['request'] }
  | { type: 'cancel'; eventId: string }
  | { type: 'emit' }

/** A session's stream begins with its `records` so far, and goes on with one `event` at a time. */
interface SessionItem {
  records?: SessionItem[]
  event?: SessionEvent
}

/** The channel of DSH 0.2, which has one stream for questions and one for each session that is followed. */
export async function openRemoteChannel(login: Login, listener: ChannelListener): Promise<Channel> {
  const streams = new Map<string, (frame: Frame) => void>()
  const followed = new Map<string, Promise<void>>()
  const socket = await openSocket(login, 'remote.mux', (frame: Frame) => streams.get(frame.streamId)?.(frame))
  const call: Channel['call'] = (method, args) => callMethod(login, method, { args })

  /** Resolves once the first item has been handled. */
  function openStream(endpoint: string, args: object, onItem: (item: never) => void): Promise<void> {
    const streamId = randomUUID()
    socket.send(JSON.stringify({ type: 'open', streamId, endpoint, payload: { args } }))
    return new Promise((resolve, reject) => {
      streams.set(streamId, ({ type, value, error }) => {
        if (type === 'item') onItem(value)
        else reject(new Error(`The host refused ${endpoint}: ${JSON.stringify(error)}`))
        resolve()
      })
    })
  }

  let clientId = ''
  await openStream('$events', {}, (item: HostItem) => {
    if (item.type === 'ready') clientId = item.clientId
    else if (item.type === 'cancel') listener.resolved?.(item.eventId)
    else if (item.type === 'waterfall') {
      const { eventId, agentId, request } = item
      const answer = (value: unknown): Promise<void> =>
        call('$events/result', { clientId, eventId, outcome: { kind: 'result', value } })
      listener.asked?.({ key: eventId, sessionId: agentId, request, answer })
    }
  })

  function follow(sessionId: string): Promise<void> {
    const request = { address: { kind: 'session', sessionId } }
    const following =
      followed.get(sessionId) ??
      openStream('session/follow', { request }, (item: SessionItem) => {
        for (const { event } of item.records ?? [item]) if (event) listener.event?.(sessionId, event)
      })
    followed.set(sessionId, following)
    return following
  }

  return { call, follow, close: () => socket.terminate() }
}
