import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { AgentKind } from '../domain/row.ts'

// What a session's log says about the turn that is running.

interface Source {
  kind: string
  plugin?: string
}

export interface Turn {
  number?: number
  /** Lazy, since a turn logs every chunk that the model streams, and most readers stop early. */
  events(): IterableIterator<SessionEvent>
}

export function currentTurn(log: readonly SessionEvent[]): Turn {
  const start = log.findLastIndex((event) => event.type === 'turn/start')
  const event = log[start]
  function* events(): Generator<SessionEvent> {
    for (let index = start + 1, next; (next = log[index]); index++) yield next
  }
  return { number: event?.type === 'turn/start' ? event.data.turn : undefined, events }
}

function kindOf({ kind, plugin = kind }: Source): AgentKind | undefined {
  if (kind === 'user' || kind === 'goal') return 'default'
  if (/(?:^|[:/-])schedule$/.test(plugin)) return 'scheduled'
  return /task[-_]?board|kanban/i.test(plugin) ? 'task_board' : undefined
}

/** Who began the turn. The host's context messages have no kind of ours, and what comes after the first step is steering. */
export function requesterOf(turn: Turn): AgentKind {
  for (const event of turn.events()) {
    if (event.type === 'step/end' || event.type === 'tool/call' || event.type === 'approval/asked') break
    const kind = event.type === 'user/message' && kindOf(event.data.source)
    if (kind) return kind
  }
  return 'unknown'
}

/** The user's own last words, oldest first: never the assistant's, a tool's or a plugin's. */
export function userMessages(log: readonly SessionEvent[], count: number): string[] {
  if (count === 0) return []
  return log
    .flatMap((event) => (event.type === 'user/message' && event.data.source.kind === 'user' ? [event.data] : []))
    .slice(-count)
    .map(({ content }) => content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n'))
}
