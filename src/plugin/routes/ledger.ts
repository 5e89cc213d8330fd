import * as v from 'valibot'
import type { AiGate } from '../../actors/gate/gate.ts'
import type { Ledger } from '../../actors/ledger/ledger.ts'
import type { EntriesPage } from '../../domain/ledger.ts'
import { DECIDERS, OUTCOMES } from '../../domain/row.ts'
import type { StatsReply } from '../../domain/wire.ts'
import type { SettingsStore } from '../../storage/settings/store.ts'
import type { VerdictCache } from '../../storage/verdict-cache.ts'
import { HttpError, IdSchema, parseInput, type Routes } from '../http/route.ts'
import { listedSessions } from '../seams/session.ts'

export interface LedgerServices {
  cache: VerdictCache
  gate: AiGate
  ledger: Ledger
  settings: SettingsStore
  clear(sessionId: string): Promise<void>
}

const EntriesSchema = v.object({
  q: v.optional(v.string()),
  decidedBy: v.optional(v.picklist(DECIDERS)),
  outcome: v.optional(v.picklist(OUTCOMES)),
  risky: v.optional(v.pipe(v.string(), v.parseBoolean())),
  limit: v.optional(v.pipe(v.string(), v.toNumber())),
  cursor: v.optional(v.string()),
})

export const ledgerRoutes: Routes<LedgerServices> = {
  'GET /entries': async ({ ctx, services, query, session }): Promise<EntriesPage> => {
    // A form leaves a filter that is not in use empty.
    const given = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''))
    const filters = parseInput(EntriesSchema, given)
    // Within one session every row has the same title, so a word of it would find them all.
    const listed = filters.q && !session ? await listedSessions(ctx) : []
    const titles = Object.fromEntries(listed.map(({ id, title = '' }) => [id, title]))
    return services.ledger.entries({ ...filters, session }, titles)
  },

  'GET /stats': async ({ services, query, session }): Promise<StatsReply> => ({
    ...(await services.ledger.stats(session, query.timeZone)),
    cacheSize: services.cache.size(services.settings.view(session).settings.aiCacheTtlMs),
    budgets: (session ? [session] : services.gate.budgetedSessions).map((id) =>
      services.gate.budget(id, services.settings.view(id).settings),
    ),
    breakers: services.gate.breakers,
  }),

  'POST /clear': async ({ services, body, session }) => {
    if (!services.settings.view().settings.clearEnabled)
      throw new HttpError(403, 'clearing is off; turn on clearEnabled first')
    await services.clear(parseInput(v.object({ session: IdSchema }), { session, ...body }).session)
    return { ok: true }
  },
}
