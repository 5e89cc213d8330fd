import type { ServerResponse } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import * as v from 'valibot'
import type { Hub } from '../../actors/hub.ts'
import { InputError } from '../../domain/errors.ts'

export interface RouteCall {
  ctx: Context
  hub: Hub
  query: Record<string, string>
  /** The `session` of the query, if it names one. */
  session?: string
  /** Empty for a GET. */
  body: Record<string, unknown>
  res: ServerResponse
  /** Aborted when the plugin unloads. */
  closing: AbortSignal
}

/** What it returns is sent as JSON. A route that writes to `res` itself returns nothing. */
export type Route = (call: RouteCall) => unknown

/** Keyed as in `GET /health`. */
export type Routes = Record<string, Route>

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
