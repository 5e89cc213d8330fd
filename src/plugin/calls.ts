import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { isRecord, parseJson } from '../domain/json.ts'
import type { Turn } from './turn.ts'

export interface FoundCall {
  callKey: string
  args?: Record<string, unknown>
}

interface Asked {
  toolName: string
  callId?: string
}

/** A top-level call is logged with its arguments as JSON text, and a nested one with an object. */
function loggedArguments(turn: Turn, { toolName, callId }: Asked): unknown[] {
  return [...turn.events()].flatMap(({ type, data }) => {
    if (!/^tool\/(?:call|\w+-dispatch-start)$/.test(type)) return []
    const call = data as { name?: string; callId?: string; subCallId?: string; arguments?: unknown }
    if (call.name !== toolName || (call.subCallId ?? call.callId) !== callId) return []
    return [typeof call.arguments === 'string' ? parseJson(call.arguments) : call.arguments]
  })
}

/** The tool calls under way, since an approval request carries no arguments. */
export class Calls {
  readonly #running = new WeakMap<Session, Map<ToolExecution, string>>()
  readonly #instance = randomUUID()
  #count = 0

  constructor(ctx: Context) {
    ctx.on(
      'tools/pre-execute',
      (exec, next) => {
        if (exec.agent) this.#callsOf(exec.agent.session).set(exec, `${this.#instance}:${++this.#count}`)
        return next()
      },
      { prepend: true },
    )
    ctx.on('tools/result', (exec) => {
      if (exec.agent) this.#callsOf(exec.agent.session).delete(exec)
    })
  }

  /** Models choose call ids. When two calls share one, neither is found: judging the wrong one could allow the other. */
  find(session: Session, turn: Turn, asked: Asked): FoundCall {
    const running = [...this.#callsOf(session)].filter(
      ([exec]) => exec.callId === asked.callId && exec.name === asked.toolName,
    )
    const [args, ...others] =
      running.length > 0 ? running.map(([exec]) => exec.arguments) : loggedArguments(turn, asked)
    const callKey = running[0]?.[1] ?? `${turn.number ?? ''}:${asked.callId ?? randomUUID()}`
    return { callKey, args: others.length === 0 && isRecord(args) ? args : undefined }
  }

  #callsOf(session: Session): Map<ToolExecution, string> {
    const calls = this.#running.get(session) ?? new Map<ToolExecution, string>()
    this.#running.set(session, calls)
    return calls
  }
}
