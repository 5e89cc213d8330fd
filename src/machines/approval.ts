import { assign, fromPromise, type PromiseActorLogic, setup } from 'xstate'
import type { Answer, Review } from '../domain/approval.ts'
import { messageOf } from '../domain/errors.ts'
import { type TableWhy, whyOfReview } from '../domain/reasons.ts'
import type { Row } from '../domain/row.ts'
import {
  type ApprovalContext,
  type ApprovalEvent,
  type ApprovalInput,
  type ClassifyResult,
  type CurrentFacts,
  initialContext,
  type RecallResult,
} from './approval-context.ts'
import { reliesOnUndo, wasRefusedMeanwhile, whyAnswerNoLongerHolds } from './confirmation.ts'
import { decide, DECISION_TABLE, MATCHING_ROWS, SCREENING_ROWS } from './decision-table.ts'
import { answerOf, askBecause, branchesOf, type FromEvent, moveTo, type StepParams, storing } from './steps.ts'

export interface ReviewInput extends ApprovalContext {
  began(review: Partial<Review>): void
}

/** A stage is only named here; `src/actors` provides the ones that do the work. */
function stage<Output, Input = ApprovalContext>(): PromiseActorLogic<Output, Input> {
  return fromPromise<Output, Input>(() => Promise.reject(new Error('this stage was not provided')))
}

type Guard = (args: { context: ApprovalContext }) => boolean

const tableGuards = Object.fromEntries(
  DECISION_TABLE.map((row): [TableWhy, Guard] => [row.why, ({ context }) => row.applies(context)]),
) as Record<TableWhy, Guard>

const chart = setup({
  types: { input: {} as ApprovalInput, context: {} as ApprovalContext, events: {} as ApprovalEvent },
  actors: {
    classify: stage<ClassifyResult>(),
    recall: stage<RecallResult>(),
    review: stage<Review, ReviewInput>(),
    confirm: stage<CurrentFacts>(),
    recordAutomaticDecision: stage<Row>(),
    ask: stage<Answer>(),
    recordAnswer: stage<Row>(),
  },
  guards: {
    ...tableGuards,
    aiAllows: (_, review: Review) => review.aiDecision === 'allow',
    // Only a reviewer whose reply format has a `deny` can give one.
    aiRefuses: (_, review: Review) => review.aiDecision === 'deny',
    isDeniedNow: (_, now: CurrentFacts) => decide(now).verdict === 'deny',
    wasRefusedMeanwhile: ({ context }, now: CurrentFacts) => wasRefusedMeanwhile(context, now),
    changedMeanwhile: ({ context }, now: CurrentFacts) => whyAnswerNoLongerHolds(context, now) !== undefined,
    isWatching: ({ context }) => context.policy.settings.mode === 'watch',
    reliesOnUndo: ({ context }) => !context.confirmed && reliesOnUndo(context),
  },
  // The model call has a time limit of its own, but it may first wait behind other calls.
  delays: { reviewDeadline: ({ context }) => 2 * context.policy.timeoutMs },
  actions: {
    store: assign((_, changes: Partial<ApprovalContext>) => changes),
    addStep: assign(({ context, event }, { state, label, changes }: StepParams) => ({
      ...changes,
      ...('error' in event && { fault: messageOf(event.error) }),
      trace: [...context.trace, { state, at: context.elapsed(), why: label }],
    })),
  },
})

const wholeContext = ({ context }: { context: ApprovalContext }): ApprovalContext => context
const stageOutput = <Output>({ event }: { event: { output: Output } }): Output => event.output

const newFacts: FromEvent<{ output: Partial<CurrentFacts> }> = ({ event }) => event.output
const hostAnswer: FromEvent<{ answer: Answer }> = ({ event }) => ({ answer: event.answer })
const personAnswer: FromEvent<{ output: Answer }> = ({ event }) => ({ answer: event.output })
const savedRow: FromEvent<{ output: Row }> = ({ event }) => ({ row: event.output })
const endedReview: FromEvent<{ output: Review }> = ({ event }) => ({
  review: event.output,
  why: whyOfReview(event.output),
})
const currentFactsAndDenial: FromEvent<{ output: CurrentFacts }> = ({ event }) => {
  const row = decide(event.output)
  return { ...event.output, why: row.why, answer: answerOf(row) }
}
const currentFactsAndWhy: FromEvent<{ output: CurrentFacts }> = ({ context, event }) => ({
  ...event.output,
  why: whyAnswerNoLongerHolds(context, event.output),
})
const wouldHaveAnswered: FromEvent<unknown> = ({ context }) => ({
  wouldHave: context.answer?.outcome === 'rejected' ? 'deny' : 'allow',
})

