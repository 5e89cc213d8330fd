import { join } from 'node:path'
import PQueue from 'p-queue'
import { digest } from '../../domain/identity.ts'
import { mergePatch } from '../../domain/json.ts'
import {
  changesBetween,
  overrideSettings,
  parseConfig,
  type ParsedLayer,
  resolveSettings,
} from '../../domain/settings/layers.ts'
import { DEFAULTS, type Settings, type SettingsLayer } from '../../domain/settings/schema.ts'
import type { SettingsEvent } from '../../domain/wire.ts'
import { sessionFolder } from '../layout.ts'
import { RecentMap } from '../recent-map.ts'
import { type FileVersion, SettingsFile } from './file.ts'

/** The overrides of a session that is no longer remembered are read from its file again. */
const REMEMBERED_SESSIONS = 256

export interface SettingsView {
  settings: Settings
  /** The layer of this scope: the saved settings, or the session's overrides. */
  layer: SettingsLayer
  /** The values that the user has set, in this layer or below, without the defaults. */
  explicit: SettingsLayer
  /** What could not be read, in this layer or below. It may have been a restriction, so nothing passes meanwhile. */
  errors: string[]
}

type UpdateOptions = Pick<SettingsEvent, 'byCommand'>

/** The saved settings, or one session's overrides. */
interface LayerState {
  file: SettingsFile
  /** The last view, with the two inputs that it was computed from. */
  last?: { below: SettingsView; version: FileVersion; view: SettingsView }
  /** The options of the update that is under way, which go on the event that reports it. */
  updating?: UpdateOptions
}

const DEFAULT_VIEW: SettingsView = { settings: DEFAULTS, layer: {}, explicit: {}, errors: [] }

function addLayer(
  below: SettingsView,
  { layer, errors }: ParsedLayer,
  origin: string,
  merge: (settings: Settings, layer: SettingsLayer) => Settings,
): SettingsView {
  const isEmpty = Object.keys(layer).length === 0
  return {
    settings: isEmpty ? below.settings : merge(below.settings, layer),
    layer,
    explicit: isEmpty ? below.explicit : (mergePatch(below.explicit, layer) as SettingsLayer),
    errors: [...below.errors, ...errors.map((error) => `${origin}: ${error}`)],
  }
}

/** The settings in force: a session's overrides over the saved file, over the plugin's config, over the defaults. */
export class SettingsStore {
  readonly #root: string
  readonly #config: SettingsView
  readonly #onChange: (event: SettingsEvent) => void
  readonly #saved: LayerState
  readonly #sessions = new RecentMap<string, LayerState>(REMEMBERED_SESSIONS, ({ updating }) => !updating)
  readonly #updates = new PQueue({ concurrency: 1 })

  constructor(root: string, config?: unknown, onChange: (event: SettingsEvent) => void = () => undefined) {
    this.#root = root
    this.#config = addLayer(DEFAULT_VIEW, parseConfig(config), 'cordis.patch.yml', resolveSettings)
    this.#onChange = onChange
    this.#saved = { file: new SettingsFile(join(root, 'settings.json'), 'saved') }
  }

  view(sessionId?: string): SettingsView {
    const below = sessionId === undefined ? this.#config : this.view()
    const scope = this.#scopeOf(sessionId)
    const { file, last } = scope
    const version = file.read()
    if (last?.below === below && last.version === version) return last.view

    const merge = sessionId === undefined ? resolveSettings : overrideSettings
    const view = addLayer(below, version, file.path, merge)
    scope.last = { below, version, view }
    if (!last || last.version === version) return view

    // A shared pause hides a session's own mode, but a change of that mode is still recorded.
    const settingsWith = ({ layer }: FileVersion): Settings => {
      const settings = merge(below.settings, layer)
      return { ...settings, mode: layer.mode ?? settings.mode }
    }
    const changes = changesBetween(settingsWith(last.version), settingsWith(version))
    // Every process that notices this change gives it the same id.
    const id = digest(file.path, last.version.stamp, version.stamp)
    if (changes.length > 0) this.#onChange({ id, ts: Date.now(), sessionId, changes, ...scope.updating })
    return view
  }

  /** Applies a JSON merge patch to the saved settings, or to one session's overrides. */
  update(patch: Record<string, unknown>, sessionId?: string, options: UpdateOptions = {}): Promise<SettingsView> {
    return this.#updates.add(async () => {
      // A change is noticed by comparing with the last view, so there must be one.
      this.view(sessionId)
      const scope = this.#scopeOf(sessionId)
      scope.updating = options
      try {
        await scope.file.update(patch)
        return this.view(sessionId)
      } finally {
        scope.updating = undefined
      }
    })
  }

  #scopeOf(sessionId: string | undefined): LayerState {
    if (sessionId === undefined) return this.#saved
    let scope = this.#sessions.get(sessionId)
    if (!scope) {
      scope = { file: new SettingsFile(join(sessionFolder(this.#root, sessionId), 'settings.json'), 'session') }
      this.#sessions.set(sessionId, scope)
    }
    return scope
  }
}
