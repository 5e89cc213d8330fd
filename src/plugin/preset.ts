import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Events } from '../actors/events.ts'
import type { Languages } from '../actors/languages.ts'
import { DELEGATE_NAME, DELEGATE_PRESET } from '../domain/approval.ts'
import type { Language, Localized } from '../domain/language.ts'
import type { SettingsStore } from '../storage/settings/store.ts'
import { tryOptional } from './optional.ts'
import { service } from './seams/services.ts'
import { addPreset, loadedSessionsUnder, offersPreset, type PresetSpec, refreshMenus } from './seams/presets.ts'
import { presetOf } from './seams/session.ts'
import { isUntouched } from './session-log.ts'

interface PresetServices {
  settings: SettingsStore
  settingsChanges: Events
  languages: Languages
}

const DESCRIPTION: Localized = {
  en: 'Write inside the workspace; a model allows or refuses anything wider, and asks you when it cannot tell.',
  zh: '可在工作区内写入；需要更大权限时由模型批准或拒绝，拿不准再问你。',
}

/** The texts are getters, since the host reads them each time that it builds its menu. */
function specOf(language: () => Language): PresetSpec {
  return {
    sandbox: 'workspace-write',
    approval: 'ask',
    get name() {
      return DELEGATE_NAME[language()]
    },
    get description() {
      return DESCRIPTION[language()]
    },
  }
}

/** Gives a session the preset that a new one would get, unless it has had a turn or the user has picked its preset. */
function applyDefault(ctx: Context, session: Session, isOursTheDefault: boolean): void {
  const presets = service(ctx, 'permissionPresets')
  if (!presets || !offersPreset(ctx, DELEGATE_PRESET)) return
  if (session.header.origin === 'subagent' || !isUntouched(session)) return
  const hasOurs = presetOf(ctx, session) === DELEGATE_PRESET
  if (hasOurs === isOursTheDefault) return
  const wanted = isOursTheDefault ? DELEGATE_PRESET : presets.defaultPreset
  if (wanted !== undefined) presets.set(session, wanted)
}

/** Carries out "Use for new sessions". The host's own setting cannot, since it needs its default preset at boot. */
function followDefault(ctx: Context, services: PresetServices): void {
  /** The value of the setting that the loaded sessions follow. */
  let applied = false

  function apply(created?: Session): void {
    const wanted = services.settings.view().settings.delegate.defaultForNewSessions
    if (created) applyDefault(ctx, created, wanted)
    if (wanted === applied) return
    // The host's New Session opens a blank session that it already has, so that one must follow the setting too.
    for (const { session } of service(ctx, 'agents')?.list() ?? []) applyDefault(ctx, session, wanted)
    applied = wanted
  }

  const follow = (created?: Session): void => tryOptional('default-preset', () => apply(created))
  // Not `session/created`, during which later hosts refuse to change a session.
  ctx.on('agent/created', ({ agent }) => follow(agent.session))
  ctx.effect(() => services.settingsChanges.subscribe(() => follow()))
  follow()
}

/** Keeps the preset in the menu while the plugin is loaded, and has open pages show it as it is. */
function offerPreset(ctx: Context, services: PresetServices): void {
  const itsSessions = (): Session[] => loadedSessionsUnder(ctx, DELEGATE_PRESET)
  const refresh = (sessions?: Session[]): void =>
    tryOptional('preset-menu', () => refreshMenus(ctx, DELEGATE_PRESET, sessions ?? itsSessions()))

  ctx.effect(() => {
    const remove = addPreset(
      ctx,
      DELEGATE_PRESET,
      specOf(() => services.languages.of()),
    )
    refresh()
    return () => {
      // Once the preset is gone, the host no longer tells which sessions had chosen it.
      const sessions = tryOptional('preset-menu', itsSessions)
      remove()
      refresh(sessions)
    }
  })
  // A page that stayed open through a restart may have last seen the session while the plugin was off.
  ctx.on('agent/created', ({ agent: { session } }) => {
    if (presetOf(ctx, session) === DELEGATE_PRESET) refresh([session])
  })
  ctx.effect(() => services.languages.subscribe(refresh))
}

/** Adds "Approve for me" to the host's permission menu. */
export function mountPreset(ctx: Context, services: PresetServices): void {
  ctx.inject(['permissionPresets'], (scope) => {
    offerPreset(scope, services)
    followDefault(scope, services)
  })
}
