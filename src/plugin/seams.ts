import { homedir } from 'node:os'
import type { IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type { LlmRuntime, Message } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import { DELEGATE_PRESET, type Lane } from '../domain/approval.ts'
import { isRecord } from '../domain/json.ts'

// Everything that differs between host versions, or is private to one, is read here, by feature and never by version.

export interface MuxFrame {
  payload: { type: string; approvalId?: string; outcome?: string }
}

interface LoadedAgent {
  followup(message: Message): void
}

export interface PresetSpec {
  sandbox: string
  approval: string
  name?: string
  description?: string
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

/** The host's services, as far as the plugin uses them. Any of them may be missing. */
interface HostServices {
  llm: LlmRuntime
  dshHomePath: () => string
  sessions: { get(id: string): Session | undefined }
  approval: { effectivePolicy?(session: Session): string }
  sandboxPolicy: { resolve(scope: { session: Session }): { mode: string } }
  permissionPresets: { current(of: unknown): string; set(session: Session, key: string): void; presets?: unknown }
  commands: { register(command: SlashCommand): unknown }
  workingDirectory: { get(session: Session): string | undefined }
  agentDefaultModel: { currentSelection(): Lane | undefined }
  agents: { get(id: string): LoadedAgent | undefined }
  sessionController: { resolveAgent?(id: string): Promise<{ agent?: LoadedAgent }> }
  apiProxy: {
    events?: { mux?(request: object, signal: AbortSignal): AsyncIterable<MuxFrame> }
    sessions?: { prompt?(request: object): Promise<{ result: { ok: boolean } }> }
  }
  connection: { requestRejection?(request: IncomingMessage): number | undefined }
  webRuntime: { trustedHosts?: string[] }
  webStartup: { trustedHosts?: string[] }
}

/** Later hosts have `snapshotEvents` in place of `events`. */
type AnySession = { events?: readonly SessionEvent[]; snapshotEvents?(): readonly SessionEvent[] }

interface Hook {
  ctx: Context & { fiber: { entry?: { options?: { name?: string } } } }
}

/** A listener of `approval/request`. */
export interface Listener {
  name: string
  ours: boolean
}

/** Looked up at each use, since services come and go. Not through `ctx.get`, whose proxy builds an Error each time. */
export function service<Name extends keyof HostServices>(ctx: Context, name: Name): HostServices[Name] | undefined {
  return ctx.reflect.get(name) as HostServices[Name] | undefined
}

export function dshHomeOf(ctx: Context): string {
  return service(ctx, 'dshHomePath')?.() ?? (process.env.DSH_HOME || join(homedir(), '.dsh'))
}

export function eventsOf(session: AnySession): readonly SessionEvent[] {
  return session.snapshotEvents?.() ?? session.events ?? []
}

/** On later hosts the directory can move, while the header keeps the first one. */
export function cwdOf(ctx: Context, session: Session): string {
  return service(ctx, 'workingDirectory')?.get(session) ?? session.header.cwd ?? process.cwd()
}

export function presetOf(ctx: Context, session: Session): string | undefined {
  return service(ctx, 'permissionPresets')?.current((session as AnySession).events ?? session)
}

/** A private table, and the only way to add one preset: a patch replaces them all. */
export function presetTable(ctx: Context): Record<string, PresetSpec> | undefined {
  const presets = service(ctx, 'permissionPresets')?.presets
  return isRecord(presets) ? (presets as Record<string, PresetSpec>) : undefined
}

/** The folder of the profile that this host runs. */
export function profileFolderOf(ctx: Context): string | undefined {
  const { baseUrl } = ctx.root as { baseUrl?: string }
  return baseUrl?.startsWith('file:') ? fileURLToPath(baseUrl) : undefined
}

export function sandboxModeOf(ctx: Context, session: Session): string | undefined {
  return service(ctx, 'sandboxPolicy')?.resolve({ session }).mode
}

/** From the request header, since `agent.options` is stale after a switch of model. */
export function laneOf(ctx: Context, session: Session | undefined): Lane | undefined {
  const chosen = session?.requestHeader()?.config ?? service(ctx, 'agentDefaultModel')?.currentSelection()
  return chosen && { provider: chosen.provider, model: chosen.model }
}

/** Whether the host refuses this session's requests without asking anyone, as for subagents and Full access. */
export function asksNobody(ctx: Context, session: Session): boolean {
  return service(ctx, 'approval')?.effectivePolicy?.(session) === 'never'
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

/** What the host sends to its own web UI. */
export function webFrames(ctx: Context, signal: AbortSignal): AsyncIterable<MuxFrame> | undefined {
  return service(ctx, 'apiProxy')?.events?.mux?.({ rpcId: crypto.randomUUID(), payload: {} }, signal)
}

/** Never kept, since an agent that was disposed throws. Only later hosts can load one for us. */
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

/** The host's own check of a request, where it offers one: it gives a status to refuse with, or `undefined`. */
export function hostFence(ctx: Context): ((request: IncomingMessage) => number | undefined) | undefined {
  const connection = service(ctx, 'connection')
  return connection?.requestRejection?.bind(connection)
}

export function trustedHosts(ctx: Context): string[] {
  return service(ctx, 'webStartup')?.trustedHosts ?? service(ctx, 'webRuntime')?.trustedHosts ?? []
}

export function featuresOf(ctx: Context): Record<string, boolean> {
  return {
    llm: service(ctx, 'llm') !== undefined,
    sandboxPolicy: service(ctx, 'sandboxPolicy') !== undefined,
    preset: presetTable(ctx)?.[DELEGATE_PRESET] !== undefined,
    commands: service(ctx, 'commands') !== undefined,
    answererChain: approvalListeners(ctx) !== undefined,
    webFrames: service(ctx, 'apiProxy')?.events?.mux !== undefined,
    hostFence: hostFence(ctx) !== undefined,
  }
}
