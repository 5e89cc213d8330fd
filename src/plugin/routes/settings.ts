import * as v from 'valibot'
import type { Hub } from '../../actors/hub.ts'
import { LANGUAGES } from '../../domain/language.ts'
import { laneFor } from '../../domain/review/model.ts'
import type { ConfigReply, ModelsReply } from '../../domain/wire.ts'
import { parseInput, type Routes } from '../http/route.ts'
import { catalogue } from '../model.ts'
import { laneOf, service } from '../seams.ts'

function configOf(hub: Hub, session: string | undefined): ConfigReply {
  const { settings, layer } = hub.settings.view(session)
  return { settings, saved: hub.settings.view().layer, overrides: session ? layer : {}, history: hub.history.latest() }
}

export const settingsRoutes: Routes = {
  'GET /config': ({ hub, session }) => configOf(hub, session),

  'POST /config': async ({ hub, session, body }) => {
    await hub.settings.update(body, session)
    return configOf(hub, session)
  },

  'GET /models': async ({ ctx, hub, session }): Promise<ModelsReply> => {
    const { settings } = hub.settings.view(session)
    const sessionLane = laneOf(ctx, session ? service(ctx, 'sessions')?.get(session) : undefined)
    return {
      providers: await catalogue(ctx),
      lane: laneFor(settings, false, sessionLane) ?? null,
      delegateLane: laneFor(settings, true, sessionLane) ?? null,
    }
  },

  'POST /language': async ({ hub, body }) => {
    await hub.panelLanguage.report(parseInput(v.object({ language: v.picklist(LANGUAGES) }), body).language)
    return { ok: true }
  },
}
