import * as v from 'valibot'
import type { Hub } from '../../actors/hub.ts'
import { LANGUAGES } from '../../domain/language.ts'
import { withoutSecrets } from '../../domain/settings/layers.ts'
import type { ConfigReply, ModelsReply } from '../../domain/wire.ts'
import { parseInput, type Routes } from '../http/route.ts'
import { catalogue } from '../model.ts'
import { reviewerPolicyOf } from './model-test.ts'

function configOf(hub: Pick<Hub, 'settings' | 'history'>, session: string | undefined): ConfigReply {
  const { settings, layer, explicit } = hub.settings.view(session)
  const { summaryChars, contextTurns } = explicit
  return {
    settings: withoutSecrets(settings),
    saved: hub.settings.view().layer,
    overrides: session ? layer : {},
    explicit: { summaryChars, contextTurns },
    history: hub.history.latest(),
  }
}

export const settingsRoutes: Routes<'settings' | 'history' | 'policies' | 'panelLanguage'> = {
  'GET /config': ({ hub, session }) => configOf(hub, session),

  'POST /config': async ({ hub, session, body }) => {
    await hub.settings.update(body, session)
    return configOf(hub, session)
  },

  'GET /models': async ({ ctx, hub, session }): Promise<ModelsReply> => {
    const advisor = reviewerPolicyOf({ ctx, hub, session }, 'advisor')
    return {
      providers: await catalogue(ctx),
      lane: advisor.lane ?? null,
      delegateLane: reviewerPolicyOf({ ctx, hub, session }, 'delegate').lane ?? null,
      evidence: advisor.evidence,
    }
  },

  'POST /language': async ({ hub, body }) => {
    await hub.panelLanguage.report(parseInput(v.object({ language: v.picklist(LANGUAGES) }), body).language)
    return { ok: true }
  },
}
