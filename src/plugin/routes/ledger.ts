import * as v from 'valibot'
import type { EntriesPage } from '../../domain/ledger.ts'
import { DECIDERS, OUTCOMES } from '../../domain/row.ts'
import type { StatsReply } from '../../domain/wire.ts'
import { HttpError, IdSchema, parseInput, type Routes } from '../http/route.ts'

const EntriesSchema = v.object({
  q: v.optional(v.string()),
  decidedBy: v.optional(v.picklist(DECIDERS)),
  outcome: v.optional(v.picklist(OUTCOMES)),
  risky: v.optional(v.pipe(v.string(), v.parseBoolean())),
  limit: v.optional(v.pipe(v.string(), v.toNumber())),
  cursor: v.optional(v.string()),
})

export const ledgerRoutes: Routes = {
  'GET /entries': ({ hub, query, session }): Promise<EntriesPage> => {
    // A form leaves a filter that is not in use empty.
    const given = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''))
    return hub.ledger.entries({ ...parseInput(EntriesSchema, given), session })
  },

  'GET /stats': async ({ hub, query, session }): Promise<StatsReply> => ({
    ...(await hub.ledger.stats(session, query.timeZone)),
    cacheSize: hub.cache.size(hub.settings.view(session).settings.aiCacheTtlMs),
    budgets: (session ? [session] : hub.gate.budgetedSessions).map((id) =>
      hub.gate.budget(id, hub.settings.view(id).settings),
    ),
    breakers: hub.gate.breakers,
  }),

  'POST /clear': async ({ hub, body, session }) => {
    if (!hub.settings.view().settings.clearEnabled)
      throw new HttpError(403, 'clearing is off; turn on clearEnabled first')
    await hub.clear(parseInput(v.object({ session: IdSchema }), { session, ...body }).session)
    return { ok: true }
  },
}
