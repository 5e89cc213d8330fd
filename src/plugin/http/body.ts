import type { IncomingMessage } from 'node:http'
import { InputError } from '../../domain/errors.ts'
import { isRecord, parseJson } from '../../domain/json.ts'
import { HttpError } from './route.ts'

const MAX_BODY_BYTES = 1_048_576
const MAX_BODY_DEPTH = 16

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1))
}

export async function readBody(req: IncomingMessage): Promise<Record<string, unknown>> {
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
