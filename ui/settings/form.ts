import { reactive, watch } from 'vue'
import { messageOf } from '../../src/domain/errors.ts'
import { CHAIN } from '../../src/domain/settings/chain.ts'
import { REVIEW } from '../../src/domain/settings/review.ts'
import { type NamedField, patchAt, type SettingsLayer, valueAt } from '../../src/domain/settings/schema.ts'
import type { ConfigReply } from '../../src/domain/wire.ts'
import { overrides, saveSettings, useConfig } from '../server/config.ts'
import type { Resource } from '../server/resource.ts'
import { groupOf } from './options.ts'
import { t } from './strings.ts'

export const SECTIONS = ['chain', 'review', 'delegate', 'panel'] as const

export function sectionOf({ name, place }: NamedField): (typeof SECTIONS)[number] {
  if (place === 'delegate') return 'delegate'
  if (groupOf(name) in CHAIN) return 'chain'
  return groupOf(name) in REVIEW ? 'review' : 'panel'
}

/** The settings being edited: those of all sessions, or one session's overrides. */
export interface Form {
  config: Resource<ConfigReply>
  /** Why the last change of a setting was refused. */
  errors: Map<string, string>
  valueOf: (name: string) => unknown
  refuse: (name: string, message: string) => void
  /** For the row of these settings: the label of its reset button, and whether the session overrides it. */
  standing: (names: string[]) => { reset?: string; overridden: boolean }
  /** Saves a setting, or a part of a group of them. Null removes it from the layer. */
  save: (name: string, value: unknown) => Promise<void>
}

export function useForm(session: () => string | undefined): Form {
  const config = useConfig(session)
  const errors = reactive(new Map<string, string>())
  watch(session, () => errors.clear())
  return {
    config,
    errors,
    valueOf: (name) => valueAt(config.data?.settings ?? {}, name),
    refuse: (name, message) => void errors.set(name, message),
    standing(names) {
      const setIn = (layer: SettingsLayer = {}): boolean => names.some((name) => valueAt(layer, name) !== undefined)
      const overridden = setIn(overrides.value)
      if (session()) return { overridden, reset: overridden ? t.inherit : undefined }
      return { overridden, reset: setIn(config.data?.saved) ? t.reset : undefined }
    },
    async save(name, value) {
      errors.delete(name)
      try {
        await saveSettings(patchAt(name, value), session())
        await config.reload()
      } catch (error) {
        errors.set(name, messageOf(error))
      }
    },
  }
}
