import { modelName, type Review } from '../../domain/approval.ts'
import { causeText } from '../../domain/causes.ts'
import { digest } from '../../domain/identity.ts'
import { mayTakeProse, toolKindOf } from '../../domain/operation.ts'
import { type Circumstances, circumstancesOf, evidenceOf } from '../../domain/review/evidence.ts'
import type { Model } from '../../domain/review/model.ts'
import type { ApprovalContext } from '../../machines/approval-context.ts'
import type { ReviewInput } from '../../machines/approval.ts'
import { isWithin, realFolderOf } from '../../storage/paths.ts'
import type { AiGate, ReviewJob } from '../gate/gate.ts'
import type { Languages } from '../languages.ts'
import { assessmentOf, classificationOf } from './views.ts'

const VARIANT_CHARS = 16

export interface ReviewServices {
  gate: Pick<AiGate, 'stamp' | 'review' | 'breakers'>
  /** The model is looked up for each review, since the host's service can come and go. */
  model(): Model | undefined
  languages: Pick<Languages, 'of'>
}

function circumstancesIn(context: ApprovalContext): Circumstances {
  const { request, policy, memory } = context
  const { writes, scriptTexts = [] } = classificationOf(context)
  const workspace = realFolderOf(request.workspace || request.cwd)
  const sources = {
    userMessages: request.userMessages,
    scripts: scriptTexts,
    outsidePaths: [...new Set(writes.map(({ path }) => path))].filter((path) => !isWithin(path, workspace)),
    findings: assessmentOf(context).findings,
    toolDescription: request.toolDescription,
    refusals: memory?.recentRefusals ?? [],
    alsoAskAbout: policy.project.rules.askTheReviewerAbout,
  }
  return circumstancesOf(sources, policy.evidence)
}

export async function reviewStage(services: ReviewServices, input: ReviewInput, signal: AbortSignal): Promise<Review> {
  const { request, policy } = input
  const { lane, reviewer, settings, maxTokens, timeoutMs } = policy
  const model = services.model()
  if (!model) return { aiSource: 'unavailable', aiError: causeText('noLlm') }
  if (!lane) return { aiSource: 'unavailable', aiError: causeText('noReviewer') }

  const assessment = assessmentOf(input)
  const language = services.languages.of(request.sessionId)
  const circumstances = circumstancesIn(input)
  // A tool that takes prose may act on an argument that the identity drops, such as `description`.
  const unknownArguments = mayTakeProse(toolKindOf(request.toolName)) ? assessment.text : undefined
  const dependsOn = [request.agentKind, lane, reviewer.version, language, circumstances, unknownArguments]
  const variant = digest(...dependsOn).slice(0, VARIANT_CHARS)
  const begun = { aiModel: modelName(lane), aiVariant: variant, aiGate: services.gate.stamp(lane) }
  const job: ReviewJob = {
    sessionId: request.sessionId,
    key: policy.reusesVerdicts ? { identity: assessment.identity, variant } : undefined,
    limits: settings,
    lane,
    system: reviewer.system(language),
    text: JSON.stringify(evidenceOf(request, assessment, circumstances)),
    parse: (reply) => reviewer.parse(reply),
    maxTokens,
    timeoutMs,
    onCall: () => input.began({ ...begun, aiMs: 0 }),
  }
  input.began(begun)
  return { ...begun, ...(await services.gate.review(model, job, signal)) }
}
