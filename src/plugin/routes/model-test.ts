import * as v from 'valibot'
import { costOf, type ModelTest, testModel } from '../../actors/model-test.ts'
import { type ModelTestPlan, REVIEWER_ROLES, type ReviewerRole } from '../../domain/control.ts'
import { laneFor } from '../../domain/review/model.ts'
import { HttpError, IdSchema, parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { laneOf, service } from '../seams.ts'

const reviewer = v.optional(v.picklist(REVIEWER_ROLES), 'advisor')
/** `lane` is the one that the person was told of, so that a change in between cannot spend their money elsewhere. */
const RunSchema = v.object({ reviewer, lane: v.optional(v.object({ provider: IdSchema, model: IdSchema })) })

function testOf({ hub, session }: RouteCall, role: ReviewerRole): ModelTest {
  const { settings } = hub.settings.view(session)
  return { role, settings, language: hub.languageFor(settings) }
}

function planOf({ ctx, session }: RouteCall, test: ModelTest): ModelTestPlan {
  const sessionLane = laneOf(ctx, session ? service(ctx, 'sessions')?.get(session) : undefined)
  return { lane: laneFor(test.settings, test.role === 'delegate', sessionLane) ?? null, ...costOf(test) }
}

export const modelTestRoutes: Routes = {
  'GET /model-test': (call) => planOf(call, testOf(call, parseInput(v.object({ reviewer }), call.query).reviewer)),

  'POST /model-test': async (call) => {
    const { hub, body, res, closing } = call
    const asked = parseInput(RunSchema, body)
    const test = testOf(call, asked.reviewer)
    const lane = asked.lane ?? planOf(call, test).lane
    const model = hub.model()
    if (!model) throw new HttpError(503, 'the host has no llm service')
    if (!lane) throw new HttpError(409, 'no reviewer model is set, and the session has none')

    const left = new AbortController()
    res.on('close', () => left.abort())
    res
      .writeHead(200, { 'content-type': 'application/x-ndjson; charset=utf-8', 'x-accel-buffering': 'no' })
      .flushHeaders()
    for await (const result of testModel(model, lane, test, AbortSignal.any([left.signal, closing]))) {
      res.write(`${JSON.stringify(result)}\n`)
    }
    res.end()
  },
}
