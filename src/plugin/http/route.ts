import type { ServerResponse } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import * as v from 'valibot'
import { InputError } from '../../domain/errors.ts'

export interface RouteCall<Services> {
  ctx: Context
  services: Services
  query: Record<string, string>
  /** The `session` of the query, if it names one. */
  session?: string
  /** Empty for a GET. */
  body: Record<string, unknown>
  res: ServerResponse
  /** It is aborted when the plugin unloads, or the client stops waiting. */
  closing: AbortSignal
}

/** What it returns is sent as JSON, and an async iterable as JSON Lines. A route that writes to `res` itself returns nothing. */
export type Route<Services> = (call: RouteCall<Services>) => unknown

/** Keyed as in `GET /health`. */
export type Routes<Services> = Record<string, Route<Services>>

export class HttpError extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

export const IdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(500))

/** Validates a query or a body, naming the field that is wrong. */
export function parseInput<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input)
  if (result.success) return result.output
  const [issue] = result.issues
  const field = v.getDotPath(issue) ?? 'the request'
  throw new InputError(issue.input === undefined ? `${field} is required` : `${field}: ${issue.message.slice(0, 200)}`)
}
