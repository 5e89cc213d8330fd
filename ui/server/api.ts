import { isRecord, parseJson } from '../../src/domain/json.ts'
import { API_PATH } from '../../src/domain/wire.ts'
import { strings } from '../i18n.ts'

export type Query = Record<string, string | number | boolean | undefined>

const t = strings({
  unreachable: { en: 'DSH cannot be reached. Is it still running?', zh: '连接不上 DSH，请确认它仍在运行。' },
  status: (status: number) => ({
    en: `The plugin gave no usable answer (HTTP ${status}). Is it still enabled?`,
    zh: `插件没有正常响应（HTTP ${status}），请确认它仍处于启用状态。`,
  }),
})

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
    throw new Error(t.unreachable, { cause })
  })
  if (response.ok) return response
  const body = parseJson(await response.text())
  throw new Error(isRecord(body) && typeof body.error === 'string' ? body.error : t.status(response.status))
}

async function json<Reply>(response: Response): Promise<Reply> {
  const body = parseJson(await response.text())
  if (body === undefined) throw new Error(t.status(response.status))
  return body as Reply
}

export async function get<Reply>(route: string, query?: Query, signal?: AbortSignal): Promise<Reply> {
  return json(await request(urlOf(route, query), { signal }))
}

/** For a write whose reply is streamed. */
export function send(route: string, body: unknown, query?: Query, signal?: AbortSignal): Promise<Response> {
  const headers = { 'content-type': 'application/json', ...(proofHeader && { [proofHeader]: '1' }) }
  return request(urlOf(route, query), { method: 'POST', headers, body: JSON.stringify(body), signal })
}

export async function post<Reply>(route: string, body: unknown, query?: Query, signal?: AbortSignal): Promise<Reply> {
  return json(await send(route, body, query, signal))
}
