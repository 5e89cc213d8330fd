import type { IncomingMessage } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import { causeText } from '../../domain/causes.ts'
import type { Settings } from '../../domain/settings/schema.ts'
import type { Admission, Peer } from '../seams/services.ts'
import { hostFence, isConnectionRunning, trustedHosts } from '../seams/web.ts'
import { HttpError } from './route.ts'

const LOOPBACK = /^(?:localhost|\[::1\]|127(?:\.\d{1,3}){3})$/
/** A cookie that is only a value with base64 padding has no name here, since names may be logged. */
const COOKIE_NAME = /^([^=\s]+)=+[^=]/
const JSON_CONTENT_TYPE = /^application\/(?:merge-patch\+)?json\s*(?:;|$)/i
/** The scheme of the desktop app's own page. */
const DESKTOP_PROTOCOL = 'dsh-app:'

export function cookieNames({ headers }: IncomingMessage): string[] {
  return (headers.cookie ?? '').split(';').flatMap((pair) => COOKIE_NAME.exec(pair.trim())?.[1] ?? [])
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
    if (url?.protocol !== DESKTOP_PROTOCOL && url?.host !== own.host) {
      throw new HttpError(403, `the ${name} header names another site`)
    }
  }
  if (!['same-origin', 'none', undefined].includes(headers['sec-fetch-site'])) {
    throw new HttpError(403, 'a request from another site is refused')
  }
}

function checkWrite(request: IncomingMessage, { writeProofCookie, writeProofHeader }: Settings): void {
  // A form cannot send this type, and a script on another site cannot send it without asking first.
  if (!JSON_CONTENT_TYPE.test(request.headers['content-type'] ?? '')) {
    throw new HttpError(415, 'a write must have the content type application/json')
  }
  if (writeProofCookie && !cookieNames(request).includes(writeProofCookie)) {
    throw new HttpError(403, 'a write must carry the cookie that writeProofCookie names')
  }
  if (writeProofHeader && !Object.hasOwn(request.headers, writeProofHeader.toLowerCase())) {
    throw new HttpError(403, 'a write must carry the header that writeProofHeader names')
  }
}

function checkAdmission({ rejection, peer }: Admission): void {
  if (rejection === 401)
    throw new HttpError(401, 'not logged in to DSH; open the address that it printed, with its token')
  if (rejection !== undefined) throw new HttpError(rejection, 'the host refused this request')
  // The routes show every session and change what passes, so a guest of the host gets none of them.
  if (peer?.principal && peer.principal.kind !== 'owner') {
    throw new HttpError(403, causeText('ownerOnly'))
  }
}

function checkIsFromBrowser({ headers }: IncomingMessage): void {
  // Not every browser sends Sec-Fetch-Site when it opens a WebSocket, but all send Origin.
  const isBrowserSocket = headers.upgrade !== undefined && headers.origin !== undefined
  if (!headers['sec-fetch-site'] && !isBrowserSocket) {
    throw new HttpError(403, 'strictOrigin is on, and the request has no Sec-Fetch-Site header')
  }
}

/**
 * Every request passes here first, and is refused with a throw. `peer` is given by a host that has already admitted the
 * request. Otherwise the host is asked, and where it has no login, the rules of its own routes are applied here.
 */
export function checkRequest(
  ctx: Context,
  request: IncomingMessage,
  settings: Settings,
  peer?: Peer,
): Peer | undefined {
  // A host whose login is not running yet must not be taken for one that has none.
  if (!peer && !isConnectionRunning(ctx)) throw new HttpError(503, causeText('hostNotReady'))
  const admission = peer ? { peer } : hostFence(ctx)?.(request)
  if (admission) checkAdmission(admission)
  else checkOrigin(request, trustedHosts(ctx))
  if (settings.strictOrigin) checkIsFromBrowser(request)
  if (request.method !== 'GET') checkWrite(request, settings)
  return admission?.peer
}
