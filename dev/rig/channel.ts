import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { WebSocket } from 'ws'
import type { UserQuestion } from '../../src/plugin/seams/services.ts'

export interface SessionEvent {
  seq: number
  type: string
  data: Record<string, unknown>
}

/** Something that the host asks the person: an approval, or the agent's own questions. */
export interface HostQuestion {
  key: string
  sessionId: string
  request: { toolName?: string; callId?: string; reason?: string; questions?: UserQuestion[] }
  answer(value: unknown): Promise<void>
}

export interface ChannelListener {
  event?(sessionId: string, event: SessionEvent): void
  asked?(question: HostQuestion): void
  /** The question was answered elsewhere, or withdrawn. */
  resolved?(key: string): void
}

/** The connection that the host's own page uses: calls over HTTP, events over a WebSocket. */
export interface Channel {
  /** Takes the names and arguments of DSH 0.2, such as `session/create` and `{ request }`. */
  call<T>(method: string, args: Record<string, unknown>): Promise<T>
  /** Has the listener told of a session's events from now on. */
  follow(sessionId: string): Promise<void>
  close(): void
}

/** Where a host listens, and the headers that it wants with every request. */
export interface Login {
  origin: string
  headers: Record<string, string>
}

/** Opens the address that the host printed, as a browser would. DSH 0.1.0-rc.8 has no login. */
export async function logIn(address: string): Promise<Login> {
  const response = await fetch(address, { redirect: 'manual' })
  await response.body?.cancel()
  const cookie = response.headers.getSetCookie()[0]?.split(';')[0]
  return { origin: new URL(address).origin, headers: cookie ? { cookie } : {} }
}

export async function post({ origin, headers }: Login, path: string, body: object): Promise<unknown> {
  const response = await fetch(`${origin}/api/${path}`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
  if (!response.ok) throw new Error(`The host answered ${path} with ${response.status}: ${await response.text()}`)
  return response.json()
}

export async function callMethod<T>(login: Login, method: string, payload: unknown): Promise<T> {
  const request = { type: 'client-request', rpcId: randomUUID(), method, payload }
  const { result } = (await post(login, method, request)) as { result: { ok: boolean; value: T; error?: unknown } }
  if (!result.ok) throw new Error(`The host refused ${method}: ${JSON.stringify(result.error)}`)
  return result.value
}

export async function openSocket(login: Login, path: string, onFrame: (frame: never) => void): Promise<WebSocket> {
  const socket = new WebSocket(`${login.origin}/api/${path}`, { headers: login.headers })
  socket.on('message', (data: Buffer) => onFrame(JSON.parse(data.toString()) as never))
  await once(socket, 'open')
  // A host that is killed resets the connection, and its exit is reported elsewhere.
  return socket.on('error', () => undefined)
}
