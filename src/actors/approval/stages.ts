import { fromPromise, type PromiseActorLogic } from 'xstate'
import type { Review } from '../../domain/approval.ts'
import type { ApprovalContext } from '../../machines/approval-context.ts'
import { approvalMachine, type ReviewInput } from '../../machines/approval.ts'
import { confirmFacts, type FactServices, gatherFacts, recallMemory } from './gather-facts.ts'
import { recordAnswer, recordAutomaticDecision, type RecordServices } from './record.ts'
import { type ReviewServices, reviewStage } from './review-stage.ts'

/** What the stages work with. */
export type StageServices = FactServices & ReviewServices & RecordServices

/** It is async, so that a throw is the stage's error and not the actor's. */
function stageOf<Output>(
  work: (context: ApprovalContext) => Output | Promise<Output>,
): PromiseActorLogic<Output, ApprovalContext> {
  return fromPromise(async ({ input }) => work(input))
}

/** The approval statechart, with the functions that do its stages' work. */
export function provideStages(services: StageServices): typeof approvalMachine {
  return approvalMachine.provide({
    actors: {
      classify: stageOf((context) => context.gathered ?? gatherFacts(services, context, { saveFiles: false })),
      recall: stageOf((context) => recallMemory(services, context)),
      review: fromPromise<Review, ReviewInput>(({ input, signal }) => reviewStage(services, input, signal)),
      confirm: stageOf((context) => confirmFacts(services, context)),
      recordAutomaticDecision: stageOf((context) => recordAutomaticDecision(services, context)),
      ask: stageOf((context) => context.askPerson(context)),
      recordAnswer: stageOf((context) => recordAnswer(services, context)),
    },
  })
}
