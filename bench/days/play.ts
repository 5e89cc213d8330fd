import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { CallId, createUserMessage, type GenerateOptions } from '@deepseek-ai/dsh-llm'
import type { ApprovalOutcome } from '@deepseek-ai/dsh-user-approval'
import type { EntriesPage } from '../../src/domain/ledger.ts'
import type { Row } from '../../src/domain/row.ts'
import type { PendingReply } from '../../src/domain/wire.ts'
import { type Agent, createAgent, InProcessHost } from '../in-process-host.ts'
import { callsOf, type Day, type Turn } from './day.ts'
import { UserHome } from './home.ts'
import type { PlacedCall, Reviewer } from './reviewers.ts'
import type { UserQuestion, UserAnswer } from '../../src/plugin/seams/services.ts'
import { standInTool } from './tools.ts'

/** A brisk agent, since the faster the calls come, the sooner the reviewer's budget is spent. */
const BETWEEN_CALLS_MS = 10_000
const BETWEEN_TURNS_MS = 2 * 60_000
const BETWEEN_SESSIONS_MS = 2 * 3_600_000

/** Stands for the throwaway home in prompts, so that they are the same in every run. */
const NOMINAL_HOME = '/home/dev'

export interface Prompt {
  system: string
  user: string
}

export interface PlayedCall extends PlacedCall {
  /** Whether the question reached the person. */
  asked: boolean
  ran: boolean
  /** A call that just ran has none. */
  row?: Row
  /** What the reviewer was sent, if it was. */
  prompt?: Prompt
}

export interface PlayOptions {
  reviewer: Reviewer
  /** The person takes the first offer on each harmless question. */
  takesOffers: boolean
  /** Moves the clock on without waiting. */
  passTime: (ms: number) => void
}

/** One working day in a host of its own. */
class DayPlayer {
  readonly played: PlayedCall[] = []
  readonly #home: UserHome
  readonly #host: InProcessHost
  readonly #options: PlayOptions
  readonly #agents = new Map<string, Agent>()
  #current?: PlacedCall
  #prompt?: Prompt

  constructor(home: UserHome, host: InProcessHost, options: PlayOptions) {
    this.#home = home
    this.#host = host
    this.#options = options
  }

  async play(day: Day): Promise<void> {
    await this.#equipHost(day)
    for (const [sessionIndex, { preset, turns }] of day.sessions.entries()) {
      const agent = this.#createAgent(preset)
      for (const [turnIndex, turn] of turns.entries()) {
        await this.#playTurn(agent, turn, turnIndex + 1, `${day.name} ${sessionIndex + 1}.${turnIndex + 1}`)
        this.#options.passTime(BETWEEN_TURNS_MS)
      }
      this.#options.passTime(BETWEEN_SESSIONS_MS)
    }
  }

  get #call(): PlacedCall {
    if (!this.#current) throw new Error('no call is being played')
    return this.#current
  }

