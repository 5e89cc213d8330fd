import { randomUUID } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { CallId, createUserMessage } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { type Agent, createAgent, InProcessHost, SHELL_PARAMETERS } from '../in-process-host.ts'

export type { Agent }

/** A session's first turn has no author, so the AI stays out of it and the person can teach the memory. */
export function beginUserTurn(session: Agent['session']): void {
  const prompt = createUserMessage({ content: [{ type: 'text', text: 'Go on.' }], source: { kind: 'user' } })
  session.append('turn/end', { turn: 1, reason: { kind: 'completed' } })
  session.append('turn/start', { turn: 2 })
  session.append('user/message', prompt, { surfaceOp: 'append' })
}

/** An in-process host with a `bash` that asks and runs nothing. */
export class BenchHost extends InProcessHost {
  static async bare(folder: string): Promise<BenchHost> {
    const host = new BenchHost(join(folder, randomUUID()), join(folder, 'workspace'))
    mkdirSync(host.workspace, { recursive: true })
    await host.start()
    host.ctx.tools.register(host.#bash())
    return host
  }

  /** Runs `work` with new sessions, since the host slows down as a session's log grows. */
  async withAgents<T>(count: number, work: (agents: Agent[]) => Promise<T>): Promise<T> {
    const agents: Agent[] = []
    const owner = await this.ctx.inject(['sessions'], (scope) => {
      while (agents.length < count) {
        const agent = createAgent(scope, this.workspace)
        agent.session.append('turn/start', { turn: 1 })
        agents.push(agent)
      }
    })
    return work(agents).finally(() => owner.dispose())
  }

  /** One whole tool call, which asks for a wider sandbox unless it `isConfined`. It throws unless the call was allowed. */
  async call(agent: Agent, command: string, { isConfined = false } = {}): Promise<void> {
    const result = await this.ctx.tools.execute({
      callId: CallId(randomUUID()),
      name: 'bash',
      arguments: isConfined ? { command } : { command, sandbox_permissions: 'danger-full-access' },
      agent,
      signal: new AbortController().signal,
    })
    if (result.isError) throw new Error(`"${command}" failed: ${JSON.stringify(result.content)}`)
  }

  #bash(): ReturnType<typeof defineTool> {
    const reason = 'escalate sandbox to danger-full-access: the command reads outside the workspace'
    return defineTool({
      name: 'bash',
      description: 'Asks for approval.',
      parameters: SHELL_PARAMETERS,
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      execute: async (args, { agent, callId, signal }) => {
        if (!args.sandbox_permissions) return 'done'
        const outcome = agent && (await this.ctx.approval.request({ agent, toolName: 'bash', callId, reason, signal }))
        if (outcome !== 'allowed-once') throw new Error(`the approval ended as ${String(outcome)}`)
        return outcome
      },
    })
  }
}
