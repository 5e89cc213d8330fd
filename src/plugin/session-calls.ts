import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { parseJson } from '../domain/json.ts'
import { ASK_USER_TOOL } from '../domain/operation.ts'
import { type Block, messageTextOf } from './session-messages.ts'

/** Hosts log a call nested in `run_code` as `tool/ptc-dispatch-start` or `tool/code-dispatch-start`. */
const CALL_EVENT = /^tool\/(?:call|\w+-dispatch-start)$/
const RESULT_EVENT = /^tool\/(?:result|\w+-dispatch)$/

interface LoggedCall {
  name?: string
  callId?: string
  subCallId?: string
  /** JSON text for a top-level call, and an object for a nested one. */
  arguments?: unknown
}

/** A top-level call's result is a `message`, and a nested call's has the other two fields. */
interface LoggedResult {
  message?: { source: { callId?: string }; content: Block[] }
  subCallId?: string
  content?: Block[]
}

const argumentsOf = ({ arguments: args }: LoggedCall): unknown => (typeof args === 'string' ? parseJson(args) : args)

/** The calls of a session's latest turn, as its log has them. A model can give two calls the same id. */
export class SessionCalls {
  /** The latest two calls of each tool and id, which are enough to tell that an id is ambiguous. */
  readonly #byToolAndId = new Map<string, LoggedCall[]>()
  /** The calls that have no result yet, by their id. */
  readonly #open = new Map<string | undefined, LoggedCall[]>()
  readonly #onUserAnswer: (args: unknown, result: unknown) => void

  constructor(onUserAnswer: (args: unknown, result: unknown) => void) {
    this.#onUserAnswer = onUserAnswer
  }

  argumentsOf(toolName: string, callId: string | undefined): unknown[] {
    return this.#byToolAndId.get(JSON.stringify([toolName, callId]))?.map(argumentsOf) ?? []
  }

  add({ type, data }: SessionEvent): void {
    if (CALL_EVENT.test(type)) this.#addCall(data as LoggedCall)
    else if (RESULT_EVENT.test(type)) this.#addResult(data as LoggedResult)
    else if (type === 'turn/start') for (const calls of [this.#byToolAndId, this.#open]) calls.clear()
  }

  #addCall(call: LoggedCall): void {
    const id = call.subCallId ?? call.callId
    const key = JSON.stringify([call.name, id])
    this.#byToolAndId.set(key, [call, ...(this.#byToolAndId.get(key) ?? [])].slice(0, 2))
    this.#open.set(id, [call, ...(this.#open.get(id) ?? [])].slice(0, 2))
  }

  #addResult({ message, subCallId = message?.source.callId, content = message?.content }: LoggedResult): void {
    const [call, twin] = this.#open.get(subCallId) ?? []
    // The result may be either call's, and a command could print what looks like the user's answer.
    if (twin) return
    this.#open.delete(subCallId)
    if (call?.name === ASK_USER_TOOL) this.#onUserAnswer(argumentsOf(call), parseJson(messageTextOf(content ?? [])))
  }
}
