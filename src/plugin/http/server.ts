import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import * as v from 'valibot'
import type { Hub } from '../../actors/hub.ts'
import { InputError, messageOf } from '../../domain/errors.ts'
import { isRecord, parseJson } from '../../domain/json.ts'
import { redact } from '../../domain/redaction.ts'
import { API_PATH } from '../../domain/wire.ts'
import { report } from '../log.ts'
import { ROUTES } from '../routes/index.ts'
import { checkRequest, cookieNames } from './fence.ts'
import { HttpError, IdSchema, parseInput, type Route } from './route.ts'

const MAX_BODY_BYTES = 1_048_576
const MAX_BODY_DEPTH = 16
const MAX_ERROR_CHARS = 2000
const MAX_DEBUG_LINES = 400
const SessionQuery = v.object({ session: v.optional(v.union([v.literal(''), IdSchema])) })

interface WebServer {
  register(route: {
    kind: 'prefix'
    path: string
    handler(req: IncomingMessage, res: ServerResponse): void
  }): () => void
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1))
}

async function readBody(req: IncomingMessage): Promise<Record<string, unknown>> {
  const tooLarge = new HttpError(413, `the body is larger than ${MAX_BODY_BYTES} bytes`)
  if (Number(req.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of req.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_BODY_BYTES) throw tooLarge
    chunks.push(chunk)
  }
  const body = parseJson(new TextDecoder().decode(Buffer.concat(chunks)))
  if (!isRecord(body)) throw new InputError(`the body is not ${body === undefined ? 'valid JSON' : 'a JSON object'}`)
  if (isDeeperThan(body, MAX_BODY_DEPTH)) throw new InputError(`the body is nested more than ${MAX_BODY_DEPTH} deep`)
  return body
}

function routeOf(method: string | undefined, path: string): Route {
  const route = ROUTES[`${method ?? ''} ${path}`]
  if (route) return route
  const known = Object.keys(ROUTES).filter((key) => key.endsWith(` ${path}`))
  throw known.length > 0
    ? new HttpError(405, `use ${known.join(' or ')}`)
    : new HttpError(404, 'there is no such route')
}

function send(res: ServerResponse, status: number, value: unknown): void {
  const body = JSON.stringify(value)
  res.writeHead(status, { 'content-type': 'application/json; charset=utf-8' }).end(body)
}

function fail(req: IncomingMessage, res: ServerResponse, error: unknown): void {
  if (res.headersSent) {
    res.destroy()
    return
  }
  // What is left of a refused body is discarded, so that the client gets to read why.
  req.resume()
  const status = error instanceof HttpError ? error.status : error instanceof InputError ? 400 : 500
  send(res, status, { error: redact(messageOf(error)).slice(0, MAX_ERROR_CHARS) })
}

/** Serves the routes wherever the host has a web server. */
export function mountRoutes(ctx: Context, hub: Hub, closing: AbortSignal): void {
  let debugLines = 0

  async function handle(req: IncomingMessage, res: ServerResponse): Promise<void> {
    res.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff')
    const { settings } = hub.settings.view()
    if (settings.debugHeaders && debugLines++ < MAX_DEBUG_LINES) {
      report(
        `${req.method ?? ''} headers [${Object.keys(req.headers).join(', ')}] cookies [${cookieNames(req).join(', ')}]`,
      )
    }
    checkRequest(ctx, req, settings)
    const url = new URL(req.url ?? '', 'http://localhost')
    const route = routeOf(req.method, url.pathname.slice(API_PATH.length))
    const query = Object.fromEntries(url.searchParams)
    const session = parseInput(SessionQuery, query).session || undefined
    const body = req.method === 'GET' ? {} : await readBody(req)
    const reply = await route({ ctx, hub, query, session, body, res, closing })
    if (reply !== undefined) send(res, 200, reply)
  }

  ctx.inject(['webServer'], (web) => {
    const handler = (req: IncomingMessage, res: ServerResponse): void => {
      handle(req, res).catch((error: unknown) => fail(req, res, error))
    }
    try {
      web.effect(() => (web.get('webServer') as WebServer).register({ kind: 'prefix', path: API_PATH, handler }))
    } catch (error) {
      report(`the panel is off, since ${API_PATH} could not be served`, error)
    }
  })
}
