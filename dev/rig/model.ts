import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import type { AgentStep } from './calls.ts'
import { type ChatRequest, PROTOCOLS } from './protocols.ts'
import { type Reply, send, verdict } from './reply.ts'

const REVIEWER_MARK = 'You review approval requests'

export interface Review {
  body: ChatRequest
  system: string
  /** The user message, which is JSON. */
  evidence: string
}

export type Reviewer = Reply | ((review: Review) => Reply | Promise<Reply>)

/** A stand-in for DeepSeek's API on loopback. It plays the agent, the reviewer and the title writer. */
export class ScriptedModel {
  /** A change applies from the next review on. */
  reviewer: Reviewer = verdict('ask', 'medium', 'The request does not show what this would change.')
  /** The reply to the host's own requests, such as those for a title. */
  otherReply: Reply = { text: 'Scripted session' }
  /** Every request, the reviews included. */
  readonly requests: ChatRequest[] = []
  readonly reviews: Review[] = []

  readonly #scripts = new Map<string | RegExp, AgentStep[]>()
  readonly #server = createServer((request, response) => {
    const protocol = PROTOCOLS.get(request.url ?? '')
    if (!protocol) return void response.writeHead(404).end()
    void json(request)
      .then((body) => this.#replyTo(protocol.read(body)))
      .catch((error: unknown): Reply => {
        console.error('The scripted model could not answer:', error)
        return { status: 400 }
      })
      .then((reply) => send(response, reply, protocol))
  })

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel()
    await once(model.#server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Makes the agent answer `prompt` with these steps, one for each reply. A pattern is for a prompt that the host wraps. */
  script(prompt: string | RegExp, steps: AgentStep[]): void {
    this.#scripts.set(prompt, steps)
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections()
    await once(this.#server.close(), 'close')
  }

  #replyTo(body: ChatRequest): Reply | Promise<Reply> {
    this.requests.push(body)

    const system = body.messages.find(({ role }) => role === 'system')?.content ?? ''
    if (!system.startsWith(REVIEWER_MARK)) return body.tools ? this.#agentReply(body) : this.otherReply

    const review = { body, system, evidence: body.messages.at(-1)?.content ?? '' }
    this.reviews.push(review)
    return typeof this.reviewer === 'function' ? this.reviewer(review) : this.reviewer
  }

  #stepsFor(text: string): AgentStep[] | undefined {
    return (
      this.#scripts.get(text) ?? [...this.#scripts].findLast(([key]) => key instanceof RegExp && key.test(text))?.[1]
    )
  }

  /** The position is read from the conversation, so sessions can interleave and hosts restart. */
  #agentReply({ messages }: ChatRequest): Reply {
    const start = messages.findLastIndex(({ role, content }) => role === 'user' && this.#stepsFor(content ?? ''))
    const steps = this.#stepsFor(messages[start]?.content ?? '') ?? []
    const played = messages.slice(start + 1).filter(({ role }) => role === 'assistant').length
    const step = steps[played] ?? 'The scripted model has nothing more to play.'
    return typeof step === 'string' ? { text: step } : { calls: [step].flat() }
  }
}
