import { assign, type DoneActorEvent, type ErrorActorEvent, fromPromise, type PromiseActorLogic, setup } from 'xstate'
import { type Answer, type ApprovalState, NOBODY_ANSWERED, type Review } from '../domain/approval.ts'
import { messageOf } from '../domain/errors.ts'
import { type TableWhy, type Why, whyOfReview } from '../domain/reasons.ts'
import type { Row } from '../domain/row.ts'
import type { ApprovalContext, ApprovalEvent, ApprovalInput } from './approval-context.ts'
import { reliesOnUndo, wasRefusedMeanwhile, whyAnswerNoLongerHolds } from './confirmation.ts'
import {
  decide,
  DECISION_TABLE,
  GUARDING_ROWS,
  MATCHING_ROWS,
  SCREENING_ROWS,
  type TableRow,
} from './decision-table.ts'
import type { Facts } from './facts.ts'
import type { Label } from './steps.ts'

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

/** XState does not type the event of a stage's end for a named action or guard, so each of those says what it expects. */
const outputOf = (event: object): unknown => (event as DoneActorEvent).output
const factsIn = (event: object): Facts => outputOf(event) as Facts
const reviewIn = (event: object): Review => outputOf(event) as Review

function answerOf({ verdict, decidedBy }: TableRow): Answer | undefined {
  return decidedBy && { outcome: verdict === 'deny' ? 'rejected' : 'allowed-once', decidedBy }
}

const chart = setup({
  types: { input: {} as ApprovalInput, context: {} as ApprovalContext, events: {} as ApprovalEvent },
  actors: {
    classify: stage<Facts>(),
    recall: stage<Pick<Facts, 'memory'>>(),
    review: stage<Review, ReviewInput>(),
    confirm: stage<Facts>(),
    recordAutomaticDecision: stage<Row>(),
    ask: stage<Answer>(),
    recordAnswer: stage<Row>(),
  },
  guards: {
    ...tableGuards,
    isUnasked: ({ context }) => context.request.asker === 'nobody',
    aiAllows: ({ event }) => reviewIn(event).aiDecision === 'allow',
    // Only a reviewer whose reply format has a `deny` can give one.
    aiRefuses: ({ event }) => reviewIn(event).aiDecision === 'deny',
    isDeniedNow: ({ event }) => decide(factsIn(event)).verdict === 'deny',
    wasRefusedMeanwhile: ({ context, event }) => wasRefusedMeanwhile(context, factsIn(event)),
    changedMeanwhile: ({ context, event }) => whyAnswerNoLongerHolds(context, factsIn(event)) !== undefined,
    isWatching: ({ context }) => context.policy.settings.mode === 'watch',
    reliesOnUndo: ({ context }) => !context.confirmed && reliesOnUndo(context),
  },
  // The model call has a time limit of its own, but it may first wait behind other calls.
  delays: { reviewDeadline: ({ context }) => 2 * context.policy.timeoutMs },
  actions: {
    label: assign((_, changes: Labelled) => changes),
    addStep: assign(({ context }, state: ApprovalState) => ({
      trace: [
        ...context.trace,
        context.label ? { state, at: context.elapsed(), why: context.label } : { state, at: 0 },
      ],
    })),
    storeFacts: assign(({ event }) => factsIn(event)),
    storeFault: assign(({ event }) => ({ fault: messageOf((event as unknown as ErrorActorEvent).error) })),
    storeReview: assign(({ event }) => ({ review: reviewIn(event), why: whyOfReview(reviewIn(event)) })),
    storeDenial: assign(({ event }) => {
      const row = decide(factsIn(event))
      return { why: row.why, answer: answerOf(row) }
    }),
    storeWhatChanged: assign(({ context, event }) => ({ why: whyAnswerNoLongerHolds(context, factsIn(event)) })),
    storeWouldHave: assign(({ context }) => ({ wouldHave: context.answer?.outcome === 'rejected' ? 'deny' : 'allow' })),
    storeAnswer: assign(({ event }) => ({ answer: outputOf(event) as Answer })),
    storeRow: assign(({ event }) => ({ row: outputOf(event) as Row })),
    storeHostAnswer: assign(({ event }) =>
      event.type === 'CANCEL' ? { answer: event.answer, isHostAhead: true } : {},
    ),
    storePolicy: assign(({ event }) => (event.type === 'PAUSE' ? { policy: event.policy } : {})),
    storeEventChanges: assign(({ event }) => ('changes' in event ? event.changes : {})),
  },
})

