import { randomUUID } from 'node:crypto'
import { once } from 'node:events'

export interface SessionEvent {
  type: string
  data: Record<string, unknown>
}

/** A frame of the host's event stream, with only the fields that the rig reads. */
export interface HostFrame {
  rpcId: string
  payload: {
    type: string
    sessionId?: string
    approvalId?: string
    toolName?: string
    callId?: string
    reason?: string
    event?: SessionEvent
  }
}

/** The connection that the host's own page uses: calls over HTTP, events over a WebSocket. */
export class WebChannel {
  readonly #url: string
  readonly #socket: WebSocket

  private constructor(url: string) {
    this.#url = url
    this.#socket = new WebSocket(`${url.replace('http', 'ws')}/api/events.mux`)
  }

  static async open(url: string, onFrame: (frame: HostFrame) => void): Promise<WebChannel> {
    const channel = new WebChannel(url)
    const socket = channel.#socket
    socket.addEventListener('message', ({ data }) => onFrame(JSON.parse(data as string) as HostFrame))
    await Promise.race([once(socket, 'open'), once(socket, 'error')])
    if (socket.readyState !== WebSocket.OPEN) throw new Error(`The host at ${url} refused its event stream`)
    return channel
  }

  async call<T>(method: string, payload: object): Promise<T> {
    const request = { type: 'client-request', rpcId: randomUUID(), method, payload }
    const { result } = (await this.#post(method, request)) as { result: { ok: boolean; value: T; error?: unknown } }
    if (!result.ok) throw new Error(`The host refused ${method}: ${JSON.stringify(result.error)}`)
    return result.value
  }

  /** Answers the question that came in the frame `rpcId`. */
  async respond(rpcId: string, value: object): Promise<void> {
    await this.#post('respond', { type: 'client-response', rpcId, result: { ok: true, value } })
  }

  close(): void {
    this.#socket.close()
  }

  async #post(path: string, body: object): Promise<unknown> {
    const response = await fetch(`${this.#url}/api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
    if (!response.ok) throw new Error(`The host answered ${path} with ${response.status}: ${await response.text()}`)
    return response.json()
  }
}
