import * as v from 'valibot'
import type { Hub } from '../../actors/hub.ts'
import { parseLimits } from '../../domain/parse-limits.ts'
import type { TuningReply } from '../../domain/tuning.ts'
import type { RuntimeReply } from '../../domain/wire.ts'
import { HttpError, IdSchema, parseInput, type Routes } from '../http/route.ts'

const TuneQuery = v.object({ examples: v.optional(v.pipe(v.string(), v.parseBoolean())) })

function runtimeOf(
  hub: Pick<Hub, 'gate' | 'settings' | 'classifier' | 'ledger' | 'changes' | 'tuner'>,
  session: string | undefined,
): RuntimeReply {
  const sessions = new Set([...(session ? [session] : []), ...hub.gate.budgetedSessions])
  return {
    now: Date.now(),
    workers: [hub.classifier.status, hub.ledger.status, ...hub.changes.workers, hub.tuner.status],
    budgets: [...sessions]
      .map((id) => hub.gate.budget(id, hub.settings.view(id).settings))
      .filter(({ sessionId, spentAt }) => sessionId === session || spentAt.length > 0),
    breakers: hub.gate.breakers,
  }
}

export const gateRoutes: Routes = {
  'GET /runtime': ({ hub, session }) => runtimeOf(hub, session),

  'POST /breaker/reset': ({ hub, body }) => {
    const { lane } = parseInput(v.object({ lane: IdSchema }), body)
    if (!hub.gate.resetBreaker(lane)) throw new HttpError(404, `there is no breaker for ${JSON.stringify(lane)}`)
    hub.frames.publish({ type: 'stale', what: 'health' })
    return { ok: true }
  },

  'GET /tune': ({ hub, query: { examples, ...limits } }): Promise<TuningReply> =>
    hub.tuner.compare(parseLimits(limits), parseInput(TuneQuery, { examples })),
}
