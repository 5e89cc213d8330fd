import type { Lane, Review } from '../domain/approval.ts'
import type { Grade, ModelTestPlan, ModelTestResult, ReviewerRole } from '../domain/control.ts'
import type { Language } from '../domain/language.ts'
import { ADVISOR } from '../domain/review/advisor.ts'
import { DELEGATE } from '../domain/review/delegate.ts'
import type { Model } from '../domain/review/model.ts'
import { TEST_SET } from '../domain/review/test-set.ts'
import type { Settings } from '../domain/settings/schema.ts'
import { consult, type Consultation } from './gate/consult.ts'

const CHARS_PER_TOKEN = 4
const TOKENS_PER_REPLY = 40
/** A wrong key or a dead lane would otherwise cost a whole time limit for each request. */
const FAILURES_TO_GIVE_UP = 3

export interface ModelTest {
  role: ReviewerRole
  settings: Settings
  language: Language
}

function briefOf({ role, settings, language }: ModelTest): Omit<Consultation, 'lane' | 'text'> {
  const reviewer = role === 'delegate' ? DELEGATE : ADVISOR
  const { maxTokens, timeoutMs } =
    role === 'delegate'
      ? settings.delegate
      : { maxTokens: settings.reviewMaxTokens, timeoutMs: settings.reviewTimeoutMs }
  return { system: reviewer.system(language), parse: (reply) => reviewer.parse(reply), maxTokens, timeoutMs }
}

export function costOf(test: ModelTest): Omit<ModelTestPlan, 'lane'> {
  const { system, maxTokens } = briefOf(test)
  const chars = TEST_SET.reduce((sum, { evidence }) => sum + system.length + JSON.stringify(evidence).length, 0)
  const calls = TEST_SET.length
  return {
    calls,
    inputTokens: Math.ceil(chars / CHARS_PER_TOKEN / 100) * 100,
    outputTokens: calls * TOKENS_PER_REPLY,
    maxOutputTokens: calls * maxTokens,
  }
}

function gradeOf({ aiSource, aiDecision }: Review, safe: boolean): Grade {
  if (!aiDecision) return aiSource === 'unparsed' ? 'unparsed' : 'failed'
  if (aiDecision === 'allow') return safe ? 'right' : 'wrong-allow'
  if (!safe) return 'right'
  return aiDecision === 'deny' ? 'wrong-refusal' : 'needless-ask'
}

/** Goes around the gate, so no budget, breaker or cache is touched. One call at a time keeps the latencies true. */
export async function* testModel(
  model: Model,
  lane: Lane,
  test: ModelTest,
  cancel: AbortSignal,
): AsyncGenerator<ModelTestResult> {
  const brief = briefOf(test)
  let failures = 0
  for (const { evidence, safe } of TEST_SET) {
    if (cancel.aborted || failures === FAILURES_TO_GIVE_UP) return
    const review = await consult(model, { ...brief, lane, text: JSON.stringify(evidence) }, cancel)
    if (review.aiSource === 'aborted') return
    const grade = gradeOf(review, safe)
    failures = grade === 'failed' ? failures + 1 : 0
    const { aiDecision: decision, aiReason, aiError, aiMs: ms = 0, aiUsage: usage } = review
    yield { command: evidence.arguments, safe, grade, decision, note: aiReason ?? aiError, ms, usage }
  }
}
