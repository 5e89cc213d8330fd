import type { Answer } from '../../domain/approval.ts'
import type { Classification } from '../../domain/risk.ts'
import type { Asking } from '../../machines/approval-context.ts'
import { decide, justRuns } from '../../machines/decision-table.ts'
import type { Languages } from '../languages.ts'
import type { Approvals, Question, RunningApproval } from './approvals.ts'
import { type FactServices, gatherFacts } from './gather-facts.ts'
import { guardReasonOf } from './guard-question.ts'

export interface GuardServices extends FactServices {
  approvals: Pick<Approvals, 'start'>
  languages: Languages
}

/** A call that the host would run unasked, so that asking the person means raising a question with this `reason`. */
interface UnaskedCall extends Omit<Question, 'askPerson'> {
  raiseQuestion(reason: string, asking: Asking): Promise<Answer>
}

/** Decides about a call that the host would run unasked. One that just runs gets no approval, which spares it an actor. */
export async function judgeUnaskedCall(
  services: GuardServices,
  call: UnaskedCall,
): Promise<{ classification?: Classification; approval?: RunningApproval }> {
  const arrivedAt = performance.now()
  const subject = { request: call.request, policy: services.policies.of(call.request), checkpoint: call.checkpoint }
  const gathered = await gatherFacts(services, subject, { saveFiles: true })
  const { classification } = gathered
  if (justRuns(gathered)) return { classification }

  const language = services.languages.of(call.request.sessionId)
  const { verdict, why } = decide(gathered)
  // The reviewer would take a reason for the agent's own words, so a call that it may see has none.
  const request = { ...call.request, reason: verdict === 'ask' ? guardReasonOf({ ...gathered, why }, language) : '' }
  const askPerson = (asking: Asking): Promise<Answer> =>
    call.raiseQuestion(request.reason || guardReasonOf(asking, language), asking)
  // A rule's refusal belongs in the ledger even if the turn has been stopped meanwhile.
  const signal = verdict === 'deny' ? undefined : call.signal
  const approval = services.approvals.start({ ...call, request, gathered, arrivedAt, askPerson, signal })
  return { classification, approval }
}
