import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { AgentKind } from '../domain/row.ts'
import { MAX_CONTEXT_TURNS } from '../domain/settings/review.ts'

// What a session's log says, kept up to date event by event. Reading the log itself copies all of it, so a call would
// cost more with every event that the session has had.

const PERMISSION_EVENTS = new Set(['permission/preset', 'sandbox/mode', 'approval/policy'])
/** Hosts log a call nested in code mode as `tool/code-dispatch-start` or `tool/ptc-dispatch-start`. */
const CALL_EVENT = /^tool\/(?:call|\w+-dispatch-start)$/
/** A message that comes after one of these steers a turn that someone has already begun. */
const FIRST_STEP_ENDS = new Set(['step/end', 'tool/call', 'approval/asked'])
/** On later hosts, this takes the place of a message in a turn that continues a failed one. */
const RETRY_EVENT: string = 'agent/retry'
const SCHEDULE_PLUGIN = /(?:^|[:/-])schedule$/
const TASK_BOARD_PLUGIN = /task[-_]?board|kanban/i

/** Hosts after the pinned one have `snapshotEvents` in place of `events`. */
interface Log {
  events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
}

interface LoggedCall {
  name?: string
  callId?: string
  subCallId?: string
  arguments?: unknown
}

export interface Turn {
  /** The host's number of the turn. It is absent before the first one. */
  number?: number
  /** Who began it. */
  requester: AgentKind
}

interface Summary {
  /** How many of the log's events this summary covers. */
  length: number
  turn: Turn
  /** Who began the turn before it. */
  earlierRequester?: AgentKind
  isFirstStepOver: boolean
  /** The arguments of this turn's calls, by `callKeyOf`. A model can give two calls the same id. */
  calls: Map<string, unknown[]>
  firstMessage?: Message
  latestMessages: Message[]
  /** The latest event of each type in `PERMISSION_EVENTS`. */
  permissions: Map<string, SessionEvent>
  hasPickedPreset: boolean
}

const summaries = new WeakMap<Session, Summary>()

const callKeyOf = (toolName?: string, callId?: string): string => JSON.stringify([toolName, callId])

/** The host's own context messages come from nobody that we know, and give `unknown`. */
function requesterOf({ kind, plugin = kind }: { kind: string; plugin?: string }): AgentKind {
  if (kind === 'user' || kind === 'goal') return 'default'
  if (SCHEDULE_PLUGIN.test(plugin)) return 'scheduled'
  return TASK_BOARD_PLUGIN.test(plugin) ? 'task_board' : 'unknown'
}

function startTurn(summary: Summary, number: number): void {
  summary.earlierRequester = summary.turn.requester
  summary.turn = { number, requester: 'unknown' }
  summary.isFirstStepOver = false
  summary.calls.clear()
}

function setRequester(summary: Summary, requester: AgentKind = 'unknown'): void {
  if (summary.turn.requester === 'unknown' && !summary.isFirstStepOver) summary.turn = { ...summary.turn, requester }
}

function addMessage(summary: Summary, message: Message): void {
  setRequester(summary, requesterOf(message.source))
  if (message.source.kind !== 'user') return
  summary.firstMessage ??= message
  summary.latestMessages = [...summary.latestMessages, message].slice(-MAX_CONTEXT_TURNS)
}

function addCall({ calls }: Summary, call: LoggedCall): void {
  const key = callKeyOf(call.name, call.subCallId ?? call.callId)
  // Two are enough to tell that the id is ambiguous.
  calls.set(key, [call.arguments, ...(calls.get(key) ?? [])].slice(0, 2))
}

/** The host's permission menu sends its choice as the command `/permission <preset>`. */
function picksPreset({ type, data }: { type: string; data: object }): boolean {
  const { name, args = '' } = data as { name?: string; args?: string }
  return type === 'command/run' && name === 'permission' && args.trim() !== ''
}

function addEvent(summary: Summary, event: SessionEvent): void {
  if (event.type === 'turn/start') startTurn(summary, event.data.turn)
  else if (event.type === 'user/message') addMessage(summary, event.data)
  else if (event.type === RETRY_EVENT) setRequester(summary, summary.earlierRequester)
  else if (PERMISSION_EVENTS.has(event.type)) summary.permissions.set(event.type, event)
  else if (CALL_EVENT.test(event.type)) addCall(summary, event.data as LoggedCall)
  else if (picksPreset(event)) summary.hasPickedPreset = true
  if (FIRST_STEP_ENDS.has(event.type)) summary.isFirstStepOver = true
  summary.length += 1
}

function startSummary(session: Session): Summary {
  const summary: Summary = {
    length: 0,
    turn: { requester: 'unknown' },
    isFirstStepOver: false,
    calls: new Map(),
    latestMessages: [],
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
  const log: Log = session
  const events = log.snapshotEvents?.() ?? log.events ?? []
  for (const event of events.slice(summary.length)) addEvent(summary, event)
  return summary
}

/** Prepended, so that our other listeners of the same event already find it in the summary. */
export function followSessionLogs(ctx: Context): void {
  ctx.on(
    'session/event',
    (session, event) => {
      const summary = event.seq === 0 ? startSummary(session) : summaries.get(session)
      if (summary && event.seq === summary.length) addEvent(summary, event)
    },
    { prepend: true },
  )
}

/** The turn that is running, or else the last one. */
export function turnOf(session: Session): Turn {
  return summaryOf(session).turn
}

/** Whether the session is still blank, and the user has not picked a preset for it. */
export function isUntouched(session: Session): boolean {
  const { turn, hasPickedPreset } = summaryOf(session)
  return turn.number === undefined && !hasPickedPreset
}

function textOf({ content }: Message): string {
  return content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')
}

/** The user's first message and last `count`, oldest first: never the assistant's, a tool's or a plugin's. */
export function firstAndLatestUserMessages(session: Session, count: number): string[] {
  const { firstMessage, latestMessages } = summaryOf(session)
  if (!firstMessage) return []
  const latest = count === 0 ? [] : latestMessages.slice(-count)
  return [...new Set([firstMessage, ...latest])].map(textOf)
}

/** The arguments that this turn logged for a call: JSON text for a top-level call, and an object for a nested one. */
export function loggedArguments(session: Session, toolName: string, callId: string | undefined): unknown[] {
  return summaryOf(session).calls.get(callKeyOf(toolName, callId)) ?? []
}

/** The events that decide the session's preset, sandbox mode and approval policy. */
export function permissionEvents(session: Session): SessionEvent[] {
  return [...summaryOf(session).permissions.values()]
}