const askAfterFailure = moveTo('asking', 'failed', { why: 'hasFault' })
const askAfterLateFailure = moveTo('asking', 'failed', { why: 'failedAfterDeciding' })
const cancelUndecided = storing(hostAnswer, moveTo('recording', 'cancelled', { why: 'cancelled' }))
/** The reason for asking, or the verdict, is known by now and stays on the row. */
const cancelKeepingReason = storing(hostAnswer, moveTo('recording', 'cancelled'))

const AI_ALLOWED: Answer = { outcome: 'allowed-once', decidedBy: 'ai' }
const AI_REFUSED: Answer = { outcome: 'rejected', decidedBy: 'ai' }
export const NOBODY_ANSWERED: Answer = { outcome: 'unavailable', decidedBy: 'fallback' }

/** One approval, from the host's question to its row. In each list of branches, the first that matches decides. */
export const approvalMachine = chart.createMachine({
  id: 'approval',
  context: ({ input }) => initialContext(input),
  initial: 'classifying',
  states: {
    classifying: {
      invoke: {
        src: 'classify',
        input: wholeContext,
        onDone: storing(newFacts, moveTo('screening', 'classified')),
        onError: askAfterFailure,
      },
      on: { CANCEL: cancelUndecided },
    },

    screening: { always: [...branchesOf(SCREENING_ROWS), moveTo('recalling', 'noHardRisk')] },

    recalling: {
      invoke: {
        src: 'recall',
        input: wholeContext,
        onDone: storing(newFacts, moveTo('matching', 'recalled')),
        onError: askAfterFailure,
      },
      on: { CANCEL: cancelUndecided },
    },

    matching: { always: branchesOf(MATCHING_ROWS) },

    reviewing: {
      invoke: {
        src: 'review',
        input: ({ context, self }) => ({ ...context, began: (review) => self.send({ type: 'REVIEW_BEGAN', review }) }),
        onDone: [
          {
            guard: { type: 'aiAllows', params: stageOutput },
            ...storing(endedReview, moveTo('confirming', 'aiAllows', { answer: AI_ALLOWED })),
          },
          {
            guard: { type: 'aiRefuses', params: stageOutput },
            ...storing(endedReview, moveTo('confirming', 'aiRefuses', { answer: AI_REFUSED })),
          },
          storing(endedReview, moveTo('asking', 'aiDoesNotAllow')),
        ],
        onError: askAfterFailure,
      },
      after: { reviewDeadline: askBecause('timedOut') },
      on: {
        REVIEW_BEGAN: { actions: { type: 'store', params: ({ event }) => ({ review: event.review }) } },
        SKIP: askBecause('skipped'),
        PAUSE: storing<Pick<ApprovalContext, 'policy'>>(
          ({ event }) => ({ policy: event.policy }),
          askBecause('isPaused'),
        ),
        CANCEL: cancelUndecided,
      },
    },

    // The mode, the rules or the memory may have changed while the model was thinking or files were being saved.
    confirming: {
      invoke: {
        src: 'confirm',
        input: wholeContext,
        onDone: [
          {
            guard: { type: 'isDeniedNow', params: stageOutput },
            ...storing(currentFactsAndDenial, moveTo('recording', 'isDenied')),
          },
          {
            guard: { type: 'wasRefusedMeanwhile', params: stageOutput },
            ...storing(newFacts, askBecause('wasRefusedMeanwhile')),
          },
          {
            guard: { type: 'changedMeanwhile', params: stageOutput },
            ...storing(currentFactsAndWhy, moveTo('asking', 'changedMeanwhile')),
          },
          storing(newFacts, moveTo('deciding', 'confirmed', { confirmed: true })),
        ],
        onError: askAfterLateFailure,
      },
      on: { SKIP: askBecause('skipped'), CANCEL: cancelKeepingReason },
    },

    deciding: {
      always: [
        { guard: 'isWatching', ...storing(wouldHaveAnswered, askBecause('isWatching')) },
        { guard: 'reliesOnUndo', ...moveTo('confirming', 'reliesOnUndo') },
        moveTo('committing', 'decided'),
      ],
    },

    // An automatic answer is given only if its row is saved. CANCEL is ignored here, or a second row would follow.
    committing: {
      invoke: {
        src: 'recordAutomaticDecision',
        input: wholeContext,
        onDone: storing(savedRow, moveTo('done', 'recorded')),
        onError: askAfterLateFailure,
      },
    },

    asking: {
      invoke: {
        src: 'ask',
        input: wholeContext,
        onDone: storing(personAnswer, moveTo('recording', 'answered')),
        onError: moveTo('recording', 'failed', { answer: NOBODY_ANSWERED }),
      },
      on: {
        PREPARE_ANSWER: { actions: { type: 'store', params: ({ event }) => event.changes } },
        CANCEL: cancelKeepingReason,
      },
    },

    // Any other answer stands even if its row cannot be saved. The row that the panel is sent then carries the fault.
    recording: {
      invoke: { src: 'recordAnswer', input: wholeContext, onDone: storing(savedRow, moveTo('done', 'recorded')) },
    },

    done: { type: 'final' },
  },
})
