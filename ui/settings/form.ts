import { ref } from 'vue'
import { CHAIN } from '../../src/domain/settings/chain.ts'
import { CHECKPOINTS } from '../../src/domain/settings/checkpoints.ts'
import { REVIEW } from '../../src/domain/settings/review.ts'
import { type NamedField, patchAt, type SettingsLayer, valueAt } from '../../src/domain/settings/schema.ts'
import type { ConfigReply, ModelsReply } from '../../src/domain/wire.ts'
import { saveOwnChange } from '../control/loosened.ts'
import { useSessionId } from '../host/session.ts'
import { useConfig, useOverrides } from '../server/config.ts'
import { type Resource, useResource } from '../server/resource.ts'
import { type Editor, useEditor } from './editor.ts'
import { canBeAutomatic, groupOf } from './options.ts'

export const SECTIONS = ['chain', 'checkpoints', 'review', 'delegate', 'panel'] as const

export function sectionOf({ name, place }: NamedField): (typeof SECTIONS)[number] {
  if (place === 'delegate') return 'delegate'
  if (groupOf(name) in CHAIN) return 'chain'
  if (groupOf(name) in CHECKPOINTS) return 'checkpoints'
  return groupOf(name) in REVIEW ? 'review' : 'panel'
}

/** A session's always-ask rules are added to the shared ones. Every other value of a session replaces the shared one. */
export const addsUp = (name: string): boolean => groupOf(name) === 'askRules'

/** The settings being edited: those of all sessions, or one session's own. */
export interface Form extends Editor {
  config: Resource<ConfigReply>
  /** The settings of all sessions. They are fetched only while a session's own are being edited. */
  shared: Resource<ConfigReply>
  /** The models that the seat's session could review with. They are fetched when a row first asks for them. */
  models: () => Resource<ModelsReply>
  /** The session whose own values are edited, if any. */
  session: () => string | undefined
  /** Whether the seat's session has its own value for one of these settings. */
  isOverridden: (names: string[]) => boolean
  /** Whether a value for all sessions is saved for one of these settings. */
  isSaved: (names: string[]) => boolean
  /**
   * Removes the own value of the seat's session, whichever values the form is editing. `removal` is null, or a null
   * for each setting of a group.
   */
  removeOverride: (name: string, removal: unknown) => Promise<void>
}

const hasAny = (layer: SettingsLayer, names: string[]): boolean =>
  names.some((name) => valueAt(layer, name) !== undefined)

export function useForm(session: () => string | undefined): Form {
  const config = useConfig(session)
  const seatSession = useSessionId()
  const overrides = useOverrides()
  const wantsModels = ref(false)
  const models = useResource<ModelsReply>('/models', () => (wantsModels.value ? { session: seatSession } : null), [
    'settings',
  ])

  function valueOf(name: string): unknown {
    if (session() && addsUp(name)) return valueAt(config.data?.overrides ?? {}, name) ?? []
    if (canBeAutomatic(name)) return valueAt(config.data?.explicit ?? {}, name)
    return valueAt(config.data?.settings ?? {}, name)
  }

  async function write(patch: Record<string, unknown>, target: string | undefined): Promise<void> {
    await saveOwnChange(patch, target)
    await config.reload()
  }

  return {
    ...useEditor({
      key: () => session() ?? 'all sessions',
      valueOf,
      write: (name, value) => write(patchAt(name, value), session()),
    }),
    config,
    shared: useResource('/config', () => (session() ? {} : null), ['settings']),
    models() {
      wantsModels.value = true
      return models
    },
    session,
    isOverridden: (names) => hasAny(overrides.value, names),
    isSaved: (names) => hasAny(config.data?.saved ?? {}, names),
    removeOverride: (name, removal) => write(patchAt(name, removal), seatSession),
  }
}
