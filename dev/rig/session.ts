import { randomUUID } from 'node:crypto'
import type { EntriesPage } from '../../src/domain/ledger.ts'
import type { Row } from '../../src/domain/row.ts'
import type { AgentStep } from './calls.ts'
import type { HostQuestion, SessionEvent } from './channel.ts'
import type { Host } from './host.ts'

export interface SessionOptions {
  /** `ptc` gives the agent only `run_code`, `minimal` a shell that stays open, and `cordis` the tools that manage DSH. */
  agentPreset?: 'standard' | 'ptc' | 'minimal' | 'cordis'
  /** A permission preset, such as `read-only`. */
  preset?: string
  title?: string
  /** An existing folder. By default, the host's own workspace. */
  workspace?: string
}

export type Answer = 'allowed-once' | 'rejected'

/** An approval, or `questions` of the agent or the guard, that reached the host's own panel. */
export interface Question extends Readonly<HostQuestion['request']> {
  /** False once it is answered or withdrawn. */
  open: boolean
  answer: (outcome: Answer | { answers: object[] }) => Promise<void>
}

/** One DSH session, driven as the person at the page would. */
export class Session {
  readonly id: string
  /** The session's log, as far as it has arrived. */
  readonly events: SessionEvent[] = []

  readonly #host: Host
  readonly #questions = new Map<string, Question>()
  #prompts = 0
  #running = false

  constructor(host: Host, id: string) {
    this.#host = host
    this.id = id
  }

  /** All that the person was asked, oldest first. */
  get questions(): Question[] {
    return [...this.#questions.values()]
  }

  /** What the host was told for each approval, oldest first. */
  get outcomes(): unknown[] {
    return this.events.filter(({ type }) => type === 'approval/decided').map(({ data }) => data.outcome)
  }

  /** Starts a turn in which the agent plays `steps`, and does not wait for it. */
  async prompt(steps: AgentStep[], text = `Step ${++this.#prompts} of ${this.id}`): Promise<void> {
    this.#host.model.script(text, steps)
    // A restarted host has to be asked again for the session's events.
    await this.#host.channel.follow(this.id)
    this.#running = true
    const request = { requestId: randomUUID(), sessionId: this.id, mode: 'queue', content: [{ type: 'text', text }] }
    await this.#host.channel.call('session/prompt', { request })
  }

  /** Plays a whole turn and gives what the person was asked. Without `answer`, a question is an error. */
  async run(steps: AgentStep[], answer?: Answer, text?: string): Promise<Question[]> {
    await this.prompt(steps, text)
    const asked: Question[] = []
    for (let question = await this.#next(); question; question = await this.#next()) {
      if (!answer) throw new Error(`The person was asked unexpectedly: ${question.reason ?? ''}`)
      asked.push(question)
      await question.answer(answer)
    }
    return asked
  }

  /** Waits until the person is asked. */
  async question(): Promise<Question> {
    const question = await this.#next()
    if (!question) throw new Error('The turn ended and the person was not asked')
    return question
  }

  /** Waits for a question in a turn that the host will begin by itself. */
  nextQuestion(): Promise<Question> {
    return this.#host.process.waitFor('a question', () => this.questions.find((question) => question.open))
  }

  /** Waits for the end of the turn that was prompted, or of the one with this number. */
  async turnEnd(turn?: number): Promise<void> {
    const hasEnded = ({ type, data }: SessionEvent): boolean => type === 'turn/end' && data.turn === turn
    await this.#host.process.waitFor("the turn's end", () => (turn ? this.events.some(hasEnded) : !this.#running))
  }

  /** Does what the Stop button does. */
  async cancel(): Promise<void> {
    await this.#host.channel.call('session/cancel', { request: { sessionId: this.id } })
    await this.turnEnd()
  }

  /** Does what "Fork session" does. With `atSeq`, the fork inherits the log only up to that event. */
  async fork(atSeq?: number): Promise<Session> {
    const request = { sessionId: this.id, atSeq }
    const { sessionId } = await this.#host.channel.call<{ sessionId: string }>('session/fork', { request })
    return this.#host.attach(sessionId)
  }

  /** Runs a slash command, and gives its result. */
  async command(line: string): Promise<{ kind: string; text?: string }> {
    const args = { agentId: this.id, line, submittedAttachments: [] }
    type Reply = { result: { kind: string; text?: string } } | undefined
    const reply = await this.#host.channel.call<Reply>('commands/execute', args)
    if (!reply) throw new Error(`The host has no command ${line}`)
    return reply.result
  }

  async selectPreset(key: string): Promise<void> {
    const { kind, text = '' } = await this.command(`/permission ${key}`)
    if (kind !== 'success') throw new Error(`The host refused the preset ${key}: ${text}`)
  }

  /** The session's ledger, oldest first, once it has `count` rows: by default one for each decided approval. */
  rows(count = this.outcomes.length): Promise<Row[]> {
    return this.#host.process.waitFor(`${count} rows in the ledger`, async () => {
      const { entries } = await this.#host.api<EntriesPage>(`/entries?session=${this.id}&limit=200`)
      return entries.length >= count && entries.toReversed()
    })
  }

  receiveEvent(event: SessionEvent): void {
    // A stream that is opened again begins with events that have arrived before.
    if (event.seq <= (this.events.at(-1)?.seq ?? -1)) return
    this.events.push(event)
    if (event.type === 'turn/end') this.#running = false
  }

  receiveQuestion(question: HostQuestion): void {
    const { toolName, callId, reason, questions } = question.request
    const answer: Question['answer'] = (outcome) => {
      this.closeQuestion(question.key)
      const [asked] = questions ?? []
      if (!asked || typeof outcome !== 'string') return question.answer(outcome)
      // The guard's own question has Allow as its first option, and Reject as its last.
      const option = asked.options.at(outcome === 'allowed-once' ? 0 : -1)
      return question.answer({ answers: [{ id: asked.id, selected: [option?.label] }] })
    }
    this.#questions.set(question.key, { toolName, callId, reason, questions, open: true, answer })
  }

  closeQuestion(key: string): void {
    const question = this.#questions.get(key)
    if (question) question.open = false
  }

  /** A host that stops takes its turns and questions with it. */
  interrupt(): void {
    this.#running = false
    for (const question of this.#questions.values()) question.open = false
  }

  /** The next open question, or nothing when the turn ends first. */
  async #next(): Promise<Question | undefined> {
    const open = (): Question | undefined => this.questions.find((question) => question.open)
    await this.#host.process.waitFor("a question or the turn's end", () => open() ?? !this.#running)
    return open()
  }
}
