import type { Frame } from '../../domain/wire.ts'
import type { Routes } from '../http/route.ts'

const HEARTBEAT_MS = 30_000
/** A client that falls this far behind is dropped; it catches up when it reconnects. */
const MAX_BUFFERED_BYTES = 4 * 1_048_576
const MAX_GREETED = 200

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

export const streamRoutes: Routes = {
  'GET /stream': ({ hub, session, res, closing }) => {
    const write = (text: string): void => {
      if (res.writableLength > MAX_BUFFERED_BYTES) res.destroy()
      else res.write(text)
    }
    const send = (frame: Frame): void => {
      if (!session || (sessionOf(frame) ?? session) === session) write(`data: ${JSON.stringify(frame)}\n\n`)
    }
    const approvals = hub.approvals.waiting(session).slice(-MAX_GREETED)
    res.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8', 'x-accel-buffering': 'no' })
    send({ type: 'hello', approvals: approvals.map(({ view }) => view), language: hub.panelLanguage.current })

    const unsubscribe = hub.frames.subscribe(send)
    const heartbeat = setInterval(() => write(': heartbeat\n\n'), HEARTBEAT_MS).unref()
    const end = (): void => {
      unsubscribe()
      clearInterval(heartbeat)
      closing.removeEventListener('abort', end)
      // A client that does not read would hold an orderly end, and its buffer, for ever.
      if (res.writableNeedDrain) res.destroy()
      else res.end()
    }
    // The host removes the route on unload, but leaves its streams open.
    closing.addEventListener('abort', end)
    res.on('close', end)
  },
}
