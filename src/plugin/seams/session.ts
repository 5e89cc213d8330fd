import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { CallPlace } from '../../actors/checkpoints/project.ts'
import type { ModelRef } from '../../domain/approval.ts'
import { isConfined } from '../../domain/operation.ts'
import { permissionEvents } from '../session-log.ts'
import { service, type SessionView } from './services.ts'

// What the host's services say about a session.

/** `undefined` unless the host has that session loaded. */
export const loadedSession = (ctx: Context, id?: string): Session | undefined =>
  id ? service(ctx, 'sessions')?.get(id) : undefined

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
export function sessionModelOf(ctx: Context, session: Session | undefined): ModelRef | undefined {
  const chosen = session?.requestHeader()?.config ?? service(ctx, 'agentDefaultModel')?.currentSelection()
  return chosen && { provider: chosen.provider, model: chosen.model }
}

/** Whether the host refuses this session's requests without asking anyone, as for subagents and Full access. */
export function asksNobody(ctx: Context, session: Session): boolean {
  return service(ctx, 'approval')?.effectivePolicy?.(viewOf(session)) === 'never'
}

export interface ListedSession {
  id: string
  /** The folder in which it was opened. */
  cwd?: string
  title?: string
  preset?: string
}

/** All sessions, without loading any. After a restart the host loads one only when it is prompted. It never rejects. */
export async function listedSessions(ctx: Context): Promise<ListedSession[]> {
  try {
    const reply =
      (await service(ctx, 'sessionController')?.list?.({}, new AbortController().signal)) ??
      (await service(ctx, 'apiProxy')?.sessions?.list?.({ rpcId: crypto.randomUUID(), payload: {} }))?.result.value
    return (reply?.items ?? []).map(({ sessionId: id, cwd, projections }) => {
      const { title, permissions } = projections?.values ?? {}
      return { id, cwd, title: title ?? undefined, preset: permissions?.currentValue }
    })
  } catch {
    return []
  }
}
