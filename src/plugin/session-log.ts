import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import { SessionCalls } from './session-calls.ts'
import { SessionTurns, type Turn } from './session-turns.ts'
import { UserWords } from './session-words.ts'

// What a session's log says, kept up to date event by event. Reading the log itself copies all of it, so a call would
// cost more with every event that the session has had.

const PERMISSION_EVENTS = new Set(['permission/preset', 'sandbox/mode', 'approval/policy'])

/** DSH 0.1.0-rc.8 has `events` and `seedLength`, and DSH 0.2 has the other two. */
interface Log {
  events?: readonly SessionEvent[]
  header: { seedLength?: number }
  snapshotEvents?(): readonly SessionEvent[]
  inheritedEventCount?: number
}

/** Where the part of a log ends that was copied from another session. */
export interface InheritedLog {
  lastTurn: number
  /** The time of its last event. */
  until: number
  lastMessageId?: Message['id']
}

interface Summary {
  /** How many of the log's events this summary covers. */
  length: number
  turns: SessionTurns
  calls: SessionCalls
  words: UserWords
  /** The latest event of each type in `PERMISSION_EVENTS`. */
  permissions: Map<string, SessionEvent>
  hasPickedPreset: boolean
  /** The host's label for a subagent. */
  label?: string
  inherited?: InheritedLog
}

const summaries = new WeakMap<Session, Summary>()

const eventsOf = (log: Log): readonly SessionEvent[] => log.snapshotEvents?.() ?? log.events ?? []
const inheritedCountOf = (log: Log): number => log.inheritedEventCount ?? log.header.seedLength ?? 0

/** The host's permission menu sends its choice as the command `/permission <preset>`. */
function picksPreset({ type, data }: { type: string; data: object }): boolean {
  const { name, args = '' } = data as { name?: string; args?: string }
  return type === 'command/run' && name === 'permission' && args.trim() !== ''
}

function addEvent(session: Session, summary: Summary, event: SessionEvent): void {
  const isInherited = summary.length < inheritedCountOf(session)
  summary.turns.add(event)
  summary.calls.add(event)
  summary.words.add(event, session.header.origin === 'subagent' && !isInherited)
  if (PERMISSION_EVENTS.has(event.type)) summary.permissions.set(event.type, event)
  else if (picksPreset(event)) summary.hasPickedPreset = true
  else if ((event.type as string) === 'subagent/descriptor') summary.label = (event.data as { label?: string }).label
  if (isInherited) {
    const lastMessageId = event.type === 'user/message' ? event.data.id : summary.inherited?.lastMessageId
    summary.inherited = { lastTurn: summary.turns.latestNumber ?? 0, until: event.time, lastMessageId }
  }
  summary.length += 1
}

function startSummary(session: Session): Summary {
  const words = new UserWords()
  const summary: Summary = {
    length: 0,
    turns: new SessionTurns(),
    calls: new SessionCalls((args, result) => words.addAnswers(args, result)),
    words,
    permissions: new Map(),
    hasPickedPreset: false,
  }
  summaries.set(session, summary)
  return summary
}

/** Reads the log only for events that we were not told of: a resumed session's, or those from before we loaded. */
function summaryOf(session: Session): Summary {
  const summary = summaries.get(session) ?? startSummary(session)
  if (summary.length === session.seq) return summary
  for (const event of eventsOf(session).slice(summary.length)) addEvent(session, summary, event)
  return summary
}

/** Prepended, so that our other listeners of the same event already find it in the summary. */
export function followSessionLogs(ctx: Context): void {
  ctx.on(
    'session/event',
    (session, event) => {
      const summary = event.seq === 0 ? startSummary(session) : summaries.get(session)
      if (summary && event.seq === summary.length) addEvent(session, summary, event)
    },
    { prepend: true },
  )
}

export function turnsOf(session: Session): SessionTurns {
  return summaryOf(session).turns
}

/** The turn that is running, or else the last one. */
export function turnOf(session: Session): Turn {
  return turnsOf(session).current
}

export function labelOf(subagent: Session): string | undefined {
  return summaryOf(subagent).label
}

/** Whether the session is still blank, and the user has not picked a preset for it. */
export function isUntouched(session: Session): boolean {
  const { turns, hasPickedPreset } = summaryOf(session)
  return turns.latestNumber === undefined && !hasPickedPreset
}

/** The user's first message and last `count`, oldest first: never the assistant's, a tool's or a plugin's. */
export function firstAndLatestUserMessages(session: Session, count: number): string[] {
  return summaryOf(session).words.firstAndLatest(count)
}

/** The arguments that this turn logged for a call. There are two if its id is ambiguous. */
export function loggedArguments(session: Session, toolName: string, callId: string | undefined): unknown[] {
  return summaryOf(session).calls.argumentsOf(toolName, callId)
}

/** The events that decide the session's preset, sandbox mode and approval policy. */
export function permissionEvents(session: Session): SessionEvent[] {
  return [...summaryOf(session).permissions.values()]
}

/** `undefined` unless the session's log began as a copy of another's. */
export function inheritedLogOf(session: Session): InheritedLog | undefined {
  return inheritedCountOf(session) > 0 ? summaryOf(session).inherited : undefined
}

/** Whether the session logged this message itself. It reads the whole log, so it is not for every call. */
export function hasOwnMessage(session: Session, id: Message['id']): boolean {
  const own = eventsOf(session).slice(inheritedCountOf(session))
  return own.some((event) => event.type === 'user/message' && event.data.id === id)
}
