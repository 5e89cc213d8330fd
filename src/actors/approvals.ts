import { randomUUID } from 'node:crypto'
import { type Actor, createActor, createEmptyActor } from 'xstate'
import type { Answer, ApprovalRequest, ApprovalState } from '../domain/approval.ts'
import { messageOf } from '../domain/errors.ts'
import type { Outcome, Row } from '../domain/row.ts'
import type { LiveApproval } from '../domain/wire.ts'
import { type ApprovalContext, type ApprovalInput, initialContext } from '../machines/approval-context.ts'
import type { approvalMachine } from '../machines/approval.ts'
import type { SettingsView } from '../storage/settings/store.ts'
import type { Frames } from './frames.ts'
import { provideStages, record, type Services } from './stages.ts'
import { assessmentOf, liveViewOf } from './views.ts'

export interface Question {
  request: ApprovalRequest
  settings: SettingsView
  askPerson(): Promise<Answer>
  /** A failure while the request was put together. */
  fault?: string
}

export interface RunningApproval {
  /** Never rejects. */
  outcome: Promise<Outcome>
  /** The host took another answer: the turn was stopped, or a plugin ahead of us gave one. */
  cancel(answer: Answer): void
}

export interface Waiting {
  request: ApprovalRequest
  /** With `argsText` uncapped. */
  view: LiveApproval
}

interface Live {
  actor: Actor<typeof approvalMachine>
  outcome: Promise<Outcome>
}

const NOBODY: Answer = { outcome: 'unavailable', decidedBy: 'fallback' }

function inputOf(question: Question): ApprovalInput {
  const { request, settings, fault = settings.errors[0] } = question
  const arrived = performance.now()
  let answer: Promise<Answer> | undefined
  return {
    id: randomUUID(),
    request,
    settings: settings.settings,
    fault,
    startedAt: Date.now(),
    elapsed: () => Math.round((performance.now() - arrived) * 10) / 10,
    // Once only, since the host's next() moves on down its chain with each call.
    askPerson: () => (answer ??= question.askPerson()),
  }
}

/** Starts one actor for each approval, and turns any failure of one into asking the person. */
export class Approvals {
  readonly #services: Services
  readonly #frames: Frames
  readonly #machine: typeof approvalMachine
  readonly #live = new Map<string, Live>()
  /** Under one parent the actors share one actor system, which would weigh as much as each of them. */
  readonly #parent = createEmptyActor()

  constructor(services: Services, frames: Frames) {
    this.#services = services
    this.#frames = frames
    this.#machine = provideStages(services)
    this.#parent.start()
  }

  start(question: Question): RunningApproval {
    const input = inputOf(question)
    const actor = createActor(this.#machine, { input, parent: this.#parent })
    const finished = Promise.withResolvers<Row>()
    actor.subscribe({
      next: ({ context, value }) => {
        if (context.row) finished.resolve(context.row)
        else this.#show(context, value)
      },
      error: finished.reject,
    })
    const outcome = finished.promise
      .catch((error: unknown) => this.#rescue(input, error))
      .then((row) => this.#finish(row))
      // Not even a row could be made; the person's answer still stands.
      .catch(async () => (await input.askPerson().catch(() => NOBODY)).outcome)
      .finally(() => this.#live.delete(input.id))
    this.#live.set(input.id, { actor, outcome })
    actor.start()
    return { outcome, cancel: (answer) => this.#live.get(input.id)?.actor.send({ type: 'CANCEL', answer }) }
  }

  /** Writes the row of a request that was answered without reaching us. */
  async recordUnseen(question: Omit<Question, 'askPerson'>, answer: Answer, decisionMs: number): Promise<void> {
    const input = inputOf({ ...question, askPerson: () => Promise.resolve(answer) })
    const context = { ...initialContext(input), elapsed: () => decisionMs, trace: [], wouldHave: undefined, answer }
    this.#finish(await record(this.#services, context))
  }

  /** "Ask me now". False when that approval is not under review. */
  skip(id: string): boolean {
    const actor = this.#live.get(id)?.actor
    if (!actor?.getSnapshot().can({ type: 'SKIP' })) return false
    actor.send({ type: 'SKIP' })
    return true
  }

  /** Oldest first. */
  waiting(sessionId?: string): Waiting[] {
    return [...this.#live.values()]
      .map(({ actor }) => actor.getSnapshot())
      .filter(({ context, status }) => status === 'active' && (!sessionId || context.request.sessionId === sessionId))
      .map(({ context, value }) => ({
        request: context.request,
        view: { ...liveViewOf(context, value), argsText: assessmentOf(context).text },
      }))
  }

  /** Resolves when every approval that is live now has its row. */
  async settled(): Promise<void> {
    await Promise.all([...this.#live.values()].map(({ outcome }) => outcome))
  }

  #show(context: ApprovalContext, state: ApprovalState): void {
    if (!this.#frames.hasListeners) return
    try {
      this.#frames.publish({ type: 'approval', approval: liveViewOf(context, state) })
    } catch {
      // XState rethrows a subscriber's error as an uncaught exception. The row will meet the same error and report it.
    }
  }

  #finish(row: Row): Outcome {
    this.#live.delete(row.id)
    this.#frames.publish({ type: 'row', row })
    return row.outcome
  }

  /** The actor itself failed, which is a bug of ours. */
  async #rescue(input: ApprovalInput, error: unknown): Promise<Row> {
    const answer = await input.askPerson().catch(() => NOBODY)
    const { assessment } = this.#live.get(input.id)?.actor.getSnapshot().context ?? {}
    const fault = `internal error: ${messageOf(error)}`
    return record(this.#services, { ...initialContext(input), assessment, aiSource: 'unavailable', fault, answer })
  }
}
