import * as v from 'valibot'
import type { Policies } from '../../actors/approval/policies.ts'
import type { Languages } from '../../actors/languages.ts'
import { LANGUAGES } from '../../domain/language.ts'
import { withoutSecrets } from '../../domain/settings/layers.ts'
import type { ConfigReply, ModelsReply } from '../../domain/wire.ts'
import type { SettingsHistory } from '../../storage/settings/history.ts'
import type { SettingsStore } from '../../storage/settings/store.ts'
import { parseInput, type Routes } from '../http/route.ts'
import { catalogue } from '../model.ts'
import { reviewerPolicyOf } from './model-test.ts'

export interface SettingsServices {
  history: SettingsHistory
  languages: Languages
  policies: Policies
  settings: SettingsStore
}

function configOf(services: SettingsServices, session: string | undefined): ConfigReply {
  const { settings, layer, explicit } = services.settings.view(session)
  const { summaryChars, contextTurns } = explicit
  return {
    settings: withoutSecrets(settings),
    saved: services.settings.view().layer,
    overrides: session ? layer : {},
    explicit: { summaryChars, contextTurns },
    history: services.history.latest(),
  }
}

export const settingsRoutes: Routes<SettingsServices> = {
  'GET /config': ({ services, session }) => configOf(services, session),

  'POST /config': async ({ services, session, body }) => {
    await services.settings.update(body, session)
    return configOf(services, session)
  },

  'GET /models': async (call): Promise<ModelsReply> => {
    const advisor = reviewerPolicyOf(call, 'advisor')
    return {
      providers: await catalogue(call.ctx),
      lane: advisor.lane ?? null,
      delegateLane: reviewerPolicyOf(call, 'delegate').lane ?? null,
      evidence: advisor.evidence,
    }
  },

  'POST /language': async ({ services, body }) => {
    await services.languages.reportPanel(parseInput(v.object({ language: v.picklist(LANGUAGES) }), body).language)
    return { ok: true }
  },
}
