import type { Approvals } from '../../actors/approval/approvals.ts'
import type { Frames } from '../../actors/events.ts'
import type { Languages } from '../../actors/languages.ts'
import type { Frame } from '../../domain/wire.ts'
import { HEARTBEAT_MS } from '../../machines/mirror-connection.ts'
import type { Routes } from '../http/route.ts'

/** A client that falls this far behind is dropped; it catches up when it reconnects. */
export const MAX_BUFFERED_BYTES = 4 * 1_048_576
const MAX_QUEUED_FRAMES = 1000
/** The most waiting approvals that a `hello` frame lists. */
const MAX_GREETED = 200

export interface FrameSource {
  approvals: Pick<Approvals, 'waiting'>
  frames: Frames
  languages: Languages
}

function sessionOf(frame: Frame): string | undefined {
  switch (frame.type) {
    case 'approval':
      return frame.approval.sessionId
    case 'row':
      return frame.row.sessionId
    case 'settings':
      return frame.event.sessionId
    default:
      return 'sessionId' in frame ? frame.sessionId : undefined
  }
}

/** Sends a `hello` frame, and then each frame of `session`, or of all sessions, until `signal` is aborted. */
export function followFrames(
  services: FrameSource,
  session: string | undefined,
  signal: AbortSignal,
  send: (frame: Frame) => void,
): void {
  if (signal.aborted) return
  const unsubscribe = services.frames.subscribe((frame) => {
    if (!session || (sessionOf(frame) ?? session) === session) send(frame)
  })
  signal.addEventListener('abort', unsubscribe)
  const approvals = services.approvals.waiting(session).slice(-MAX_GREETED)
  send({ type: 'hello', approvals: approvals.map(({ view }) => view), language: services.languages.panel.current })
}

/** Keeps a proxy from closing a quiet connection, and lets the client tell a quiet host from one that is gone. */
export function sendHeartbeats(signal: AbortSignal, send: () => void): void {
  if (signal.aborted) return
  const timer = setInterval(send, HEARTBEAT_MS).unref()
  signal.addEventListener('abort', () => clearInterval(timer))
}

export const streamRoutes: Routes<FrameSource> = {
  'GET /stream': ({ services, session, res, closing }) => {
    const write = (text: string): void => {
      if (res.writableLength > MAX_BUFFERED_BYTES) res.destroy()
      else res.write(text)
    }
    closing.throwIfAborted()
    res.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8', 'x-accel-buffering': 'no' })
    followFrames(services, session, closing, (frame) => write(`data: ${JSON.stringify(frame)}\n\n`))
    sendHeartbeats(closing, () => write(': heartbeat\n\n'))
    // The host removes the route on unload, but leaves its streams open.
    closing.addEventListener('abort', () => {
      // A client that does not read would hold an orderly end, and its buffer, for ever.
      if (res.writableNeedDrain) res.destroy()
      else res.end()
    })
  },

  // The same frames as JSON Lines. A page that cannot open the WebSocket polls for them as a deferred reply.
  'GET /frames': ({ services, session, closing }) =>
    new ReadableStream<Frame>(
      {
        start(queue) {
          closing.throwIfAborted()
          closing.addEventListener('abort', () => queue.error(closing.reason))
          followFrames(services, session, closing, (frame) => {
            if (queue.desiredSize === 0) queue.error(new Error('the client does not read its frames'))
            else queue.enqueue(frame)
          })
        },
      },
      { highWaterMark: MAX_QUEUED_FRAMES },
    ),
}
