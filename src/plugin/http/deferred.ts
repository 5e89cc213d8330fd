import { randomUUID } from 'node:crypto'
import { setImmediate as nextTurn } from 'node:timers/promises'
import * as v from 'valibot'
import { causeText } from '../../domain/causes.ts'
import type { ReplyPart } from '../../domain/deferred-reply.ts'
import { HttpError, IdSchema, parseInput, type Routes } from './route.ts'

/** A hidden tab may run its timers only once a minute. */
const ABANDONED_AFTER_MS = 90_000
const MAX_REPLIES = 100
const MAX_UNREAD_CHARS = 4 * 1_048_576

const IdInput = v.object({ id: IdSchema })

interface Deferred {
  unread: string
  done: boolean
  failure?: { error: unknown }
  /** Stops the route's work. */
  stop: () => void
  abandonment: NodeJS.Timeout
}

/**
 * Replies that their clients poll for. A browser opens six connections to one host, and each tab of DSH holds one, so
 * a slow request of ours could take the last one and leave Allow and Reject waiting behind it.
 */
export class DeferredReplies {
  /** The one that was read longest ago comes first. */
  readonly #replies = new Map<string, Deferred>()

  readonly routes: Routes<unknown> = {
    'GET /reply': ({ query }) => this.#read(parseInput(IdInput, query).id),
    'POST /reply/cancel': ({ body }) => {
      this.#remove(parseInput(IdInput, body).id)
      return { ok: true }
    },
  }

  /** Starts to collect `body`, and gives its first part. */
  async add(body: AsyncIterable<string>, stop: () => void): Promise<ReplyPart> {
    const [oldest] = this.#replies.keys()
    if (oldest !== undefined && this.#replies.size >= MAX_REPLIES) this.#remove(oldest)
    const id = randomUUID()
    const abandonment = setTimeout(() => this.#remove(id), ABANDONED_AFTER_MS).unref()
    const reply: Deferred = { unread: '', done: false, stop, abandonment }
    this.#replies.set(id, reply)
    void this.#collect(id, reply, body)
    // What the body has ready now goes into the first part.
    await nextTurn()
    return this.#read(id)
  }

  async #collect(id: string, reply: Deferred, body: AsyncIterable<string>): Promise<void> {
    try {
      for await (const text of body) {
        if (reply.unread.length > MAX_UNREAD_CHARS) this.#remove(id)
        if (!this.#replies.has(id)) return
        reply.unread += text
      }
      reply.done = true
    } catch (error) {
      reply.failure = { error }
    }
  }

  #read(id: string): ReplyPart {
    const reply = this.#replies.get(id)
    if (!reply) throw new HttpError(404, causeText('replyGone'))
    const { unread: text, done, failure } = reply
    if (failure && text === '') {
      this.#remove(id)
      throw failure.error
    }
    reply.unread = ''
    reply.abandonment.refresh()
    this.#replies.delete(id)
    this.#replies.set(id, reply)
    if (done) this.#remove(id)
    return { id, text, done }
  }

  #remove(id: string): void {
    const reply = this.#replies.get(id)
    this.#replies.delete(id)
    clearTimeout(reply?.abandonment)
    reply?.stop()
  }
}
