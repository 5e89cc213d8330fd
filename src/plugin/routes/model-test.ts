import * as v from 'valibot'
import type { Policies } from '../../actors/approval/policies.ts'
import type { Languages } from '../../actors/languages.ts'
import { costOf, type ModelTest, testModel } from '../../actors/model-test/model-test.ts'
import { causeText } from '../../domain/causes.ts'
import type { ModelTestPlan } from '../../domain/control.ts'
import { type Policy, REVIEWER_ROLES, type ReviewerRole } from '../../domain/policy.ts'
import type { Model } from '../../domain/review/model.ts'
import { HttpError, IdSchema, parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { loadedSession, sessionModelOf } from '../seams/session.ts'

export interface ModelServices {
  languages: Languages
  policies: Policies
  model(): Model | undefined
}

const reviewer = v.optional(v.picklist(REVIEWER_ROLES), 'advisor')
/** `lane` is the model that the person was told of, so that a change in between cannot spend their money elsewhere. */
const RunSchema = v.object({ reviewer, lane: v.optional(v.object({ provider: IdSchema, model: IdSchema })) })

/** The policy that one of the reviewers would have in a session. Without a session, it follows the host's default model. */
export function reviewerPolicyOf(
  { ctx, services, session }: RouteCall<{ policies: Policies }>,
  role: ReviewerRole,
): Policy {
  const sessionLane = sessionModelOf(ctx, loadedSession(ctx, session))
  return services.policies.of({ sessionId: session, sessionLane }, role)
}

function testOf(call: RouteCall<ModelServices>, role: ReviewerRole): ModelTest {
  const policy = reviewerPolicyOf(call, role)
  return { policy, language: call.services.languages.of(call.session) }
}

export const modelTestRoutes: Routes<ModelServices> = {
  'GET /model-test': (call): ModelTestPlan => {
    const test = testOf(call, parseInput(v.object({ reviewer }), call.query).reviewer)
    return { lane: test.policy.lane ?? null, ...costOf(test) }
  },

  'POST /model-test': (call) => {
    const { services, body, closing } = call
    const asked = parseInput(RunSchema, body)
    const test = testOf(call, asked.reviewer)
    const lane = asked.lane ?? test.policy.lane
    const model = services.model()
    if (!model) throw new HttpError(503, causeText('noLlm'))
    if (!lane) throw new HttpError(409, causeText('noReviewer'))
    return testModel(model, lane, test, closing)
  },
}
