import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { type Actor, createActor, createEmptyActor } from 'xstate'
import {
  type Answer,
  type ApprovalRequest,
  type ApprovalState,
  NOBODY_ANSWERED,
  TURN_STOPPED,
} from '../../domain/approval.ts'
import { causeText } from '../../domain/causes.ts'
import { messageOf } from '../../domain/errors.ts'
import type { Outcome, Row } from '../../domain/row.ts'
import type { LiveApproval } from '../../domain/wire.ts'
import type { ApprovalContext, ApprovalEvent, ApprovalInput } from '../../machines/approval-context.ts'
import type { approvalMachine } from '../../machines/approval.ts'
import { branchAt } from '../../storage/repository.ts'
import type { Frames } from '../events.ts'
import type { Notifier } from '../notifier.ts'
import { keepPromise } from './gather-facts.ts'
import { updateOf } from './question-update.ts'
import { recordAnswer } from './record.ts'
import { provideStages, type StageServices } from './stages.ts'
import { assessmentOf, liveViewOf } from './views.ts'

/** An approval has been decided and recorded. */
export interface Conclusion extends Pick<ApprovalContext, 'classification' | 'isHostAhead'> {
  row: Row
}

export interface Question extends Pick<
  ApprovalInput,
  'request' | 'askPerson' | 'readPermissions' | 'checkpoint' | 'gathered' | 'fault'
> {
  /** When it began to be decided, by `performance.now()`. The default is now. */
  arrivedAt?: number
  /** It is aborted when the turn is stopped. */
  signal?: AbortSignal
  /** The outcome waits for this, so it can act before an allowed call runs. */
  onConcluded?: (conclusion: Conclusion) => Promise<void>
  /** Raises a new question about the same call, whose card said that it could be undone, which no longer holds. */
  askAgain?: () => Promise<Outcome>
}

export interface RunningApproval {
  /** It never rejects. */
  outcome: Promise<Outcome>
  /** Tells it that the host took another answer: the turn was stopped, or a plugin ahead of us gave one. */
  cancel(answer: Answer): void
}

export interface Waiting {
  request: ApprovalRequest
  context: ApprovalContext
  /** Its `argsText` is not cut. */
  view: LiveApproval
}

type ApprovalServices = StageServices & { frames: Frames; notifier: Pick<Notifier, 'questionAsked' | 'questionEnded'> }

interface LiveActor {
  actor: Actor<typeof approvalMachine>
  outcome: Promise<Outcome>
}

/** Starts one actor for each approval, and turns any failure of one into asking the person. */
export class Approvals {
  readonly #services: ApprovalServices
  readonly #machine: typeof approvalMachine
  readonly #live = new Map<string, LiveActor>()
  /** Under one parent the actors share one actor system, which would otherwise take as much memory as each of them. */
  readonly #parent = createEmptyActor()

  constructor(services: ApprovalServices) {
    this.#services = services
    this.#machine = provideStages(services)
    this.#parent.start()
  }

