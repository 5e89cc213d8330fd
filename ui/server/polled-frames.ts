import type { ReplyPart } from '../../src/domain/deferred-reply.ts'
import type { Frame } from '../../src/domain/wire.ts'
import { cancelReply, openReply, readReply, UnreachableError } from './api.ts'

/** The server answers a poll at once, so one that takes this long means that the host hangs. */
const POLL_TIMEOUT_MS = 15_000

/** The server's frames for a page without a WebSocket. Between two polls the server keeps them, and no connection. */
export class PolledFrames {
  #replyId: string | undefined

  /** The frames since the last call. After any gap they begin with `hello`, as those of a new stream do. */
  async next(signal: AbortSignal): Promise<Frame[]> {
    const part = await this.#nextPart(AbortSignal.any([signal, AbortSignal.timeout(POLL_TIMEOUT_MS)]))
    this.#replyId = part.id
    const lines = part.text.split('\n').filter(Boolean)
    return lines.map((line) => JSON.parse(line) as Frame)
  }

  close(): void {
    if (this.#replyId !== undefined) cancelReply(this.#replyId)
    this.#replyId = undefined
  }

  async #nextPart(signal: AbortSignal): Promise<ReplyPart> {
    try {
      if (this.#replyId !== undefined) return await readReply(this.#replyId, signal)
    } catch (error) {
      // The answer that was lost may have held frames.
      this.#replyId = undefined
      if (error instanceof UnreachableError) throw error
    }
    return openReply('/frames', signal)
  }
}
