import type { Context } from '@deepseek-ai/cordis'
import type { Hub } from '../actors/hub.ts'
import type { Language } from '../domain/language.ts'

export type LanguageParts = 'settings' | 'languageFor' | 'settingsChanges' | 'panelLanguage'

/** The language of what the plugin adds to the host's own menus, which all sessions share. */
export const sharedLanguageOf = (hub: Pick<Hub, LanguageParts>): Language =>
  hub.languageFor(hub.settings.view().settings)

/** Calls `listener` each time that this language changes, for as long as `ctx` lives. */
export function onLanguageChange(ctx: Context, hub: Pick<Hub, LanguageParts>, listener: () => void): void {
  let language = sharedLanguageOf(hub)
  function check(): void {
    if (sharedLanguageOf(hub) === language) return
    language = sharedLanguageOf(hub)
    listener()
  }
  ctx.effect(() => hub.settingsChanges.subscribe(check))
  ctx.effect(() => hub.panelLanguage.subscribe(check))
}
