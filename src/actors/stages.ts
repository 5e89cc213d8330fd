import { fromPromise } from 'xstate'
import type { Answer, ApprovalRequest, Assessment, Recollection, Review } from '../domain/approval.ts'
import { assess, assessUnreadable } from '../domain/assessment.ts'
import { messageOf } from '../domain/errors.ts'
import { redact } from '../domain/redaction.ts'
import type { Classification } from '../domain/risk.ts'
import type { Row } from '../domain/row.ts'
import type { Settings } from '../domain/settings/schema.ts'
import type { ApprovalContext } from '../machines/approval-context.ts'
import { isLearnable } from '../machines/approval-guards.ts'
import { approvalMachine, type ReviewInput } from '../machines/approval.ts'
import type { Memory, Operation } from '../storage/memory/memory.ts'
import { type ReviewServices, reviewStage } from './review-stage.ts'
import { callOf, rowOf } from './views.ts'

export interface ToolCall {
  tool: string
  args: Record<string, unknown>
  cwd: string
}

/** What the stages work with. */
export interface Services extends ReviewServices {
  classify(call: ToolCall, settings: Settings): Promise<Classification>
  memory: Memory
  /** A No: it stands in the memory, and the operation's cached verdicts go. */
  refuse(operation: Operation): Promise<void>
  /** Resolves once the row is on disk. */
  append(row: Row): Promise<void>
}

async function classify(services: Services, request: ApprovalRequest, settings: Settings): Promise<Assessment> {
  const { toolName: tool, args, cwd } = request
  if (!args) return assessUnreadable(request, 'opaque.no-arguments')
  try {
    return assess(request, await services.classify({ tool, args, cwd }, settings))
  } catch (error) {
    return { ...assessUnreadable(request, 'opaque.not-classified'), fault: messageOf(error) }
  }
}

function answerOf({ answer }: ApprovalContext): Answer {
  if (!answer) throw new Error('an approval reached the record without an answer')
  return answer
}

async function commit(services: Services, context: ApprovalContext): Promise<Row> {
  const row = rowOf(context, answerOf(context))
  await services.append(row)
  return row
}

/**
 * Writes the row of an answer that was not ours, and teaches the memory if it was a person's. A No is written before
 * its row and a Yes after, so a crash between the two can only make the plugin more careful.
 */
export async function record(services: Services, context: ApprovalContext): Promise<Row> {
  const answer = answerOf(context)
  const row = rowOf(context, answer)
  const said = answer.decidedBy === 'human' ? answer.outcome : undefined
  const note = (what: string) => (error: unknown) => {
    row.fault = [row.fault, `${what}: ${redact(messageOf(error))}`].filter(Boolean).join('; ')
    return false
  }
  if (said === 'rejected') await services.refuse(callOf(context)).catch(note('the No could not be saved'))
  const saved = await services.append(row).then(() => true, note('this row could not be saved'))
  if (saved && said === 'allowed-once') {
    await services.memory.approve(callOf(context), isLearnable(context)).catch(note('the Yes could not be counted'))
  }
  return row
}

export function provideStages(services: Services): typeof approvalMachine {
  return approvalMachine.provide({
    actors: {
      classify: fromPromise<Assessment, ApprovalContext>(({ input }) =>
        classify(services, input.request, input.settings),
      ),
      recall: fromPromise<Recollection, ApprovalContext>(({ input }) =>
        Promise.resolve(input).then((context) =>
          services.memory.recall(callOf(context), context.settings.filePass === 'all'),
        ),
      ),
      review: fromPromise<Review, ReviewInput>(({ input, signal }) => reviewStage(services, input, signal)),
      commit: fromPromise<Row, ApprovalContext>(({ input }) => commit(services, input)),
      ask: fromPromise<Answer, ApprovalContext>(({ input }) => input.askPerson()),
      record: fromPromise<Row, ApprovalContext>(({ input }) => record(services, input)),
    },
  })
}
