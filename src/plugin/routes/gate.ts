import * as v from 'valibot'
import type { Checkpoints } from '../../actors/checkpoints/checkpoints.ts'
import type { Classifier } from '../../actors/classifier/classifier.ts'
import type { AiGate } from '../../actors/gate/gate.ts'
import type { Ledger } from '../../actors/ledger/ledger.ts'
import type { Tuner } from '../../actors/tuning/tuner.ts'
import { parseLimits } from '../../domain/parse-limits.ts'
import type { TuningReply } from '../../domain/tuning.ts'
import type { RuntimeReply } from '../../domain/wire.ts'
import type { SettingsStore } from '../../storage/settings/store.ts'
import { HttpError, IdSchema, parseInput, type Routes } from '../http/route.ts'

export interface GateServices {
  checkpoints: Checkpoints
  classifier: Classifier
  gate: AiGate
  ledger: Ledger
  settings: SettingsStore
  tuner: Tuner
}

const TuneQuery = v.object({ examples: v.optional(v.pipe(v.string(), v.parseBoolean())) })

function runtimeOf(services: GateServices, session: string | undefined): RuntimeReply {
  const sessions = new Set([...(session ? [session] : []), ...services.gate.budgetedSessions])
  return {
    now: Date.now(),
    workers: [
      services.classifier.status,
      services.ledger.status,
      ...services.checkpoints.workers,
      services.tuner.status,
    ],
    budgets: [...sessions]
      .map((id) => services.gate.budget(id, services.settings.view(id).settings))
      .filter(({ sessionId, spentAt }) => sessionId === session || spentAt.length > 0),
    breakers: services.gate.breakers,
  }
}

export const gateRoutes: Routes<GateServices> = {
  'GET /runtime': ({ services, session }) => runtimeOf(services, session),

  'POST /breaker/reset': ({ services, body }) => {
    const { lane } = parseInput(v.object({ lane: IdSchema }), body)
    if (!services.gate.resetBreaker(lane)) throw new HttpError(404, `there is no breaker for ${JSON.stringify(lane)}`)
    return { ok: true }
  },

  'GET /tune': ({ services, query: { examples, ...limits } }): Promise<TuningReply> =>
    services.tuner.compare(parseLimits(limits), parseInput(TuneQuery, { examples })),
}
