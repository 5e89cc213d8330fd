import { assign, fromPromise, type PromiseActorLogic, setup } from 'xstate'
import type { Answer, ApprovalState, Assessment, Recollection, Review } from '../domain/approval.ts'
import { messageOf } from '../domain/errors.ts'
import type { AiSource, Row } from '../domain/row.ts'
import {
  type ApprovalContext,
  type ApprovalEvent,
  type ApprovalInput,
  initialContext,
  type ReviewFacts,
} from './approval-context.ts'
import { guards } from './approval-guards.ts'

export interface ReviewInput extends ApprovalContext {
  began(facts: ReviewFacts): void
}

/** A stage is only named here; `src/actors` provides the ones that do the work. */
function stage<Output, Input = ApprovalContext>(): PromiseActorLogic<Output, Input> {
  return fromPromise<Output, Input>(() => Promise.reject(new Error('this stage was not provided')))
}

const chart = setup({
  types: { input: {} as ApprovalInput, context: {} as ApprovalContext, events: {} as ApprovalEvent },
  actors: {
    classify: stage<Assessment>(),
    recall: stage<Recollection>(),
    review: stage<Review, ReviewInput>(),
    commit: stage<Row>(),
    ask: stage<Answer>(),
    record: stage<Row>(),
  },
  guards: {
    ...guards,
    aiAllows: (_, review: Review) => review.aiDecision === 'allow',
    aiRefuses: ({ context }, review: Review) => review.aiDecision === 'deny' && context.delegated,
    wasRefusedMeanwhile: (_, memory: Recollection) => memory.refused || memory.refusedThisTurn,
  },
  // The call has a deadline of its own, but may first wait behind other calls.
  delays: {
    patience: ({ context: { settings, delegated } }) =>
      2 * (delegated ? settings.delegate.timeoutMs : settings.reviewTimeoutMs),
  },
  actions: {
    keep: assign((_, facts: Partial<ApprovalContext>) => facts),
    step: assign(({ context, event }, { state, why, ...facts }: Move) => ({
      ...facts,
      ...('error' in event && { fault: messageOf(event.error) }),
      trace: [...context.trace, { state, at: context.elapsed(), why }],
    })),
  },
})

type Move = { state: ApprovalState; why: string } & Pick<ApprovalContext, 'aiSource' | 'answer'>
type Facts<Event> = (args: { context: ApprovalContext; event: Event }) => Partial<ApprovalContext>
interface Branch<Action = never> {
  target: ApprovalState
  description: string
  actions: ({ type: 'step'; params: Move } | Action)[]
}

/** A transition that leaves `why` in the row's trace. */
function go(state: ApprovalState, why: string, facts?: Omit<Move, 'state' | 'why'>): Branch {
  return { target: state, description: why, actions: [{ type: 'step', params: { state, why, ...facts } }] }
}

/** Adds to a transition what it takes from its event. */
function keeping<Event>(branch: Branch, params: Facts<Event>): Branch<{ type: 'keep'; params: Facts<Event> }> {
  return { ...branch, actions: [{ type: 'keep', params }, ...branch.actions] }
}

function askIf<Guard extends keyof typeof guards>(guard: Guard, aiSource: AiSource): Branch & { guard: Guard } {
  return { guard, ...go('asking', guard, { aiSource }) }
}

function passIf<Guard extends keyof typeof guards>(guard: Guard): Branch & { guard: Guard } {
  const answer = { outcome: 'allowed-once', decidedBy: 'memory' } as const
  return { guard, ...go('deciding', guard, { aiSource: 'not-needed', answer }) }
}

const everything = ({ context }: { context: ApprovalContext }): ApprovalContext => context
const output = <Output>({ event }: { event: { output: Output } }): Output => event.output
const theAnswer: Facts<{ answer: Answer }> = ({ event }) => ({ answer: event.answer })
const theRow: Facts<{ output: Row }> = ({ event }) => ({ row: event.output })
const theReview: Facts<{ output: Review }> = ({ event }) => {
  const { aiSource, ...review } = event.output
  return { aiSource, review }
}

const failed = go('asking', 'failed', { aiSource: 'unavailable' })
const interrupted = keeping(go('recording', 'cancelled', { aiSource: 'aborted' }), theAnswer)
const cancelled = keeping(go('recording', 'cancelled'), theAnswer)

