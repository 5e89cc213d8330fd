import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ToolCall } from './calls.ts'

/** What the scripted model does with one request. */
export interface Reply {
  text?: string
  reasoning?: string
  calls?: ToolCall[]
  /** `prompt` includes `cached`, as on DeepSeek's wire. */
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

function deltasOf({ reasoning, text, calls = [] }: Reply): object[] {
  const toolCalls = calls.map(({ name, args, id }, index) => ({
    index,
    id: id ?? `call_${randomUUID().slice(0, 8)}`,
    type: 'function',
    function: { name, arguments: JSON.stringify(args) },
  }))
  return [
    ...(reasoning ? [{ reasoning_content: reasoning }] : []),
    ...(text ? [{ content: text }] : []),
    ...toolCalls.map((call) => ({ tool_calls: [call] })),
  ]
}

function lastChunkOf({ calls, end, usage = { prompt: 320, completion: 24 } }: Reply): object {
  const finish = end === 'max-tokens' ? 'length' : calls ? 'tool_calls' : 'stop'
  return {
    choices: [{ index: 0, delta: {}, finish_reason: finish }],
    usage: {
      prompt_tokens: usage.prompt,
      completion_tokens: usage.completion,
      prompt_cache_hit_tokens: usage.cached ?? 0,
    },
  }
}

/** Writes `reply` as DeepSeek's chat completion stream. */
export async function send(response: ServerResponse, reply: Reply): Promise<void> {
  if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false })
  if (reply.end === 'hang') return
  if (reply.status) {
    if (reply.retryAfterSeconds) response.setHeader('retry-after', reply.retryAfterSeconds)
    response.writeHead(reply.status, { 'content-type': 'application/json' })
    response.end(JSON.stringify({ error: { message: `The scripted model failed with ${reply.status}` } }))
    return
  }
  const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const delta of deltasOf(reply)) response.write(event({ choices: [{ index: 0, delta }] }))
  response.end(reply.end === 'cut' ? '' : `${event(lastChunkOf(reply))}data: [DONE]\n\n`)
}
