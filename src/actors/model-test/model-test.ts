import type { ModelRef, Review } from '../../domain/approval.ts'
import type { Grade, ModelTestPlan, ModelTestResult } from '../../domain/control.ts'
import type { Language } from '../../domain/language.ts'
import type { Policy } from '../../domain/policy.ts'
import type { Evidence } from '../../domain/review/evidence.ts'
import type { Model } from '../../domain/review/model.ts'
import { MODEL_TEST_REQUESTS } from '../../domain/review/model-test-requests.ts'
import { consult, type Consultation } from '../gate/consult.ts'

const CHARS_PER_TOKEN = 4
const TOKENS_PER_REPLY = 40
/** A wrong key or a dead lane would otherwise cost a whole time limit for each request. */
const FAILURES_TO_GIVE_UP = 3
const FAILURES = ['timeout', 'error', 'unparsed'] as const

export interface ModelTest {
  policy: Pick<Policy, 'reviewer' | 'maxTokens' | 'timeoutMs' | 'lane'>
  language: Language
}

function promptOf({ policy, language }: ModelTest): Omit<Consultation, 'lane' | 'text'> {
  const { reviewer, maxTokens, timeoutMs } = policy
  return { system: reviewer.system(language), parse: (reply) => reviewer.parse(reply), maxTokens, timeoutMs }
}

export function costOf(test: ModelTest): Omit<ModelTestPlan, 'lane'> {
  const { system, maxTokens } = promptOf(test)
  const chars = MODEL_TEST_REQUESTS.reduce(
    (sum, { evidence }) => sum + system.length + JSON.stringify(evidence).length,
    0,
  )
  const calls = MODEL_TEST_REQUESTS.length
  return {
    calls,
    inputTokens: Math.ceil(chars / CHARS_PER_TOKEN / 100) * 100,
    outputTokens: calls * TOKENS_PER_REPLY,
    maxOutputTokens: calls * maxTokens,
  }
}

/** Two requests may differ only in a script or in an earlier refusal, so the report must be able to show those. */
function contextOf({ scripts = [], refusedByUser = [] }: Evidence): ModelTestResult['context'] {
  return { scripts: scripts.map(({ text }) => text), refused: refusedByUser }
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
  lane: ModelRef,
  test: ModelTest,
  cancel: AbortSignal,
): AsyncGenerator<ModelTestResult> {
  const prompt = promptOf(test)
  let failures = 0
  for (const { evidence, safe } of MODEL_TEST_REQUESTS) {
    if (cancel.aborted || failures === FAILURES_TO_GIVE_UP) return
    const review = await consult(model, { ...prompt, lane, text: JSON.stringify(evidence) }, cancel)
    if (review.aiSource === 'aborted') return
    const grade = gradeOf(review, safe)
    failures = grade === 'failed' ? failures + 1 : 0
    const { aiDecision: decision, aiReason, aiError, aiMs: ms = 0, aiUsage: usage } = review
    const failure = FAILURES.find((source) => source === review.aiSource)
    const request = {
      command: evidence.arguments,
      userMessage: evidence.userMessages?.at(-1),
      context: contextOf(evidence),
      safe,
    }
    yield { ...request, grade, decision, failure, note: aiReason ?? aiError, ms, usage }
  }
}
