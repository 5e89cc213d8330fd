import { laneName, type Review } from '../domain/approval.ts'
import { digest } from '../domain/identity.ts'
import type { Language } from '../domain/language.ts'
import { ADVISOR } from '../domain/review/advisor.ts'
import { DELEGATE } from '../domain/review/delegate.ts'
import { laneFor, type Model } from '../domain/review/model.ts'
import { evidenceOf } from '../domain/review/reviewer.ts'
import type { Settings } from '../domain/settings/schema.ts'
import { isKnownTool } from '../domain/tools.ts'
import type { ReviewInput } from '../machines/approval.ts'
import type { AiGate, ReviewJob } from './gate/gate.ts'
import { assessmentOf } from './views.ts'

export interface ReviewServices {
  gate: AiGate
  /** Looked up for each review, since the host's service can come and go. */
  model(): Model | undefined
  languageFor(settings: Settings): Language
}

export async function reviewStage(services: ReviewServices, input: ReviewInput, signal: AbortSignal): Promise<Review> {
  const { request, settings, delegated } = input
  const model = services.model()
  if (!model) return { aiSource: 'unavailable', aiError: 'the host has no llm service' }
  const lane = laneFor(settings, delegated, request.sessionLane)
  if (!lane) return { aiSource: 'unavailable', aiError: 'no reviewer model is set, and the session has none' }

  const assessment = assessmentOf(input)
  const reviewer = delegated ? DELEGATE : ADVISOR
  const language = services.languageFor(settings)
  const evidence = evidenceOf(request, assessment, delegated ? [] : request.userMessages)
  // An unknown tool may act on an argument that the identity drops, such as `description`.
  const seen = [evidence.userMessages, isKnownTool(request.toolName) ? undefined : evidence.arguments]
  const variant = digest(request.agentKind, lane, reviewer.version, language, ...seen).slice(0, 16)
  const facts = { aiModel: laneName(lane), aiVariant: variant, aiGate: services.gate.stamp(lane) }
  const job: ReviewJob = {
    sessionId: request.sessionId,
    key: delegated ? undefined : { identity: assessment.identity, variant },
    limits: settings,
    lane,
    system: reviewer.system(language),
    text: JSON.stringify(evidence),
    parse: (reply) => reviewer.parse(reply),
    maxTokens: delegated ? settings.delegate.maxTokens : settings.reviewMaxTokens,
    timeoutMs: delegated ? settings.delegate.timeoutMs : settings.reviewTimeoutMs,
    onCall: () => input.began({ ...facts, aiMs: 0 }),
  }
  input.began(facts)
  return { ...facts, ...(await services.gate.review(model, job, signal)) }
}
