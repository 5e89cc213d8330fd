import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { isRecord } from '../domain/json.ts'
import { loggedArguments, turnsOf } from './session-log.ts'

export interface FoundCall {
  /** Tells this call from every other, which the id that the model chose does not. */
  callKey: string
  args?: Record<string, unknown>
}

interface Asked {
  toolName: string
  callId?: string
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
  lookUp(session: Session, asked: Asked): FoundCall {
    const running = [...this.#callsOf(session)].filter(
      ([exec]) => exec.callId === asked.callId && exec.name === asked.toolName,
    )
    // The log serves for a call that began before the plugin loaded, or that did not go through the host's tool pipeline.
    const [args, ...others] =
      running.length > 0
        ? running.map(([exec]) => exec.arguments)
        : loggedArguments(session, asked.toolName, asked.callId)
    const [runningKey] = running.map(([, key]) => key)
    const callKey = runningKey ?? `${turnsOf(session).latestNumber ?? ''}:${asked.callId ?? randomUUID()}`
    return { callKey, args: others.length === 0 && isRecord(args) ? args : undefined }
  }

  #callsOf(session: Session): Map<ToolExecution, string> {
    const calls = this.#running.get(session) ?? new Map<ToolExecution, string>()
    this.#running.set(session, calls)
    return calls
  }
}
