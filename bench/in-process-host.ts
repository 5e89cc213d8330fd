import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context, type Plugin } from '@deepseek-ai/cordis'
import Llm from '@deepseek-ai/dsh-llm'
import Sessions from '@deepseek-ai/dsh-session'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools, { type ToolExecution } from '@deepseek-ai/dsh-tools'
import Approval, { type ApprovalOutcome } from '@deepseek-ai/dsh-user-approval'
import { callRoute } from '../dev/rig/route.ts'

export type Agent = NonNullable<ToolExecution['agent']>

/** `REVIEW_HUB_PACKAGE` names the folder of another build, such as an installed one. */
const PACKAGE = process.env.REVIEW_HUB_PACKAGE ?? join(import.meta.dirname, '..')
const BUILT_PLUGIN = pathToFileURL(join(PACKAGE, 'lib/plugin/index.js')).href
const PERSON = 'bench-person'

/** The host's real session, approval, model and tool services in this process. It has no tools of its own. */
export class InProcessHost {
  readonly ctx = new Context()
  /** DSH's home, under which the plugin stores its data. */
  readonly home: string
  readonly workspace: string
  /** The last listener of the chain: the person, or the whole of a baseline. */
  answer: () => Promise<ApprovalOutcome> = () => Promise.resolve('allowed-once')
  /** How often `answer` was reached. */
  asked = 0
  hasPlugin = false
  /** The sandbox modes of the sessions that do not have the usual one, by id. */
  readonly modes = new Map<string, string>()
  #server?: Promise<Server>

  constructor(home: string, workspace: string) {
    this.home = home
    this.workspace = workspace
  }

  async start(): Promise<this> {
    for (const service of [Sessions, Approval, Llm, SystemPrompt, Tools] as Plugin[]) await this.ctx.plugin(service)
    this.ctx.provide('dshHomePath', () => this.home)
    // The real service needs a sandbox to run commands in. This stand-in only gives a session's mode.
    const modeOf = ({ id }: { id: string }): string => this.modes.get(id) ?? 'workspace-write'
    const resolve = ({ session }: Agent): object => ({ mode: modeOf(session), workspaceRoot: this.workspace })
    this.ctx.provide('sandboxPolicy', { resolve })
    await this.ctx.plugin({
      name: PERSON,
      apply: (scope: Context) => {
        scope.on('approval/request', () => {
          this.asked++
          return this.answer()
        })
      },
    })
    return this
  }

  /** Loads the plugin from `lib`, so it has to be built first. */
  async install(config: object = {}): Promise<this> {
    await this.ctx.plugin((await import(BUILT_PLUGIN)) as Plugin, { ...config, humanAnswerers: [PERSON] })
    this.hasPlugin = true
    return this
  }

  /** The JSON of one of the plugin's routes: a GET, or a POST of `body`. The first call starts a loopback server. */
  async api<T>(route: string, body?: object): Promise<T> {
    const server = await (this.#server ??= this.#serve())
    const { port } = server.address() as AddressInfo
    return callRoute({ origin: `http://127.0.0.1:${port}`, headers: {} }, route, body)
  }

  async close(): Promise<void> {
    await this.ctx.fiber.dispose()
    const server = await this.#server
    server?.close().closeAllConnections()
  }

  async #serve(): Promise<Server> {
    const registered = Promise.withResolvers<RequestListener>()
    const register = ({ handler }: { handler: RequestListener }): (() => void) => {
      registered.resolve(handler)
      return () => undefined
    }
    // The routes refuse every request until this service runs. An empty one stands for a host that has no login.
    this.ctx.provide('connection', {})
    this.ctx.provide('webServer', { register })
    const server = createServer(await registered.promise)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    return server
  }
}

/** An agent with a new session in `cwd`. The session lives as long as `ctx`. With a `parent`, it is a subagent. */
export function createAgent(ctx: Context, cwd: string, parent?: Agent): Agent {
  const lineage = parent && { origin: 'subagent' as const, parentSession: parent.session.id }
  const session = ctx.sessions.create(undefined, { meta: { cwd, ...lineage } })
  return { id: session.id, session } as Agent
}

/** The plugin tells from these that a stand-in for `bash` is the usual shell, which starts anew and can ask. */
export const SHELL_PARAMETERS = {
  command: { type: 'string' },
  workdir: { type: 'string' },
  sandbox_permissions: { type: 'string' },
} as const
