import { join } from 'node:path'
import { digest } from '../../domain/identity.ts'
import { changesBetween, parseConfig, type ParsedLayer, resolveSettings } from '../../domain/settings/layers.ts'
import type { Settings, SettingsLayer } from '../../domain/settings/schema.ts'
import type { SettingsEvent } from '../../domain/wire.ts'
import { sessionFolder } from '../layout.ts'
import { type Reading, SettingsFile } from './file.ts'

export interface SettingsView {
  settings: Settings
  /** The layer of this scope: the saved settings, or the session's overrides. */
  layer: SettingsLayer
  /** What could not be read, in this layer or below. It may have been a restriction, so nothing passes meanwhile. */
  errors: string[]
}

interface Scope {
  file: SettingsFile
  last?: { below: SettingsView; reading: Reading; view: SettingsView }
}

function stack(below: SettingsView | undefined, { layer, errors }: ParsedLayer, origin: string): SettingsView {
  const isEmpty = Object.keys(layer).length === 0
  return {
    settings: below && isEmpty ? below.settings : resolveSettings(below?.settings ?? {}, layer),
    layer,
    errors: [...(below?.errors ?? []), ...errors.map((error) => `${origin}: ${error}`)],
  }
}

/** The settings in force: a session's overrides over the saved file, over the plugin's config, over the defaults. */
export class SettingsStore {
  readonly #root: string
  readonly #config: SettingsView
  readonly #onChange: (event: SettingsEvent) => void
  readonly #scopes = new Map<string | undefined, Scope>()
  #updating: Promise<unknown> = Promise.resolve()

  constructor(root: string, config?: unknown, onChange: (event: SettingsEvent) => void = () => undefined) {
    this.#root = root
    this.#config = stack(undefined, parseConfig(config), 'cordis.patch.yml')
    this.#onChange = onChange
  }

  view(sessionId?: string): SettingsView {
    const below = sessionId === undefined ? this.#config : this.view()
    const scope = this.#scopeOf(sessionId)
    const { file, last } = scope
    const reading = file.read()
    if (last?.below === below && last.reading === reading) return last.view

    const view = stack(below, reading, file.path)
    scope.last = { below, reading, view }
    const changes = last ? changesBetween(stack(below, last.reading, file.path).settings, view.settings) : []
    // Every process that notices this change gives it the same id.
    const id = digest(file.path, last?.reading.stamp, reading.stamp)
    if (changes.length > 0) this.#onChange({ id, ts: Date.now(), sessionId, changes })
    return view
  }

  /** Applies a JSON merge patch to the saved settings, or to one session's overrides. */
  update(patch: Record<string, unknown>, sessionId?: string): Promise<SettingsView> {
    const updated = this.#updating.then(async () => {
      // A change is noticed against the last view, so there must be one.
      this.view(sessionId)
      await this.#scopeOf(sessionId).file.update(patch)
      return this.view(sessionId)
    })
    this.#updating = updated.catch(() => undefined)
    return updated
  }

  #scopeOf(sessionId: string | undefined): Scope {
    let scope = this.#scopes.get(sessionId)
    if (!scope) {
      const folder = sessionId === undefined ? this.#root : sessionFolder(this.#root, sessionId)
      scope = { file: new SettingsFile(join(folder, 'settings.json'), sessionId === undefined ? 'saved' : 'session') }
      this.#scopes.set(sessionId, scope)
    }
    return scope
  }
}