  start({ signal, onConcluded, askAgain, ...question }: Question): RunningApproval {
    const input = this.#inputOf(question)
    const actor = createActor(this.#machine, { input, parent: this.#parent })
    const finished = Promise.withResolvers<Row>()
    let lastState: ApprovalState | undefined
    actor.subscribe({
      next: ({ context, value: state }) => {
        if (lastState === 'asking' && state !== 'asking') this.#services.notifier.questionEnded(context.id)
        if (context.row) finished.resolve(context.row)
        else if (state === 'done') finished.reject(new Error('the approval ended without a row'))
        else this.#announce(context, state, state === 'asking' && lastState !== 'asking')
        lastState = state
      },
      error: finished.reject,
    })
    const cancel = (answer: Answer): void => void this.send(input.id, { type: 'CANCEL', answer })
    const stop = (): void => cancel(TURN_STOPPED)
    const outcome = finished.promise
      .catch((error: unknown) => this.#askAfterBug(input, error))
      .then((row) => this.#conclude({ onConcluded, askAgain }, actor.getSnapshot().context, row))
      // Not even a row could be made, but the person's answer still stands.
      .catch(async () => (await input.askPerson(input).catch(() => NOBODY_ANSWERED)).outcome)
      .finally(() => {
        this.#live.delete(input.id)
        signal?.removeEventListener('abort', stop)
      })
    this.#live.set(input.id, { actor, outcome })
    actor.start()
    if (signal?.aborted) stop()
    else signal?.addEventListener('abort', stop)
    return { outcome, cancel }
  }

  /** Writes the row of a question that the host, or a plugin ahead of ours, answered before it reached us. */
  async recordAnswered(question: Omit<Question, 'askPerson'>, answer: Answer): Promise<void> {
    const input = this.#inputOf({ ...question, askPerson: () => Promise.resolve(answer) })
    const row = await recordAnswer(this.#services, { ...input, why: 'neverReachedUs', answer, trace: [] })
    await this.#finish(question, { row, isHostAhead: true })
  }

  /** Gives false when that approval has ended, or is in a state that does not take the event. */
  send(id: string, event: ApprovalEvent): boolean {
    const actor = this.#live.get(id)?.actor
    if (!actor?.getSnapshot().can(event)) return false
    actor.send(event)
    return true
  }

  /** "Ask me now". Gives false when that approval is not under review. */
  skip(id: string): boolean {
    return this.send(id, { type: 'SKIP' })
  }

  /** Ends the reviews of sessions that are now paused. Otherwise the person would wait for a verdict that cannot count. */
  stopPausedReviews(): void {
    for (const [id, { actor }] of this.#live) {
      const { value: state, context } = actor.getSnapshot()
      const policy = state === 'reviewing' ? this.#services.policies.of(context.request) : undefined
      if (policy?.settings.mode === 'paused') this.send(id, { type: 'PAUSE', policy })
    }
  }

  /** Keeps the cards of waiting questions true, in one session or in all. */
  refreshQuestions(sessionId?: string): void {
    const { policies, gate } = this.#services
    for (const [id, { actor }] of this.#live) {
      const { value: state, context } = actor.getSnapshot()
      if (state !== 'asking' || (sessionId && context.request.sessionId !== sessionId)) continue
      const update = updateOf(context, policies.of(context.request), gate.breakers)
      const { isReasonGone, aiRetryAt } = { ...context.review, ...context.update }
      if (!isDeepStrictEqual(update, { isReasonGone, aiRetryAt }))
        this.send(id, { type: 'UPDATE_QUESTION', changes: { update } })
    }
  }

  /** The undecided approvals of one session or of all, oldest first. */
  waiting(sessionId?: string): Waiting[] {
    return [...this.#live.keys()].flatMap((id) => this.find(id, sessionId) ?? [])
  }

  find(id: string, sessionId?: string): Waiting | undefined {
    const snapshot = this.#live.get(id)?.actor.getSnapshot()
    if (snapshot?.status !== 'active') return undefined
    const { context, value: state } = snapshot
    if (sessionId && context.request.sessionId !== sessionId) return undefined
    const view = { ...liveViewOf(context, state), argsText: assessmentOf(context).text }
    return { request: context.request, context, view }
  }

  /** Resolves when every approval that is live now has its row. */
  async settled(): Promise<void> {
    await Promise.all([...this.#live.values()].map(({ outcome }) => outcome))
  }

  #inputOf(question: Question): ApprovalInput {
    const { arrivedAt = performance.now(), checkpoint, gathered, fault, readPermissions, askPerson } = question
    const request = { ...question.request, branch: question.request.cwd ? branchAt(question.request.cwd) : undefined }
    let answer: Promise<Answer> | undefined
    return {
      id: randomUUID(),
      request,
      policy: gathered?.policy ?? this.#services.policies.of(request),
      gathered: gathered && { ...gathered, request },
      checkpoint,
      fault,
      readPermissions,
      startedAt: Math.round(Date.now() - (performance.now() - arrivedAt)),
      elapsed: () => Math.round((performance.now() - arrivedAt) * 10) / 10,
      // The host is asked once only, since its next() moves on down its chain with each call.
      askPerson: (asking) => (answer ??= askPerson(asking)),
    }
  }

  #announce(context: ApprovalContext, state: ApprovalState, isNewQuestion: boolean): void {
    const { frames, notifier } = this.#services
    const notifies = isNewQuestion && context.policy.settings.notifyCommand.length > 0 && !context.request.isHeadless
    if (!frames.hasListeners && !notifies) return
    try {
      const view = liveViewOf(context, state)
      frames.publish({ type: 'approval', approval: view })
      if (notifies) notifier.questionAsked(view)
    } catch {
      // XState rethrows a subscriber's error as an uncaught exception. The row will meet the same error and report it.
    }
  }

  async #conclude(
    question: Pick<Question, 'onConcluded' | 'askAgain'>,
    context: ApprovalContext,
    row: Row,
  ): Promise<Outcome> {
    const promise = await keepPromise(this.#services, context)
    const { classification, isHostAhead } = { ...context, ...promise }
    await this.#finish(question, { row, classification, isHostAhead })
    if (!promise || promise.isKept) return row.outcome
    // The Yes must not stand, even if the second question fails.
    return (await question.askAgain?.().catch(() => undefined)) ?? NOBODY_ANSWERED.outcome
  }

  async #finish(question: Pick<Question, 'onConcluded'>, conclusion: Conclusion): Promise<void> {
    this.#live.delete(conclusion.row.id)
    this.#services.frames.publish({ type: 'row', row: conclusion.row })
    // A failure here must not be taken for one of the approval, which has its answer.
    await question.onConcluded?.(conclusion).catch(() => undefined)
  }

  /** The actor itself failed, which is a bug of ours. */
  async #askAfterBug(input: ApprovalInput, error: unknown): Promise<Row> {
    const answer = await input.askPerson(input).catch(() => NOBODY_ANSWERED)
    const { classification, assessment } = this.#live.get(input.id)?.actor.getSnapshot().context ?? {}
    const failure = { why: 'hasFault', fault: causeText('internalError', messageOf(error)) } as const
    return recordAnswer(this.#services, {
      ...input,
      trace: [{ state: 'classifying', at: 0 }],
      classification,
      assessment,
      ...failure,
      answer,
    })
  }
}
