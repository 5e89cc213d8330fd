import type { IncomingMessage, ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import type { Context } from '@deepseek-ai/cordis'
import * as v from 'valibot'
import { RESPOND_ASYNC } from '../../domain/deferred-reply.ts'
import { InputError, messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import { withTimeout } from '../../domain/timeout.ts'
import { API_PATH } from '../../domain/wire.ts'
import { report } from '../log.ts'
import { ROUTES, type RouteServices } from '../routes/index.ts'
import { type Peer, service } from '../seams/services.ts'
import { readBody } from './body.ts'
import { DeferredReplies } from './deferred.ts'
import { checkRequest, cookieNames } from './fence.ts'
import { abortedWith } from './lifetime.ts'
import { HttpError, IdSchema, parseInput, type Route, type Routes } from './route.ts'

const MAX_ERROR_CHARS = 2000
const MAX_DEBUG_LINES = 400
/** How long a client that can poll is kept on its connection. */
const DEFER_AFTER_MS = 1000
const SessionQuery = v.object({ session: v.optional(v.union([v.literal(''), IdSchema])) })

function routeOf(routes: Routes<RouteServices>, method: string | undefined, path: string): Route<RouteServices> {
  const route = routes[`${method ?? ''} ${path}`]
  if (route) return route
  const known = Object.keys(routes).filter((key) => key.endsWith(` ${path}`))
  throw known.length > 0
    ? new HttpError(405, `use ${known.join(' or ')}`)
    : new HttpError(404, 'there is no such route')
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value
}

/** A route's reply as text: one JSON value, or JSON Lines for an async iterable. */
async function* textOf(reply: unknown): AsyncGenerator<string> {
  const value = await reply
  if (!isAsyncIterable(value)) yield JSON.stringify(value)
  else for await (const item of value) yield `${JSON.stringify(item)}\n`
}

function sendJson(res: ServerResponse, status: number, value: unknown): void {
  const body = JSON.stringify(value)
  res.writeHead(status, { 'content-type': 'application/json; charset=utf-8' }).end(body)
}

async function sendReply(res: ServerResponse, reply: unknown, signal: AbortSignal): Promise<void> {
  if (isAsyncIterable(reply)) {
    res.writeHead(200, { 'content-type': 'application/x-ndjson; charset=utf-8', 'x-accel-buffering': 'no' })
    res.flushHeaders()
    await pipeline(textOf(reply), res, { signal })
  } else if (reply !== undefined) sendJson(res, 200, reply)
}

function sendError(req: IncomingMessage, res: ServerResponse, error: unknown): void {
  if (res.headersSent) {
    res.destroy()
    return
  }
  // What is left of a refused body is discarded, so that the client gets to read why.
  req.resume()
  const status = error instanceof HttpError ? error.status : error instanceof InputError ? 400 : 500
  sendJson(res, status, { error: redact(messageOf(error)).slice(0, MAX_ERROR_CHARS) })
}

/** Serves the routes wherever the host has a web server. `unloading` is aborted when the plugin unloads. */
export function mountRoutes(ctx: Context, services: RouteServices, unloading: AbortSignal): void {
  const deferred = new DeferredReplies()
  const routes = { ...ROUTES, ...deferred.routes }
  let debugLines = 0

  function logHeaderNames(req: IncomingMessage): void {
    if (debugLines++ >= MAX_DEBUG_LINES) return
    const headers = Object.keys(req.headers).join(', ')
    report(`${req.method ?? ''} headers [${headers}] cookies [${cookieNames(req).join(', ')}]`)
  }

  async function handle(req: IncomingMessage, res: ServerResponse, givenPeer?: Peer): Promise<void> {
    res.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff')
    const { settings } = services.settings.view()
    if (settings.debugHeaders) logHeaderNames(req)
    const peer = checkRequest(ctx, req, settings, givenPeer)
    const url = new URL(req.url ?? '', 'http://localhost')
    const route = routeOf(routes, req.method, url.pathname.slice(API_PATH.length))
    const query = Object.fromEntries(url.searchParams)
    const session = parseInput(SessionQuery, query).session || undefined
    const body = req.method === 'GET' ? {} : await readBody(req)

    const work = abortedWith(unloading, peer?.signal)
    const stop = (): void => work.abort()
    res.on('close', stop)
    const reply = route({ ctx, services, query, session, body, res, closing: work.signal })
    const canPoll = req.headers.prefer === RESPOND_ASYNC
    const inTime = canPoll ? await withTimeout(DEFER_AFTER_MS, Promise.resolve(reply)) : undefined
    // A route that has begun to write to `res` itself cannot be deferred.
    if (canPoll && !res.headersSent && (!inTime || isAsyncIterable(inTime.value))) {
      res.off('close', stop)
      sendJson(res, 202, await deferred.add(textOf(reply), stop))
    } else await sendReply(res, await reply, work.signal)
  }

  function handler(req: IncomingMessage, res: ServerResponse, peer?: Peer): void {
    handle(req, res, peer).catch((error: unknown) => sendError(req, res, error))
  }

  ctx.inject(['webServer'], (web) => {
    const unregister = service(web, 'webServer')?.register({ kind: 'prefix', path: API_PATH, handler })
    web.effect(() => () => unregister?.())
  })
}