interface Labelled extends Partial<ApprovalContext> {
  label: Label
}
interface NamedAction<Type, Params> {
  type: Type
  params: Params
}

/** Names a transition, for the trace and for drawings of the chart. It also stores `changes`. */
function labelled(label: Label, changes?: Partial<ApprovalContext>): NamedAction<'label', Labelled> {
  return { type: 'label', params: { ...changes, label } }
}
/** Names a transition after the reason that it gives for the outcome. */
const because = (why: Why): NamedAction<'label', Labelled> => labelled(why, { why })
const addStep = (state: ApprovalState): NamedAction<'addStep', ApprovalState> => ({ type: 'addStep', params: state })

/** A refusal by a rule goes straight to the ledger, since neither watch mode nor a failing disk may soften it. */
const STATE_AFTER = { ask: 'asking', review: 'reviewing', allow: 'deciding', deny: 'recording' } as const
const STATE_AFTER_GUARD = { ask: 'screening', review: 'screening', allow: 'done', deny: 'recording' } as const

/** The chart's branches for some rows of the decision table. Each row's guard has the row's name. */
function branchesOf(
  rows: readonly TableRow[],
): { guard: TableWhy; target: string; actions: NamedAction<'label', Labelled> }[] {
  return rows.map((row) => {
    const target = (row.guardOnly ? STATE_AFTER_GUARD : STATE_AFTER)[row.verdict]
    const decided = target === 'screening' ? {} : { why: row.why, answer: answerOf(row) }
    return { guard: row.why, target, actions: labelled(row.why, decided) }
  })
}

const wholeContext = ({ context }: { context: ApprovalContext }): ApprovalContext => context

const AI_ALLOWED: Answer = { outcome: 'allowed-once', decidedBy: 'ai' }
const AI_REFUSED: Answer = { outcome: 'rejected', decidedBy: 'ai' }

const askAfterFailure = { target: 'asking', actions: ['storeFault', labelled('failed', { why: 'hasFault' })] } as const
const askAfterLateFailure = {
  target: 'asking',
  actions: ['storeFault', labelled('failed', { why: 'failedAfterDeciding' })],
} as const
const cancelUndecided = { target: 'recording', actions: ['storeHostAnswer', because('cancelled')] } as const
/** The reason for asking, or the verdict, is known by now and stays on the row. */
const cancelKeepingReason = { target: 'recording', actions: ['storeHostAnswer', labelled('cancelled')] } as const
const skip = { target: 'asking', actions: because('skipped') }
const finish = { target: 'done', actions: ['storeRow', labelled('recorded')] } as const

