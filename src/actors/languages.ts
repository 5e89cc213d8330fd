import type { Language } from '../domain/language.ts'
import type { PanelLanguage } from '../storage/panel-language.ts'
import type { SettingsStore } from '../storage/settings/store.ts'
import type { Events } from './events.ts'

/** Says which language the plugin speaks: the one that is set, or else the panel's. */
export class Languages {
  readonly #settings: SettingsStore
  readonly panel: PanelLanguage
  readonly #settingsChanges: Events

  constructor(settings: SettingsStore, panel: PanelLanguage, settingsChanges: Events) {
    this.#settings = settings
    this.panel = panel
    this.#settingsChanges = settingsChanges
  }

  /** Without a session, it is the language of what all sessions share, such as the host's menus. */
  of(sessionId?: string): Language {
    const { language } = this.#settings.view(sessionId || undefined).settings
    return language === 'auto' ? this.panel.current : language
  }

  async reportPanel(language: Language): Promise<void> {
    const saved = this.panel.report(language)
    this.#settingsChanges.publish()
    await saved
  }

  /** Calls `listener` each time that the shared language changes, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    let language = this.of()
    return this.#settingsChanges.subscribe(() => {
      if (this.of() === language) return
      language = this.of()
      listener()
    })
  }
}
