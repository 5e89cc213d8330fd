import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type { LlmRuntime, Message } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ApprovalRequest as HostRequest } from '@deepseek-ai/dsh-user-approval'
import type { CallPlace } from '../actors/changes/project.ts'
import type { Lane } from '../domain/approval.ts'
import { isConfined } from '../domain/operation.ts'
import type { Outcome } from '../domain/row.ts'
import type { PermissionPresets } from './seams-presets.ts'
import type { Connection, WebServer } from './seams-web.ts'
import { permissionEvents } from './session-log.ts'

// Everything that differs between host versions, or is private to one, is read in the `seams` files, by feature and
// never by version. docs/hosts.md lists the differences.

export interface MuxFrame {
  payload: { type: string; approvalId?: string; outcome?: string }
}

interface LoadedAgent {
  session: Session
  followup(message: Message): void
}

export interface CommandResult {
  kind: 'success' | 'error'
  text: string
}

interface SlashCommand {
  name: string
  description: string
  input: { hint: string }
  handler(call: { agent: { session: Session }; rawInput: string }): Promise<CommandResult>
}

/** A background job that has ended. For a command, `detail` begins with its exit code. */
export interface EndedJob {
  id: string
  status: string
  detail?: string
}

/** DSH 0.1.0-rc.8 has the first, and DSH 0.2 the second. */
type Jobs =
  | { onJobDone(listener: (job: EndedJob) => void): unknown }
  | {
      events: {
        subscribe(filter: { owners: 'all' }, listener: (event: { type: string; job: EndedJob }) => void): () => void
      }
    }

/** What the host's permission services read of a session. */
type SessionView = Pick<Session, 'id' | 'header' | 'events'>

/** The host's services, as far as the plugin uses them. Any of them may be missing. */
interface HostServices {
  llm: LlmRuntime
  dshHomePath: () => string
  sessions: { get(id: string): Session | undefined }
  approval: { effectivePolicy?(session: SessionView): string; request(request: HostRequest): Promise<Outcome> }
  sandboxPolicy: { resolve(scope: { session: SessionView }): { mode: string; workspaceRoot?: string } }
  headlessStartup: object
  permissionPresets: PermissionPresets
  tools: { get(name: string, agent?: object): { parameters: { properties?: object } } | undefined }
  jobs: Jobs
  sessionPersistence: { stat?(id: string): Promise<{ header: Session['header'] } | undefined> }
  commands: { register(command: SlashCommand): () => void }
  workingDirectory: { get(session: Session): string | undefined }
  agentDefaultModel: { currentSelection(): Lane | undefined }
  agents: { get(id: string): LoadedAgent | undefined; list(): LoadedAgent[] }
  settings: { register?(namespace: string, schema: unknown, options: { base: object }): unknown }
  sessionController: { resolveAgent?(id: string): Promise<{ agent?: LoadedAgent }> }
  apiProxy: {
    events?: { mux?(request: object, signal: AbortSignal): AsyncIterable<MuxFrame> }
    sessions?: { prompt?(request: object): Promise<{ result: { ok: boolean } }> }
  }
  webServer: WebServer
  connection: Connection
  webRuntime: { trustedHosts?: string[] }
  webStartup: { trustedHosts?: string[] }
}

interface Hook {
  ctx: Context & { fiber: { entry?: { options?: { name?: string } } } }
}

/** A listener of `approval/request`. */
export interface Listener {
  name: string
  ours: boolean
}

/** Look a service up at each use, since services come and go. `ctx.get` would work too, but builds an Error each time. */
export function service<Name extends keyof HostServices>(ctx: Context, name: Name): HostServices[Name] | undefined {
  return ctx.reflect.get(name) as HostServices[Name] | undefined
}

export function dshHomeOf(ctx: Context): string {
  return service(ctx, 'dshHomePath')?.() ?? (process.env.DSH_HOME || join(homedir(), '.dsh'))
}

/** The names of the parameters that a tool declares to this agent. */
export function parametersOf(ctx: Context, toolName: string, agent: object | undefined): string[] | undefined {
  const properties = service(ctx, 'tools')?.get(toolName, agent)?.parameters.properties
  return properties && Object.keys(properties)
}

/** On DSH 0.2 the directory can move, while the header keeps the first one. */
export function cwdOf(ctx: Context, session: Session): string {
  return service(ctx, 'workingDirectory')?.get(session) ?? session.header.cwd ?? process.cwd()
}

/**
 * DSH 0.1.0-rc.8's permission services copy and search `session.events` at each use, so they get a session with only
 * the events that they look for. Later hosts have no `events`, and keep that state themselves by the session's identity.
 */