/** One approval, from a call or a question to its row. In each list of branches, the first that matches decides. */
export const approvalMachine = chart.createMachine({
  id: 'approval',
  context: ({ input }) => ({ ...input, trace: [] }),
  initial: 'classifying',
  states: {
    classifying: {
      entry: addStep('classifying'),
      invoke: {
        src: 'classify',
        input: wholeContext,
        onDone: [
          { guard: 'isUnasked', target: 'guarding', actions: ['storeFacts', labelled('classifiedUnasked')] },
          { target: 'screening', actions: ['storeFacts', labelled('classified')] },
        ],
        onError: askAfterFailure,
      },
      on: { CANCEL: cancelUndecided },
    },

    guarding: { entry: addStep('guarding'), always: branchesOf(GUARDING_ROWS) },

    screening: {
      entry: addStep('screening'),
      always: [...branchesOf(SCREENING_ROWS), { target: 'recalling', actions: labelled('noHardRisk') }],
    },

    recalling: {
      entry: addStep('recalling'),
      invoke: {
        src: 'recall',
        input: wholeContext,
        onDone: { target: 'matching', actions: ['storeFacts', labelled('recalled')] },
        onError: askAfterFailure,
      },
      on: { CANCEL: cancelUndecided },
    },

    matching: { entry: addStep('matching'), always: branchesOf(MATCHING_ROWS) },

    reviewing: {
      entry: addStep('reviewing'),
      invoke: {
        src: 'review',
        input: ({ context, self }) => ({
          ...context,
          began: (review) => self.send({ type: 'REVIEW_BEGAN', changes: { review } }),
        }),
        onDone: [
          {
            guard: 'aiAllows',
            target: 'confirming',
            actions: ['storeReview', labelled('aiAllows', { answer: AI_ALLOWED })],
          },
          {
            guard: 'aiRefuses',
            target: 'confirming',
            actions: ['storeReview', labelled('aiRefuses', { answer: AI_REFUSED })],
          },
          { target: 'asking', actions: ['storeReview', labelled('aiDoesNotAllow')] },
        ],
        onError: askAfterFailure,
      },
      after: { reviewDeadline: { target: 'asking', actions: because('timedOut') } },
      on: {
        REVIEW_BEGAN: { actions: 'storeEventChanges' },
        SKIP: skip,
        PAUSE: { target: 'asking', actions: ['storePolicy', because('isPaused')] },
        CANCEL: cancelUndecided,
      },
    },

    // The mode, the rules or the memory may have changed while the model was thinking or files were being saved.
    confirming: {
      entry: addStep('confirming'),
      invoke: {
        src: 'confirm',
        input: wholeContext,
        onDone: [
          { guard: 'isDeniedNow', target: 'recording', actions: ['storeFacts', 'storeDenial', labelled('isDenied')] },
          { guard: 'wasRefusedMeanwhile', target: 'asking', actions: ['storeFacts', because('wasRefusedMeanwhile')] },
          {
            guard: 'changedMeanwhile',
            target: 'asking',
            actions: ['storeWhatChanged', 'storeFacts', labelled('changedMeanwhile')],
          },
          { target: 'deciding', actions: ['storeFacts', labelled('confirmed', { confirmed: true })] },
        ],
        onError: askAfterLateFailure,
      },
      on: { SKIP: skip, CANCEL: cancelKeepingReason },
    },

    deciding: {
      entry: addStep('deciding'),
      always: [
        { guard: 'isWatching', target: 'asking', actions: ['storeWouldHave', because('isWatching')] },
        { guard: 'reliesOnUndo', target: 'confirming', actions: labelled('reliesOnUndo') },
        { target: 'committing', actions: labelled('decided') },
      ],
    },

    // An automatic answer is given only if its row is saved. CANCEL is ignored here, or a second row would follow.
    committing: {
      entry: addStep('committing'),
      invoke: { src: 'recordAutomaticDecision', input: wholeContext, onDone: finish, onError: askAfterLateFailure },
    },

    asking: {
      entry: addStep('asking'),
      invoke: {
        src: 'ask',
        input: wholeContext,
        onDone: { target: 'recording', actions: ['storeAnswer', labelled('answered')] },
        onError: { target: 'recording', actions: ['storeFault', labelled('failed', { answer: NOBODY_ANSWERED })] },
      },
      on: {
        PREPARE_ANSWER: { actions: 'storeEventChanges' },
        UPDATE_QUESTION: { actions: 'storeEventChanges' },
        CANCEL: cancelKeepingReason,
      },
    },

    // Any other answer stands even if its row cannot be saved. The row that the panel is sent then carries the fault.
    recording: { entry: addStep('recording'), invoke: { src: 'recordAnswer', input: wholeContext, onDone: finish } },

    done: { type: 'final' },
  },
})
