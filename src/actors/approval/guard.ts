import type { Answer } from '../../domain/approval.ts'
import { GUARD_TITLE } from '../../domain/guard.ts'
import type { Localized } from '../../domain/language.ts'
import { REASONS, type Why } from '../../domain/reasons.ts'
import { redact } from '../../domain/redaction.ts'
import type { Classification } from '../../domain/risk.ts'
import { decide, justRuns } from '../../machines/decision-table.ts'
import { type Facts, guardedFinding } from '../../machines/facts.ts'
import type { Languages } from '../languages.ts'
import type { Approvals, Question, RunningApproval } from './approvals.ts'
import { type FactServices, gatherFacts } from './gather-facts.ts'

export interface GuardServices extends FactServices {
  approvals: Pick<Approvals, 'start'>
  languages: Languages
}

/** A call that the host would run unasked, so that asking the person means raising a question with this `reason`. */
interface UnaskedCall extends Omit<Question, 'askPerson'> {
  raiseQuestion(reason: string): Promise<Answer>
}

const NOT_READ: Localized = { en: 'This call could not be read to its end.', zh: '无法完整读取这次调用。' }

const WOULD_LOSE_FILES: Localized = {
  en: 'This overwrites, moves or deletes something that is not saved, so it could not be undone.',
  zh: '这会覆盖、移动或删除没有保存的内容，因此无法撤销。',
}

const matchesRule = (rule: string): Localized => ({
  en: `This matches the always-ask rule "${rule}".`,
  zh: `匹配总是询问规则“${rule}”。`,
})

/** Why the guard asks about a call, in the words that the host's own panel shows. */
function causeOfGuardQuestion(facts: Facts, why: Why): Localized {
  if (why !== 'isGuarded') return REASONS[why].sentence
  // Whether the files can be saved is not looked up for a call that asks in any case, so a loss is the last cause.
  const { askRule, incomplete } = facts.classification ?? {}
  const finding = guardedFinding(facts)
  if (finding) return finding.message
  if (askRule !== undefined) return matchesRule(redact(askRule))
  return incomplete ? NOT_READ : WOULD_LOSE_FILES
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
  const reasonFor = (why: Why): string => GUARD_TITLE[language] + causeOfGuardQuestion(gathered, why)[language]
  const { verdict, why: whyStopped } = decide(gathered)
  // The reviewer would take a reason for the agent's own words, so a call that it may see has none.
  const request = { ...call.request, reason: verdict === 'ask' ? reasonFor(whyStopped) : '' }
  const askPerson = (why: Why = 'hasFault'): Promise<Answer> => call.raiseQuestion(request.reason || reasonFor(why))
  // A rule's refusal belongs in the ledger even if the turn has been stopped meanwhile.
  const signal = verdict === 'deny' ? undefined : call.signal
  const approval = services.approvals.start({ ...call, request, gathered, arrivedAt, askPerson, signal })
  return { classification, approval }
}