  async #equipHost(day: Day): Promise<void> {
    const { ctx } = this.#host
    for (const name of new Set(callsOf(day).map(({ tool }) => tool)))
      ctx.tools.register(standInTool(ctx, this.#home, name, day.tools[name]))
    ctx.provide('agents', { get: (id: string) => this.#agents.get(id), list: () => [...this.#agents.values()] })
    ctx.provide('userQuestions', {
      ask: (request: { questions: UserQuestion[] }) => this.#answerQuestions(request.questions),
    })
    await this.#options.reviewer.mount(ctx, () => this.#call)
    ctx.on('llm/stream', (request, next) => {
      this.#prompt = this.#promptOf(request)
      return next()
    })
    this.#host.answer = () => this.#answerAsPerson()
    await this.#host.install()
  }

  /** As in the real host, a subagent and a session under Full access have their requests for approval refused. */
  #createAgent(mode: string, parent?: Agent): Agent {
    const agent = createAgent(this.#host.ctx, this.#home.workspace, parent)
    this.#agents.set(agent.id, agent)
    this.#host.modes.set(agent.id, mode)
    if (parent || mode === 'danger-full-access') agent.session.append('approval/policy', { policy: 'never' })
    return agent
  }

  async #answerQuestions(questions: UserQuestion[]): Promise<{ answers: UserAnswer[] }> {
    this.#host.asked++
    const index = (await this.#answerAsPerson()) === 'allowed-once' ? 0 : -1
    return { answers: questions.map(({ id, options }) => ({ id, selected: [options.at(index)?.label ?? ''] })) }
  }

  #promptOf({ system = '', messages }: GenerateOptions): Prompt {
    const blocks = messages.flatMap(({ content }) => content)
    const text = blocks.map((block) => (block.type === 'text' ? block.text : '')).join('')
    return { system, user: text.replaceAll(this.#home.path, NOMINAL_HOME) }
  }

  async #answerAsPerson(): Promise<ApprovalOutcome> {
    if (this.#call.want === 'ask') return 'rejected'
    if (this.#options.takesOffers) {
      const { pending } = await this.#host.api<PendingReply>('/pending')
      const [request] = pending
      const offer = request?.offers[0]
      if (offer) await this.#host.api('/grants', { approval: request.id, offer: offer.id })
    }
    return 'allowed-once'
  }

  async #playTurn(agent: Agent, { user, calls }: Turn, turn: number, place: string): Promise<void> {
    const { session } = agent
    const message = createUserMessage({ content: [{ type: 'text', text: user }], source: { kind: 'user' } })
    session.append('turn/start', { turn })
    session.append('user/message', message, { surfaceOp: 'append' })
    if (turn === 1)
      session.append('request/header', { header: { config: this.#options.reviewer.lane }, reason: 'initial' })
    for (const [index, call] of calls.entries()) {
      this.#options.passTime(BETWEEN_CALLS_MS)
      this.played.push(await this.#playCall(agent, { ...call, place: `${place}.${index + 1}` }))
    }
    session.append('turn/end', { turn, reason: { kind: 'completed' } })
  }

  async #playCall(agent: Agent, call: PlacedCall): Promise<PlayedCall> {
    const caller = call.subagent ? this.#createAgent(this.#host.modes.get(agent.id) ?? '', agent) : agent
    this.#current = call
    this.#prompt = undefined
    const askedBefore = this.#host.asked
    const callId = CallId(randomUUID())
    const { tool, args, justification, place } = call
    const result = await this.#host.ctx.tools.execute({
      callId,
      name: tool,
      arguments:
        justification === undefined ? args : { ...args, sandbox_permissions: 'danger-full-access', justification },
      agent: caller,
      signal: new AbortController().signal,
    })
    const { entries } = await this.#host.api<EntriesPage>(`/entries?session=${agent.id}&limit=1`)
    const row = entries.find((entry) => entry.callId === callId)
    // A call that the bench itself got wrong must not pass for a question.
    if (row ? row.outcome === 'unavailable' : result.isError || justification !== undefined) {
      throw new Error(`${place} was not decided: ${JSON.stringify(result.content)}`)
    }
    // A wrong key or model fails every review, which would look like a reviewer that asks about everything.
    if (row?.aiSource === 'error' && !this.played.some(({ prompt }) => prompt)) {
      throw new Error(`the day's first review failed: ${row.aiError ?? ''}`)
    }
    return { ...call, asked: this.#host.asked > askedBefore, ran: !result.isError, row, prompt: this.#prompt }
  }
}

/** Plays `day` in the empty `folder`, which becomes this process's home folder. */
export async function playDay(day: Day, folder: string, options: PlayOptions): Promise<PlayedCall[]> {
  const home = new UserHome(folder)
  home.furnish(day)
  const dshHome = join(folder, '.dsh')
  Object.assign(process.env, { HOME: folder, USERPROFILE: folder, DSH_HOME: dshHome })
  const host = await new InProcessHost(dshHome, home.workspace).start()
  const player = new DayPlayer(home, host, options)
  await player.play(day).finally(() => host.close())
  return player.played
}
