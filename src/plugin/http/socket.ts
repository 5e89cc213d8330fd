import { type IncomingMessage, STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Context } from '@deepseek-ai/cordis'
import type { WebSocket } from 'ws'
import { API_PATH } from '../../domain/wire.ts'
import type { SettingsStore } from '../../storage/settings/store.ts'
import { followFrames, type FrameSource, MAX_BUFFERED_BYTES, sendHeartbeats } from '../routes/stream.ts'
import { type Peer, service } from '../seams/services.ts'
import { checkRequest } from './fence.ts'
import { abortedWith } from './lifetime.ts'
import { HttpError } from './route.ts'

/** The page sends nothing, so any message of size is a mistake. */
const MAX_MESSAGE_BYTES = 1024

function feed(client: WebSocket, services: FrameSource, open: AbortController): void {
  const send = (text: string): void => {
    if (client.bufferedAmount > MAX_BUFFERED_BYTES) open.abort()
    else client.send(text)
  }
  client.on('error', () => open.abort())
  followFrames(services, undefined, open.signal, (frame) => send(JSON.stringify(frame)))
  // An empty message, since a page is not shown pings.
  sendHeartbeats(open.signal, () => send(''))
}

function refuse(socket: Duplex, error: unknown): void {
  const status = error instanceof HttpError ? error.status : 500
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`
  socket.end(head, () => socket.destroy())
}

/** Sends the frames of `GET /stream` over a WebSocket, which does not count against a browser's six connections. */
export function mountSocket(
  ctx: Context,
  services: FrameSource & { settings: SettingsStore },
  unloading: AbortSignal,
): void {
  async function handler(req: IncomingMessage, socket: Duplex, head: Buffer, givenPeer?: Peer): Promise<void> {
    let peer: Peer | undefined
    try {
      peer = checkRequest(ctx, req, services.settings.view().settings, givenPeer)
    } catch (error) {
      refuse(socket, error)
      return
    }
    // Loaded only now, so that it adds nothing to the host's boot.
    const { WebSocketServer } = await import('ws')
    const open = abortedWith(unloading, peer?.signal)
    if (socket.destroyed) open.abort()
    if (open.signal.aborted) {
      socket.destroy()
      return
    }
    socket.once('close', () => open.abort())
    open.signal.addEventListener('abort', () => socket.destroy())
    const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: MAX_MESSAGE_BYTES })
    server.handleUpgrade(req, socket, head, (client) => feed(client, services, open))
  }

  ctx.inject(['webServer'], (web) => {
    const unregister = service(web, 'webServer')?.registerUpgrade?.({ path: `${API_PATH}/socket`, handler })
    web.effect(() => () => unregister?.())
  })
}
