import { randomUUID } from 'node:crypto'
import type { Reply } from './reply.ts'

// The two protocols in which DSH talks to DeepSeek: Messages since 0.2, and chat completions on 0.1.0-rc.8.

/** A request in the same shape for both protocols, with one message for each text and each tool result. */
export interface ChatRequest {
  model: string
  messages: { role: string; content: string | null; tool_calls?: unknown[] }[]
  tools?: { name?: string; function?: { name: string } }[]
  max_tokens?: number
  temperature?: number
  thinking?: { type: string }
}

export interface Protocol {
  read(body: unknown): ChatRequest
  /** The data of the server-sent events that carry a reply, and of those that end it. */
  write(reply: Reply): { content: unknown[]; end: unknown[] }
}

const USUAL_USAGE: NonNullable<Reply['usage']> = { prompt: 320, completion: 24 }
const newCallId = (): string => `call_${randomUUID().slice(0, 8)}`

const chatCompletions: Protocol = {
  read: (body) => body as ChatRequest,
  write({ reasoning, text, calls, end, usage = USUAL_USAGE }) {
    const deltas = [
      ...(reasoning ? [{ reasoning_content: reasoning }] : []),
      ...(text ? [{ content: text }] : []),
      ...(calls ?? []).map(({ name, args, id = newCallId() }, index) => ({
        tool_calls: [{ index, id, type: 'function', function: { name, arguments: JSON.stringify(args) } }],
      })),
    ]
    const finish = end === 'max-tokens' ? 'length' : calls ? 'tool_calls' : 'stop'
    const { prompt, completion, cached = 0 } = usage
    const last = {
      choices: [{ index: 0, delta: {}, finish_reason: finish }],
      usage: { prompt_tokens: prompt, completion_tokens: completion, prompt_cache_hit_tokens: cached },
    }
    return { content: deltas.map((delta) => ({ choices: [{ index: 0, delta }] })), end: [last, '[DONE]'] }
  },
}

interface Block {
  type: string
  text?: string
  content?: Block[]
}

type MessagesRequest = Omit<ChatRequest, 'messages'> & {
  system?: string
  messages: { role: string; content: Block[] }[]
}

const textOf = (blocks: Block[] = []): string => blocks.flatMap(({ text }) => text ?? []).join('\n')

const messages: Protocol = {
  read(body) {
    const { system, messages: sent, ...rest } = body as MessagesRequest
    const split = sent.flatMap(({ role, content }) => {
      if (role !== 'user')
        return [{ role, content: textOf(content), tool_calls: content.filter(({ type }) => type === 'tool_use') }]
      return content.map((block) =>
        block.type === 'tool_result'
          ? { role: 'tool', content: textOf(block.content) }
          : { role, content: textOf([block]) },
      )
    })
    return { ...rest, messages: [...(system ? [{ role: 'system', content: system }] : []), ...split] }
  },
  write({ reasoning, text, calls, end, usage = USUAL_USAGE }) {
    const blocks = [
      ...(reasoning ? [{ type: 'thinking', thinking: reasoning }] : []),
      ...(text ? [{ type: 'text', text }] : []),
      ...(calls ?? []).map(({ name, args, id = newCallId() }) => ({ type: 'tool_use', id, name, input: args })),
    ]
    const { prompt, completion, cached = 0 } = usage
    const counts = { input_tokens: prompt - cached, output_tokens: completion, cache_read_input_tokens: cached }
    const reason = end === 'max-tokens' ? 'max_tokens' : calls ? 'tool_use' : 'end_turn'
    const ofBlocks = blocks.flatMap((block, index) => [
      { type: 'content_block_start', index, content_block: block },
      { type: 'content_block_stop', index },
    ])
    return {
      content: [{ type: 'message_start', message: { usage: counts } }, ...ofBlocks],
      end: [{ type: 'message_delta', delta: { stop_reason: reason } }, { type: 'message_stop' }],
    }
  },
}

/** By the path to which the host posts. */
export const PROTOCOLS = new Map([
  ['/v1/messages', messages],
  ['/chat/completions', chatCompletions],
])
