import { fromCallback } from 'xstate'
import type { Frame } from '../../src/domain/wire.ts'
import { HEARTBEAT_MS } from '../../src/machines/mirror-connection.ts'
import { urlOf } from './api.ts'

/** A host that hangs, or a network that is gone, does not close the socket. Two missed heartbeats count as that. */
const SILENCE_LIMIT_MS = 2.5 * HEARTBEAT_MS

function socketUrl(): URL {
  // The desktop app's page has a scheme of its own, on which no socket opens, so the app names the host's address.
  const { __DSH_TRANSPORT__: transport } = globalThis as { __DSH_TRANSPORT__?: { streamBaseUrl?: string } }
  const url = new URL(urlOf('/socket'), transport?.streamBaseUrl || location.href)
  url.protocol = url.protocol === 'https:' ? 'wss:' : 'ws:'
  return url
}

function openSocket(): WebSocket | undefined {
  try {
    return new WebSocket(socketUrl())
  } catch {
    return undefined
  }
}

/** The connection machine's `stream` actor, which passes each frame of the server's WebSocket to `receive`. */
export function socketStream(receive: (frame: Frame) => void): ReturnType<typeof fromCallback> {
  return fromCallback(({ sendBack }) => {
    const drop = (): void => sendBack({ type: 'dropped' })
    const socket = openSocket()
    let silence = setTimeout(drop, socket ? SILENCE_LIMIT_MS : 0)
    const listening = new AbortController()

    function onMessage({ data }: MessageEvent<string>): void {
      clearTimeout(silence)
      silence = setTimeout(drop, SILENCE_LIMIT_MS)
      const isHeartbeat = data === ''
      if (isHeartbeat) return
      const frame = JSON.parse(data) as Frame
      receive(frame)
      if (frame.type === 'hello') sendBack({ type: 'greeted' })
    }

    socket?.addEventListener('message', onMessage, { signal: listening.signal })
    socket?.addEventListener('close', drop, { signal: listening.signal })
    return () => {
      clearTimeout(silence)
      listening.abort()
      socket?.close()
    }
  })
}
