import { mergePatch } from '../json.ts'
import { overrideSettings } from './layers.ts'
import { FIELDS, type NamedField, patchAt, type Settings, type SettingsLayer, valueAt } from './schema.ts'

/** The value of an override, unless it loosens `shared`. A list that both adds and drops items gives its stricter half. */
function strictPartOf(field: NamedField, shared: Settings, value: unknown): unknown {
  const { name } = field
  const before = valueAt(shared, name)
  if (!Array.isArray(before) || !Array.isArray(value)) return field.loosens?.(before, value) ? undefined : value
  const lists = [value, [...new Set([before, value].flat())], value.filter((item) => before.includes(item))]
  return lists.find((list) => !field.loosens?.(before, valueAt(overrideSettings(shared, patchAt(name, list)), name)))
}

/** The merge patch that repeats a session's overrides, without any that loosens `shared` or that `own` already has. */
export function restrictionsOf(
  overrides: SettingsLayer,
  shared: Settings,
  own: SettingsLayer,
): Record<string, unknown> {
  const patches = FIELDS.flatMap((field) => {
    const value = valueAt(overrides, field.name)
    const part =
      value === undefined || valueAt(own, field.name) !== undefined ? undefined : strictPartOf(field, shared, value)
    return part === undefined ? [] : [patchAt(field.name, part)]
  })
  return patches.reduce<unknown>(mergePatch, {}) as Record<string, unknown>
}
