import { fromPromise } from 'xstate'
import type { Answer, Review } from '../../domain/approval.ts'
import type { Row } from '../../domain/row.ts'
import type { ApprovalContext, ClassifyResult, CurrentFacts, RecallResult } from '../../machines/approval-context.ts'
import { approvalMachine, type ReviewInput } from '../../machines/approval.ts'
import { classifyStage, confirmStage, type FactServices, recallMemory } from './gather-facts.ts'
import { recordAnswer, recordAutomaticDecision, type RecordServices } from './record.ts'
import { type ReviewServices, reviewStage } from './review-stage.ts'

/** What the stages work with. */
export type Services = FactServices & ReviewServices & RecordServices

/** The approval statechart, with the functions that do its stages' work. */
export function provideStages(services: Services): typeof approvalMachine {
  return approvalMachine.provide({
    actors: {
      classify: fromPromise<ClassifyResult, ApprovalContext>(({ input }) => classifyStage(services, input)),
      recall: fromPromise<RecallResult, ApprovalContext>(({ input }) =>
        Promise.resolve().then(() => recallMemory(services, input)),
      ),
      review: fromPromise<Review, ReviewInput>(({ input, signal }) => reviewStage(services, input, signal)),
      confirm: fromPromise<CurrentFacts, ApprovalContext>(({ input }) => confirmStage(services, input)),
      recordAutomaticDecision: fromPromise<Row, ApprovalContext>(({ input }) =>
        recordAutomaticDecision(services, input),
      ),
      ask: fromPromise<Answer, ApprovalContext>(({ input }) => input.askPerson()),
      recordAnswer: fromPromise<Row, ApprovalContext>(({ input }) => recordAnswer(services, input)),
    },
  })
}