/** One approval, from the host's question to its row. In each list of branches, the first that matches decides. */
export const approvalMachine = chart.createMachine({
  id: 'approval',
  context: ({ input }) => initialContext(input),
  initial: 'classifying',
  states: {
    classifying: {
      invoke: {
        src: 'classify',
        input: everything,
        onDone: keeping<{ output: Assessment }>(go('screening', 'classified'), ({ context, event }) => ({
          assessment: event.output,
          fault: event.output.fault ?? context.fault,
        })),
        onError: failed,
      },
      on: { CANCEL: interrupted },
    },

    screening: {
      always: [
        askIf('isHardRisk', 'hard-risk'),
        askIf('matchesAskRule', 'ask-rule'),
        askIf('hasFault', 'unavailable'),
        go('recalling', 'noHardRisk'),
      ],
    },

    recalling: {
      invoke: {
        src: 'recall',
        input: everything,
        onDone: keeping<{ output: Recollection }>(go('matching', 'recalled'), ({ event }) => ({
          recollection: event.output,
        })),
        onError: failed,
      },
      on: { CANCEL: interrupted },
    },

    matching: {
      always: [
        askIf('isPaused', 'paused'),
        askIf('wasRaisedOnPurpose', 'tier'),
        askIf('isRequesterOff', 'requester'),
        askIf('isHumanTier', 'tier'),
        askIf('wasRefused', 'rejected-before'),
        passIf('isLearned'),
        passIf('hasFilePass'),
        askIf('isScriptRisk', 'script-risk'),
        askIf('isMemoryTier', 'tier'),
        askIf('isRequesterStrict', 'requester'),
        askIf('isAiDisabled', 'disabled'),
        askIf('wasRefusedThisTurn', 'rejected-before'),
        askIf('isSandboxJump', 'sandbox-jump'),
        askIf('cannotBeShownWhole', 'too-long'),
        askIf('hasNoTarget', 'too-long'),
        go('reviewing', 'aiMayLook'),
      ],
    },

    reviewing: {
      invoke: {
        src: 'review',
        input: ({ context, self }) => ({ ...context, began: (facts) => self.send({ type: 'REVIEW_BEGAN', facts }) }),
        onDone: [
          {
            guard: { type: 'aiAllows', params: output },
            ...keeping(
              go('confirming', 'aiAllows', { answer: { outcome: 'allowed-once', decidedBy: 'ai' } }),
              theReview,
            ),
          },
          {
            guard: { type: 'aiRefuses', params: output },
            ...keeping(go('deciding', 'aiRefuses', { answer: { outcome: 'rejected', decidedBy: 'ai' } }), theReview),
          },
          keeping(go('asking', 'aiDoesNotAllow'), theReview),
        ],
        onError: failed,
      },
      after: { patience: go('asking', 'timedOut', { aiSource: 'timeout' }) },
      on: {
        REVIEW_BEGAN: { actions: { type: 'keep', params: ({ event }) => ({ review: event.facts }) } },
        SKIP: go('asking', 'skipped', { aiSource: 'aborted' }),
        CANCEL: interrupted,
      },
    },

    // A No may have come while the model was thinking.
    confirming: {
      invoke: {
        src: 'recall',
        input: everything,
        onDone: [
          {
            guard: { type: 'wasRefusedMeanwhile', params: output },
            ...go('asking', 'wasRefusedMeanwhile', { aiSource: 'rejected-before' }),
          },
          go('deciding', 'confirmed'),
        ],
        onError: go('asking', 'failed'),
      },
      on: { SKIP: go('asking', 'skipped'), CANCEL: cancelled },
    },

    deciding: {
      always: [
        {
          guard: 'isWatching',
          ...keeping(go('asking', 'isWatching'), ({ context }) => ({
            wouldHave: context.answer?.outcome === 'rejected' ? 'deny' : 'allow',
          })),
        },
        go('committing', 'decided'),
      ],
    },

    // No CANCEL here: the row is on its way to the disk, and a second one must not follow.
    committing: {
      invoke: {
        src: 'commit',
        input: everything,
        onDone: keeping(go('done', 'recorded'), theRow),
        onError: go('asking', 'failed'),
      },
    },

    asking: {
      invoke: {
        src: 'ask',
        input: everything,
        onDone: keeping<{ output: Answer }>(go('recording', 'answered'), ({ event }) => ({ answer: event.output })),
        onError: go('recording', 'failed', { answer: { outcome: 'unavailable', decidedBy: 'fallback' } }),
      },
      on: { CANCEL: cancelled },
    },

    // The answer stands even if the disk fails; the row then carries the fault.
    recording: {
      invoke: { src: 'record', input: everything, onDone: keeping(go('done', 'recorded'), theRow) },
    },

    done: { type: 'final' },
  },
})
