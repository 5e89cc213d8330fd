import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { UNFILTERED } from './seams/services.ts'
import { loadedSession } from './seams/session.ts'
import { turnOf, turnsOf } from './session-log.ts'
import { wasTyped } from './session-messages.ts'

// Subagents and jobs outlive the turn that started them, and what they do is credited to that turn.

/** The session that a person started, and the turn of it that a call belongs to. */
interface TopTurn {
  topSessionId: string
  /** Absent when that session is not loaded. */
  turn?: number
}

const parentOfSubagent = ({ header }: Session): string | undefined =>
  header.origin === 'subagent' ? header.parentSession : undefined

/** Whether a message in a subagent's inbox is its first prompt, or a later one from its parent. */
function isFromParent(message: Message, parentId: string): boolean {
  const { kind, senderSessionId } = message.source as { kind: string; senderSessionId?: string }
  return kind === 'user' ? !wasTyped(message) : senderSessionId === parentId
}

/** Notes which turn gave each subagent its work. Its inbox tells this whichever tool addressed it. */
export function followStartedWork(ctx: Context): void {
  ctx.on(
    'session/event',
    (session, { type, data }) => {
      const parentId = parentOfSubagent(session)
      if (parentId === undefined || (type as string) !== 'agent/inbox/spliced') return
      const { inserted = [] } = data as { inserted?: Message[] }
      const parent = loadedSession(ctx, parentId)
      if (parent && inserted.some((message) => isFromParent(message, parentId))) turnsOf(parent).recordStart(session.id)
    },
    UNFILTERED,
  )
}

/** `childId` is the subagent of `session` that made the call, or whose own subagent did. */
export function topTurnOf(ctx: Context, session: Session, childId?: string): TopTurn {
  const parentId = parentOfSubagent(session)
  if (parentId === undefined) {
    const starter = childId === undefined ? undefined : turnsOf(session).starterOf(childId)
    return { topSessionId: session.id, turn: (starter ?? turnOf(session)).number }
  }
  const parent = loadedSession(ctx, parentId)
  return parent ? topTurnOf(ctx, parent, session.id) : { topSessionId: parentId }
}

/** What a change says of its turn besides the number. */
export function turnDetailsOf(
  ctx: Context,
  session: Session,
  turn: number | undefined,
): { prompt?: string; wokenTurn?: number } {
  const top = topSessionOf(ctx, session)
  if (turn === undefined) return {}
  const { prompts, latestNumber } = turnsOf(top)
  return { prompt: prompts.get(turn), wokenTurn: top === session && latestNumber !== turn ? latestNumber : undefined }
}

/** The session that a person started, or else the highest of the session's ancestors that the host has loaded. */
export function topSessionOf(ctx: Context, session: Session): Session {
  const parent = loadedSession(ctx, parentOfSubagent(session))
  return parent ? topSessionOf(ctx, parent) : session
}
