import { computed, reactive, shallowRef, watch } from 'vue'
import { messageOf } from '../../src/domain/errors.ts'
import type { NamedField } from '../../src/domain/settings/schema.ts'
import { keptRef } from '../kit/kept.ts'
import { UnreachableError } from '../server/api.ts'
import { onConnected } from '../server/resource.ts'
import { parseText, textOf } from './typed-values.ts'

interface Store {
  /** Names the set of values being edited. Text that is not saved yet is kept under this name. */
  key: () => string
  valueOf: (name: string) => unknown
  write: (name: string, value: unknown) => unknown
}

/** Edits settings one at a time. It keeps typed text until it is saved or discarded, even when the view is left. */
export interface Editor {
  valueOf: (name: string) => unknown
  /** What was typed, or else the saved value as text. */
  textOf: (field: NamedField) => string
  /** Why the last change of a setting was refused. */
  errorOf: (name: string) => string | undefined
  hasErrors: () => boolean
  isUnsaved: (name: string) => boolean
  type: (field: NamedField, text: string) => void
  /** Saves what was typed, if anything was. */
  commit: (field: NamedField) => Promise<void>
  discard: (name: string) => void
  /** Saves a setting, or a group of them. Null removes it. */
  save: (name: string, value: unknown) => Promise<void>
}

export function useEditor({ key, valueOf, write }: Store): Editor {
  const typed = computed(() => keptRef(`typed:${key()}`, new Map<string, string>()).value)
  const invalid = computed(() => keptRef(`invalid:${key()}`, new Map<string, string>()).value)
  const failures = shallowRef(reactive(new Map<string, unknown>()))
  watch(key, () => (failures.value = reactive(new Map<string, unknown>())))
  const saving = reactive(new Set<string>())

  // "DSH cannot be reached" is no longer true once it is back. The text stays, and is marked as not saved.
  onConnected(() => {
    for (const [name, error] of failures.value) if (error instanceof UnreachableError) failures.value.delete(name)
  })

  function errorOf(name: string): string | undefined {
    const failure = failures.value.get(name)
    return invalid.value.get(name) ?? (failure === undefined ? undefined : messageOf(failure))
  }

  function discard(name: string): void {
    for (const byName of [typed, invalid, failures]) byName.value.delete(name)
  }

  async function save(name: string, value: unknown): Promise<void> {
    // The person may choose another scope, or go on typing, before the server answers.
    const [texts, failed] = [typed.value, failures.value]
    const sentText = texts.get(name)
    invalid.value.delete(name)
    failed.delete(name)
    saving.add(name)
    try {
      await write(name, value)
      if (texts.get(name) === sentText) texts.delete(name)
    } catch (error) {
      failed.set(name, error)
    } finally {
      saving.delete(name)
    }
  }

  async function commit(field: NamedField): Promise<void> {
    const text = typed.value.get(field.name)
    if (text === undefined) return
    const parsed = parseText(field, text)
    if ('error' in parsed) invalid.value.set(field.name, parsed.error)
    else await save(field.name, parsed.value)
  }

  function type(field: NamedField, text: string): void {
    const isSavedText = text === textOf(field, valueOf(field.name)) && !saving.has(field.name)
    if (isSavedText) discard(field.name)
    else typed.value.set(field.name, text)
  }

  return {
    valueOf,
    textOf: (field) => typed.value.get(field.name) ?? textOf(field, valueOf(field.name)),
    errorOf,
    hasErrors: () => invalid.value.size > 0,
    isUnsaved: (name) => typed.value.has(name) && !saving.has(name),
    type,
    commit,
    discard,
    save,
  }
}
