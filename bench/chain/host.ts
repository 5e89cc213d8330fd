import { randomUUID } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Context, type Plugin } from '@deepseek-ai/cordis'
import Llm, { CallId, createUserMessage } from '@deepseek-ai/dsh-llm'
import Sessions from '@deepseek-ai/dsh-session'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools, { defineTool, type ToolExecution } from '@deepseek-ai/dsh-tools'
import Approval, { type ApprovalOutcome } from '@deepseek-ai/dsh-user-approval'

export type Agent = NonNullable<ToolExecution['agent']>

const BUILT_PLUGIN = new URL('../../lib/plugin/index.js', import.meta.url).href
const PERSON = 'bench-person'

/** A session's first turn has no author, so the AI stays out of it and the person can teach the memory. */
export function beginUserTurn(session: Agent['session']): void {
  const prompt = createUserMessage({ content: [{ type: 'text', text: 'Go on.' }], source: { kind: 'user' } })
  session.append('turn/end', { turn: 1, reason: { kind: 'completed' } })
  session.append('turn/start', { turn: 2 })
  session.append('user/message', prompt, { surfaceOp: 'append' })
}

/** The host's real session, approval and tool services in this process, with a `bash` that asks and runs nothing. */
export class BenchHost {
  readonly ctx = new Context()
  readonly home: string
  readonly workspace: string
  /** The last listener of the chain: the person, or the whole of a baseline. */
  answer: () => Promise<ApprovalOutcome> = () => Promise.resolve('allowed-once')
  /** How often `answer` was reached. */
  asked = 0
  hasPlugin = false

  private constructor(folder: string) {
    this.home = join(folder, randomUUID())
    this.workspace = join(folder, 'workspace')
    mkdirSync(this.workspace, { recursive: true })
  }

  static async bare(folder: string): Promise<BenchHost> {
    const host = new BenchHost(folder)
    const { ctx } = host
    for (const service of [Sessions, Approval, Llm, SystemPrompt, Tools] as Plugin[]) await ctx.plugin(service)
    ctx.provide('dshHomePath', () => host.home)
    ctx.tools.register(host.#bash())
    await ctx.plugin({
      name: PERSON,
      apply: (scope: Context) => {
        scope.on('approval/request', () => (host.asked++, host.answer()))
      },
    })
    return host
  }

  async install(config: object = {}): Promise<this> {
    await this.ctx.plugin((await import(BUILT_PLUGIN)) as Plugin, { ...config, humanAnswerers: [PERSON] })
    this.hasPlugin = true
    return this
  }

  /** Runs `work` with new sessions, since the host slows down as a session's log grows. */
  async withAgents<T>(count: number, work: (agents: Agent[]) => Promise<T>): Promise<T> {
    const agents: Agent[] = []
    const owner = await this.ctx.inject(['sessions'], (scope) => {
      while (agents.length < count) {
        const session = scope.sessions.create(undefined, { meta: { cwd: this.workspace } })
        session.append('turn/start', { turn: 1 })
        agents.push({ id: session.id, session } as Agent)
      }
    })
    return work(agents).finally(() => owner.dispose())
  }

  /** One whole tool call. It throws unless the call was allowed. */
  async call(agent: Agent, command: string): Promise<void> {
    const result = await this.ctx.tools.execute({
      callId: CallId(randomUUID()),
      name: 'bash',
      arguments: { command, sandbox_permissions: 'danger-full-access' },
      agent,
      signal: new AbortController().signal,
    })
    if (result.isError) throw new Error(`"${command}" failed: ${JSON.stringify(result.content)}`)
  }

  close(): Promise<void> {
    return this.ctx.fiber.dispose()
  }

  #bash(): ReturnType<typeof defineTool> {
    const reason = 'escalate sandbox to danger-full-access: the build writes to the shared cache'
    return defineTool({
      name: 'bash',
      description: 'Asks for approval.',
      parameters: { command: { type: 'string' }, sandbox_permissions: { type: 'string' } },
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      execute: async (_args, { agent, callId, signal }) => {
        const outcome = agent && (await this.ctx.approval.request({ agent, toolName: 'bash', callId, reason, signal }))
        if (outcome !== 'allowed-once') throw new Error(`the approval ended as ${String(outcome)}`)
        return outcome
      },
    })
  }
}
