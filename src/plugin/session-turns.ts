import type { Message } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { OLDER_SOURCE } from '../domain/message-source.ts'
import { redactedStart } from '../domain/redaction.ts'
import type { AgentKind } from '../domain/row.ts'
import { producerOf, messageTextOf } from './session-messages.ts'

/** A message that comes after one of these steers a turn that someone has already begun. */
const FIRST_STEP_ENDS = new Set(['step/end', 'tool/call', 'approval/asked'])
/** On hosts after 0.2.1, this takes the place of a message in a turn that continues a failed one. */
const RETRY_EVENT = 'agent/retry'
const SCHEDULE_PLUGIN = /(?:^|[:/-])schedule$/
const TASK_BOARD_PLUGIN = /task[-_]?board|kanban/i
/** The notice of a job's end names the job only in its text. */
const JOB_NOTICE = /^background job (\S+)/

/** So much of the person's message heads a turn in the list of changes. */
const PROMPT_CHARS = 100

export interface Turn {
  /** The host's number of the turn, or of the one that started the subagent or job that woke it. It is absent before the first. */
  number?: number
  /** Who began that turn. */
  requester: AgentKind
}

/** The fields that are read here, of whichever event has them. */
interface TurnEventData {
  turn?: number
  inserted?: Message[]
  operation?: string
  runId?: string
  childId?: string
}

/** Works out from a session's events whom each turn belongs to. */
export class SessionTurns {
  /** The host's own number of the latest turn. */
  latestNumber: number | undefined
  isTurnOpen = false
  /** Who began the latest turn with a message of their own. */
  #requester: AgentKind | undefined
  /** The turn that started the work whose message woke the latest one. */
  #wokenBy: Turn | undefined
  #earlierRequester: AgentKind | undefined
  #isFirstStepOver = false
  #isCommandRunning = false
  #goalRequester: AgentKind = 'default'
  /** The id of the message that "Ask the agent" sent. Our notes have the same source, but never go through the inbox. */
  #handOverId: string | undefined
  /** The turns that started the session's subagents, jobs and workflow runs, by the id of each. */
  readonly #starters = new Map<string, Turn>()

  /** The masked start of the message with which the person began each turn. */
  readonly prompts = new Map<number | undefined, string>()

  get current(): Turn {
    const number = this.latestNumber
    if (this.#requester) return { number, requester: this.#requester }
    return this.#wokenBy ?? { number, requester: 'unknown' }
  }

  /** Credits the current turn with a subagent's or a job's work from now on. */
  recordStart(workId: string): void {
    this.#starters.set(workId, this.current)
  }

  starterOf(workId: string): Turn | undefined {
    return this.#starters.get(workId)
  }

  add(event: SessionEvent): void {
    const type: string = event.type
    const data = event.data as TurnEventData
    if (type === 'turn/start') this.#startTurn(data.turn)
    else if (type === 'turn/end') this.isTurnOpen = false
    else if (event.type === 'user/message') this.#addMessage(event.data)
    else if (type === RETRY_EVENT && !this.#isFirstStepOver) this.#requester ??= this.#earlierRequester
    else if (type === 'command/run' || type === 'command/done') this.#isCommandRunning = type === 'command/run'
    else if (type === 'goal/change' && (data.operation === 'create' || data.operation === 'edit')) this.#setGoal()
    else if (type === 'agent/inbox/spliced') this.#handOverId = data.inserted?.find(isOurs)?.id ?? this.#handOverId
    else if (type === 'tool-workflow/run-start' && data.runId) this.recordStart(data.runId)
    else if (type === 'tool-workflow/agent-start') this.#addWorkflowAgent(data)
    if (FIRST_STEP_ENDS.has(type)) this.#isFirstStepOver = true
  }

  #startTurn(number: number | undefined): void {
    this.#earlierRequester = this.current.requester
    this.latestNumber = number
    this.#requester = this.#wokenBy = undefined
    this.#isFirstStepOver = false
    this.isTurnOpen = true
  }

  /** A goal that the agent set is worth no more than the turn in which it did so. */
  #setGoal(): void {
    this.#goalRequester = this.isTurnOpen && !this.#isCommandRunning ? this.current.requester : 'default'
  }

  /** A workflow in the background can start an agent while a later turn is running. */
  #addWorkflowAgent({ runId = '', childId }: TurnEventData): void {
    const starter = this.#starters.get(runId)
    if (starter && childId) this.#starters.set(childId, starter)
  }

  #addMessage(message: Message): void {
    if (this.#isFirstStepOver) return
    if (producerOf(message) === 'user' && !this.prompts.has(this.latestNumber)) {
      const start = redactedStart(messageTextOf(message.content).trim(), PROMPT_CHARS)
      this.prompts.set(this.latestNumber, start.replace(/\s+/g, ' '))
    }
    this.#requester ??= this.#requesterOf(message)
    const workId = senderOf(message)
    // Several notices can wake one turn, and then the person's work must not lift the limits on anyone else's.
    if (workId === undefined || (this.#wokenBy && this.#wokenBy.requester !== 'default')) return
    this.#wokenBy = this.#starters.get(workId) ?? { number: this.latestNumber, requester: 'unknown' }
  }

  /** `undefined` for the host's context messages, for notices, and for any plugin that we do not know. */
  #requesterOf(message: Message): AgentKind | undefined {
    const producer = producerOf(message)
    const isHandOver = isOurs(message) && message.id === this.#handOverId
    if (producer === 'user' || producer === 'user-question-reply' || isHandOver) return 'default'
    if (producer === 'goal') return this.#goalRequester
    if (SCHEDULE_PLUGIN.test(producer)) return 'scheduled'
    return TASK_BOARD_PLUGIN.test(producer) ? 'task_board' : undefined
  }
}

const isOurs = (message: Message): boolean => producerOf(message) === OLDER_SOURCE.plugin

/** The subagent or the job that a message comes from, if any. */
function senderOf(message: Message): string | undefined {
  if (producerOf(message) === 'tool-jobs') return JOB_NOTICE.exec(messageTextOf(message.content))?.[1] ?? ''
  return (message.source as { senderSessionId?: string }).senderSessionId
}
