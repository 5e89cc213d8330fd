import type { IncomingMessage } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import type { Settings } from '../../domain/settings/schema.ts'
import { hostFence, trustedHosts } from '../seams.ts'
import { HttpError } from './route.ts'

const LOOPBACK = /^(?:localhost|\[::1\]|127(?:\.\d{1,3}){3})$/

/** Names may be logged, so a cookie that is only a value with base64 padding has none. */
export function cookieNames({ headers }: IncomingMessage): string[] {
  return (headers.cookie ?? '').split(';').flatMap((pair) => /^([^=\s]+)=+[^=]/.exec(pair.trim())?.[1] ?? [])
}

function checkOrigin({ headers }: IncomingMessage, trusted: string[]): void {
  const own = URL.parse(`http://${headers.host ?? ''}`)
  const isTrusted = (name: string): boolean => [own?.host, own?.hostname].includes(name.toLowerCase())
  if (!own || own.username || !(LOOPBACK.test(own.hostname) || trusted.some(isTrusted))) {
    throw new HttpError(403, 'the Host header names neither loopback nor a trusted host')
  }
  for (const name of ['origin', 'referer'] as const) {
    const value = headers[name]
    const url = value === undefined ? own : URL.parse(value)
    if (url?.protocol !== 'dsh-app:' && url?.host !== own.host)
      throw new HttpError(403, `the ${name} header names another site`)
  }
  if (!['same-origin', 'none', undefined].includes(headers['sec-fetch-site'])) {
    throw new HttpError(403, 'a request from another site is refused')
  }
}

function checkWrite(request: IncomingMessage, { writeProofCookie, writeProofHeader }: Settings): void {
  // A form cannot send this type, and a script on another site cannot send it without asking first.
  if (!/^application\/(?:merge-patch\+)?json\s*(?:;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new HttpError(415, 'a write must have the content type application/json')
  }
  if (writeProofCookie && !cookieNames(request).includes(writeProofCookie)) {
    throw new HttpError(403, 'a write must carry the cookie that writeProofCookie names')
  }
  if (writeProofHeader && !Object.hasOwn(request.headers, writeProofHeader.toLowerCase())) {
    throw new HttpError(403, 'a write must carry the header that writeProofHeader names')
  }
}

/** The host does not guard a plugin's routes, so every request passes here first. */
export function checkRequest(ctx: Context, request: IncomingMessage, settings: Settings): void {
  const fence = hostFence(ctx)
  const status = fence?.(request)
  if (status !== undefined) throw new HttpError(status, 'the host refused this request')
  if (!fence) checkOrigin(request, trustedHosts(ctx))
  if (settings.strictOrigin && !request.headers['sec-fetch-site']) {
    throw new HttpError(403, 'strictOrigin is on, and the request has no Sec-Fetch-Site header')
  }
  if (request.method !== 'GET') checkWrite(request, settings)
}