function viewOf(session: Session): SessionView {
  const hasEvents = Reflect.has(session, 'events')
  return hasEvents ? { id: session.id, header: session.header, events: permissionEvents(session) } : session
}

/** The folder in which the sandbox lets the session write. On hosts after 0.2.1 it moves when the session enters a worktree. */
export function workspaceOf(ctx: Context, session: Session): string {
  const root = service(ctx, 'sandboxPolicy')?.resolve({ session: viewOf(session) }).workspaceRoot
  return root ?? session.header.cwd ?? process.cwd()
}

export function presetOf(ctx: Context, session: Session): string | undefined {
  const view = viewOf(session)
  // DSH 0.1.0-rc.8 takes the events, and later hosts take the session.
  return service(ctx, 'permissionPresets')?.current(view === session ? session : view.events)
}

/** The folder of the profile that this host runs. */
export function profileFolderOf(ctx: Context): string | undefined {
  // Hosts after 0.2.1 keep the root under a symbol, and throw when `ctx.root` is read.
  const root = (Reflect.get(ctx, Symbol.for('cordis.root')) ?? ctx.root) as { baseUrl?: string }
  const { baseUrl } = root
  return baseUrl?.startsWith('file:') ? fileURLToPath(baseUrl) : undefined
}

export function sandboxModeOf(ctx: Context, session: Session): string | undefined {
  return service(ctx, 'sandboxPolicy')?.resolve({ session: viewOf(session) }).mode
}

export function placeOf(ctx: Context, session: Session): CallPlace {
  return {
    workspace: workspaceOf(ctx, session),
    cwd: cwdOf(ctx, session),
    isConfined: isConfined(sandboxModeOf(ctx, session)),
  }
}

/** The session's model. It is read from the request header, since `agent.options` is stale after a switch of model. */
export function laneOf(ctx: Context, session: Session | undefined): Lane | undefined {
  const chosen = session?.requestHeader()?.config ?? service(ctx, 'agentDefaultModel')?.currentSelection()
  return chosen && { provider: chosen.provider, model: chosen.model }
}

/** Whether the host refuses this session's requests without asking anyone, as for subagents and Full access. */
export function asksNobody(ctx: Context, session: Session): boolean {
  return service(ctx, 'approval')?.effectivePolicy?.(viewOf(session)) === 'never'
}

/** Raises a question of our own, which goes through the host's whole chain like any other. */
export async function askHost(ctx: Context, request: HostRequest): Promise<Outcome> {
  return (await service(ctx, 'approval')?.request(request)) ?? 'unavailable'
}

/** Whether this host runs one task from the command line, with no page on which anyone could be asked. */
export function isHeadless(ctx: Context): boolean {
  return service(ctx, 'headlessStartup') !== undefined
}

/** The chain in order, from a private table. `undefined` when the host has none, or one of another shape. */
export function approvalListeners(ctx: Context): Listener[] | undefined {
  try {
    const { _hooks: hooks } = ctx.events as { _hooks?: Record<string, Hook[] | undefined> }
    return hooks?.['approval/request']?.map(({ ctx: { fiber } }) => ({
      name: fiber.entry?.options?.name ?? fiber.name,
      ours: fiber.uid === ctx.fiber.uid,
    }))
  } catch {
    return undefined
  }
}

/** The frames that the host sends to its own page. Only DSH 0.1.0-rc.8 offers them. */
export function webFrames(ctx: Context, signal: AbortSignal): AsyncIterable<MuxFrame> | undefined {
  return service(ctx, 'apiProxy')?.events?.mux?.({ rpcId: crypto.randomUUID(), payload: {} }, signal)
}

/** Do not keep the agent, since one that was disposed throws. DSH 0.1.0-rc.8 cannot load a stored session's agent. */
export async function agentOf(ctx: Context, sessionId: string): Promise<LoadedAgent | undefined> {
  return (
    service(ctx, 'agents')?.get(sessionId) ??
    (await service(ctx, 'sessionController')?.resolveAgent?.(sessionId))?.agent
  )
}

/** Starts a turn even in a session that is not loaded, but logs `text` as the user's. False when it could not. */
export async function promptAsUser(ctx: Context, sessionId: string, text: string): Promise<boolean> {
  const payload = { sessionId, mode: 'queue', content: [{ type: 'text', text }] }
  const reply = await service(ctx, 'apiProxy')?.sessions?.prompt?.({ rpcId: crypto.randomUUID(), payload })
  return reply?.result.ok ?? false
}
