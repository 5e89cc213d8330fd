import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ToolCall } from './calls.ts'
import type { Protocol } from './protocols.ts'

/** What the scripted model does with one request. */
export interface Reply {
  text?: string
  reasoning?: string
  calls?: ToolCall[]
  /** `prompt` includes `cached`. */
  usage?: { prompt: number; completion: number; cached?: number }
  /** Fails with this HTTP status. */
  status?: number
  /** Sent as the Retry-After header of a failure. */
  retryAfterSeconds?: number
  delayMs?: number
  /** `hang` never answers, `cut` drops the stream after the text, `max-tokens` stops at the token limit. */
  end?: 'hang' | 'cut' | 'max-tokens'
}

export const verdict = (decision: string, risk = 'low', reason = 'It is small and easy to reverse.'): Reply => ({
  text: JSON.stringify({ decision, risk, reason }),
})

/** The reply format of the "Approve for me" preset. */
export const delegateVerdict = (decision: string, rationale?: string): Reply => ({
  text: JSON.stringify({ decision, rationale }),
})

export async function send(response: ServerResponse, reply: Reply, protocol: Protocol): Promise<void> {
  if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false })
  if (reply.end === 'hang') return
  if (reply.status) {
    if (reply.retryAfterSeconds) response.setHeader('retry-after', reply.retryAfterSeconds)
    response.writeHead(reply.status, { 'content-type': 'application/json' })
    response.end(JSON.stringify({ error: { message: `The scripted model failed with ${reply.status}` } }))
    return
  }
  const { content, end } = protocol.write(reply)
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const data of reply.end === 'cut' ? content : [...content, ...end]) {
    response.write(`data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`)
  }
  response.end()
}
