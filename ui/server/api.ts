import { type ReplyPart, RESPOND_ASYNC } from '../../src/domain/deferred-reply.ts'
import { isRecord, parseJson } from '../../src/domain/json.ts'
import { API_PATH } from '../../src/domain/wire.ts'
import { sayCause, strings } from '../i18n.ts'

export type Query = Record<string, string | number | boolean | undefined>

const t = strings({
  unreachable: { en: 'DSH cannot be reached. Is it still running?', zh: '连接不上 DSH，请确认它仍在运行。' },
  loggedOut: {
    en: 'This browser is no longer logged in to DSH. Open the address that DSH printed when it started, with its token.',
    zh: '此浏览器的 DSH 登录已失效。请重新打开 DSH 启动时输出的地址（含 token）。',
  },
  status: (status: number) => ({
    en: `The plugin gave no usable answer (HTTP ${status}). Is it still enabled?`,
    zh: `插件没有正常响应（HTTP ${status}），请确认它仍处于启用状态。`,
  }),
})

const REPLY_POLL_MS = 250
const DEFERRED = 202
const UNAUTHORIZED = 401
/** Asks the server not to keep a slow request on one of the browser's six connections, which the host needs too. */
const PREFER_POLLING = { prefer: RESPOND_ASYNC }

/** The request did not get as far as the plugin, as opposed to one that the plugin refused. */
export class UnreachableError extends Error {}

let proofHeader = ''

/** Names the header that every write must carry, or none with ''. */
export function proveWritesWith(header: string): void {
  proofHeader = header
}

export function urlOf(route: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '')
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()
  return `${API_PATH}${route}${search && `?${search}`}`
}

/** A response with a good status. Anything else throws an error whose message can be shown. */
export async function request(url: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, init).catch((cause: unknown) => {
    throw new UnreachableError(t.unreachable, { cause })
  })
  if (response.ok) return response
  if (response.status === UNAUTHORIZED) throw new UnreachableError(t.loggedOut)
  const body = parseJson(await response.text())
  throw new Error(isRecord(body) && typeof body.error === 'string' ? sayCause(body.error) : t.status(response.status))
}

async function json<Reply>(response: Response): Promise<Reply> {
  const body = parseJson(await response.text())
  if (body === undefined) throw new Error(t.status(response.status))
  return body as Reply
}

function writeOf(body: unknown): RequestInit {
  const headers = { ...PREFER_POLLING, 'content-type': 'application/json', ...(proofHeader && { [proofHeader]: '1' }) }
  return { method: 'POST', headers, body: JSON.stringify(body) }
}

/** The first part of the reply of a GET route that never ends. */
export async function openReply(route: string, signal: AbortSignal): Promise<ReplyPart> {
  return json(await request(urlOf(route), { headers: PREFER_POLLING, signal }))
}

export async function readReply(id: string, signal?: AbortSignal | null): Promise<ReplyPart> {
  return json(await request(urlOf('/reply', { id }), { signal }))
}

/** Stops the work behind a deferred reply. If this fails, the server stops it by itself once nobody polls. */
export function cancelReply(id: string): void {
  fetch(urlOf('/reply/cancel'), { ...writeOf({ id }), keepalive: true }).catch(() => undefined)
}

/** The text of a deferred reply as it grows. Leaving the page stops its work, as closing a connection would. */
async function* pollText(first: ReplyPart, signal?: AbortSignal | null): AsyncGenerator<string, undefined> {
  const cancel = (): void => cancelReply(first.id)
  signal?.addEventListener('abort', cancel)
  window.addEventListener('pagehide', cancel)
  try {
    for (let part = first; ; part = await readReply(first.id, signal)) {
      if (part.text) yield part.text
      if (part.done) return
      await new Promise((resolve) => setTimeout(resolve, REPLY_POLL_MS))
    }
  } finally {
    signal?.removeEventListener('abort', cancel)
    window.removeEventListener('pagehide', cancel)
  }
}

/** Like `request`, but where the server defers its reply, the response's body is filled by polling. */
async function requestOrPoll(url: string, init: RequestInit): Promise<Response> {
  const response = await request(url, init)
  if (response.status !== DEFERRED) return response
  const texts = pollText(await json<ReplyPart>(response), init.signal)
  // Waiting for the first text lets a failure of the route reject this call, as it would without polling.
  let next = await texts.next()
  const body = new ReadableStream<string>({
    async pull(queue) {
      if (next.done) {
        queue.close()
        return
      }
      queue.enqueue(next.value)
      next = await texts.next()
    },
  })
  return new Response(body.pipeThrough(new TextEncoderStream()))
}

export async function get<Reply>(route: string, query?: Query, signal?: AbortSignal): Promise<Reply> {
  return json(await requestOrPoll(urlOf(route, query), { headers: PREFER_POLLING, signal }))
}

/** For a write whose reply is read as it arrives, or not at all. */
export function send(route: string, body: unknown, query?: Query, signal?: AbortSignal): Promise<Response> {
  return requestOrPoll(urlOf(route, query), { ...writeOf(body), signal })
}

export async function post<Reply>(route: string, body: unknown, query?: Query, signal?: AbortSignal): Promise<Reply> {
  return json(await send(route, body, query, signal))
}
