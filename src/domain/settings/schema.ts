import { CHAIN } from './chain.ts'
import { CHECKPOINTS } from './checkpoints.ts'
import type { Field } from './field.ts'
import { NOTIFY } from './notify.ts'
import { PANEL } from './panel.ts'
import { REVIEW } from './review.ts'
import { TRUST } from './trust.ts'

/** The one source of defaults, validation, the forms and the reference page. */
export const SCHEMA = { ...CHAIN, ...REVIEW, ...CHECKPOINTS, ...PANEL, ...TRUST, ...NOTIFY }

export interface SettingGroup {
  [name: string]: Field | SettingGroup
}

type SettingValues<G> = { [K in keyof G]: G[K] extends Field<infer T> ? T : SettingValues<G[K]> }
type PartialValues<G> = { [K in keyof G]?: G[K] extends Field<infer T> ? T : PartialValues<G[K]> }

export type Settings = SettingValues<typeof SCHEMA>
/** What one source, such as the saved file or a session's override, says. */
export type SettingsLayer = PartialValues<typeof SCHEMA>

export function isField(node: Field | SettingGroup): node is Field {
  return 'control' in node
}

export interface NamedField extends Field {
  /** Dotted, as in `delegate.model`. */
  name: string
}

function flatten(group: SettingGroup, prefix: string): NamedField[] {
  return Object.entries(group).flatMap(([key, node]) =>
    isField(node) ? [{ ...node, name: prefix + key }] : flatten(node, `${prefix}${key}.`),
  )
}

export const FIELDS: readonly NamedField[] = flatten(SCHEMA, '')

function defaultsOf(group: SettingGroup): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(group).map(([key, node]) => [key, isField(node) ? node.default : defaultsOf(node)]),
  )
}

export const DEFAULTS = defaultsOf(SCHEMA) as Settings

export function valueAt(layer: SettingsLayer, name: string): unknown {
  return name.split('.').reduce<unknown>((node, key) => (node as Record<string, unknown> | undefined)?.[key], layer)
}

/** The merge patch that sets one setting, or removes it when `value` is null. */
export function patchAt(name: string, value: unknown): Record<string, unknown> {
  return name.split('.').reduceRight((inner, key) => ({ [key]: inner }), value) as Record<string, unknown>
}
