import type { IncomingMessage, ServerResponse } from 'node:http'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type { LlmRuntime, Message } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ApprovalRequest as HostRequest } from '@deepseek-ai/dsh-user-approval'
import type { ModelRef } from '../../domain/approval.ts'
import type { Outcome } from '../../domain/row.ts'
import { type DeclaredCall, toolKindOf } from '../../domain/operation.ts'

// The host's services differ between versions, and some parts are private. This folder reads them by feature and never
// by version. docs/contributing.md lists the differences.

interface MuxFrame {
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

export interface PermissionPresets {
  current(of: unknown): string
  set(session: Session, key: string): void
  /** The keys that the permission menu offers. */
  names?: readonly string[]
  /** The key that the host gives a new session. */
  defaultPreset?: string
  /** Private: the table of presets. */
  presets?: unknown
  /** Private, since DSH 0.2: makes open pages fetch the menu again. */
  emitCatalogChanged?(): void
}

/** Whom the host has authenticated. Only hosts that can have guests give a `principal`. */
export interface Peer {
  principal?: { kind: string }
  /** Aborted when the host withdraws this peer's access. */
  signal?: AbortSignal
}

export interface Admission {
  /** The HTTP status with which the host refuses the request. */
  rejection?: number
  peer?: Peer
}

/** The newest host checks each request itself, and hands its peer to the handler. */
interface WebServer {
  /** The address that it listens on. */
  host?: string
  register(route: {
    kind: 'prefix'
    path: string
    handler(req: IncomingMessage, res: ServerResponse, peer?: Peer): void
  }): () => void
  registerUpgrade?(route: {
    path: string
    handler(req: IncomingMessage, socket: Duplex, head: Buffer, peer?: Peer): Promise<void>
  }): () => void
}

interface Connection {
  admit?(request: IncomingMessage): Admission
  requestRejection?(request: IncomingMessage): number | undefined
}

/** A question in the form that the agent's own take. `detail` is Markdown, and the other texts are plain. */
export interface UserQuestion {
  id: string
  header?: string
  question: string
  detail: string
  options: { label: string; description?: string }[]
}

export interface UserAnswer {
  id: string
  selected: string[]
  /** What the person typed. */
  custom?: string
}

/** The list that the host's own sidebar shows, which includes the sessions that are only stored. */
interface SessionListReply {
  items: {
    sessionId: string
    cwd?: string
    projections?: { values: { title?: string | null; permissions?: { currentValue?: string } } }
  }[]
}

/** What the host's permission services read of a session. */
export type SessionView = Pick<Session, 'id' | 'header' | 'events'>

/** The host's services, as far as the plugin uses them. Any of them may be missing. */
interface HostServices {
  llm: LlmRuntime
  dshHomePath: () => string
  sessions: { get(id: string): Session | undefined }
  approval: { effectivePolicy?(session: SessionView): string; request(request: HostRequest): Promise<Outcome> }
  sandboxPolicy: { resolve(scope: { session: SessionView }): { mode: string; workspaceRoot?: string } }
  headlessStartup: object
  permissionPresets: PermissionPresets
  tools: {
    get(name: string, agent?: object): { description?: string; parameters: { properties?: object } } | undefined
  }
  userQuestions: {
    ask(request: { agent: object; signal: AbortSignal; questions: UserQuestion[] }): Promise<{ answers: UserAnswer[] }>
  }
  jobs: Jobs
  sessionPersistence: { stat?(id: string): Promise<{ header: Session['header'] } | undefined> }
  commands: { register(command: SlashCommand): () => void }
  workingDirectory: { get(session: Session): string | undefined }
  agentDefaultModel: { currentSelection(): ModelRef | undefined }
  agents: { get(id: string): LoadedAgent | undefined; list(): LoadedAgent[] }
  settings: { register?(namespace: string, schema: unknown, options: { base: object }): unknown }
  sessionController: {
    resolveAgent?(id: string): Promise<{ agent?: LoadedAgent }>
    list?(request: object, signal: AbortSignal): Promise<SessionListReply>
  }
  apiProxy: {
    events?: { mux?(request: object, signal: AbortSignal): AsyncIterable<MuxFrame> }
    sessions?: {
      prompt?(request: object): Promise<{ result: { ok: boolean } }>
      list?(request: object): Promise<{ result: { value?: SessionListReply } }>
    }
  }
  webServer: WebServer
  connection: Connection
  webRuntime: { trustedHosts?: string[] }
  webStartup: { trustedHosts?: string[] }
}

interface Hook {
  ctx: Context & { fiber: { entry?: { options?: { name?: string } } } }
}

/** A listener of one of the two events by which the host asks. */
interface ApprovalListener {
  name: string
  ours: boolean
}

/** Each `ctx.reflect.get` builds several proxies before it is even called, so the function is kept. */
const lookups = new WeakMap<Context, (name: string) => unknown>()

/**
 * For a listener that acts only on the sessions and calls that the plugin already knows. The host is then spared its
 * test of whether the listener may hear an event, which costs more than the listener does.
 */
export const UNFILTERED = { global: true }

/** Look a service up at each use, since services come and go. `ctx.get` would work too, but builds an Error each time. */
export function service<Name extends keyof HostServices>(ctx: Context, name: Name): HostServices[Name] | undefined {
  let lookup = lookups.get(ctx)
  if (!lookup) {
    const { reflect } = ctx
    lookups.set(ctx, (lookup = reflect.get.bind(reflect)))
  }
  return lookup(name) as HostServices[Name] | undefined
}

export function dshHomeOf(ctx: Context): string {
  return service(ctx, 'dshHomePath')?.() ?? (process.env.DSH_HOME || join(homedir(), '.dsh'))
}

/** What a tool declares to this agent. */
export function declarationOf(ctx: Context, toolName: string, agent: object | undefined): Omit<DeclaredCall, 'args'> {
  const tool = service(ctx, 'tools')?.get(toolName, agent)
  const { properties } = tool?.parameters ?? {}
  const toolDescription = toolKindOf(toolName) === 'other' ? tool?.description : undefined
  return { toolName, parameters: properties && Object.keys(properties), toolDescription }
}

/** The folder of the profile that this host runs. */
export function profileFolderOf(ctx: Context): string | undefined {
  // Hosts after 0.2.1 keep the root under a symbol, and throw when `ctx.root` is read.
  const root = (Reflect.get(ctx, Symbol.for('cordis.root')) ?? ctx.root) as { baseUrl?: string }
  const { baseUrl } = root
  return baseUrl?.startsWith('file:') ? fileURLToPath(baseUrl) : undefined
}

/** Raises a question of our own, which goes through the host's whole chain like any other. */
export async function raiseQuestion(ctx: Context, request: HostRequest): Promise<Outcome> {
  return (await service(ctx, 'approval')?.request(request)) ?? 'unavailable'
}

/** Whether this host runs one task from the command line, with no page on which anyone could be asked. */
export function isHeadless(ctx: Context): boolean {
  return service(ctx, 'headlessStartup') !== undefined
}

/** The chain in order, from a private table. `undefined` when the host has none, or one of another shape. */
export function approvalListeners(
  ctx: Context,
  event: 'approval/request' | 'user-questions/request' = 'approval/request',
): ApprovalListener[] | undefined {
  try {
    const { _hooks: hooks } = ctx.events as { _hooks?: Record<string, Hook[] | undefined> }
    return hooks?.[event]?.map(({ ctx: { fiber } }) => ({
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
