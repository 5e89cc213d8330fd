import * as v from 'valibot'
import { isRecord, mergePatch } from '../json.ts'
import { redact } from '../redaction.ts'
import type { Field } from './field.ts'
import { DEFAULTS, FIELDS, type Group, isField, SCHEMA, type Settings, type SettingsLayer, valueAt } from './schema.ts'

export type Source = 'config' | 'saved' | 'session'

export interface ParsedLayer {
  /** The valid part. */
  layer: SettingsLayer
  /** One sentence for each value that was refused. */
  errors: string[]
}

const show = (value: unknown): string => redact(JSON.stringify(value)).slice(0, 60)

function misplaced(field: Field, source: Source): string | undefined {
  if (field.place === 'config' && source !== 'config') return 'can only be set in cordis.patch.yml'
  if (field.global && source === 'session') return 'holds for all sessions, so one session cannot override it'
  return undefined
}

export function parseLayer(input: unknown, source: Source): ParsedLayer {
  const errors: string[] = []

  function readField(field: Field, value: unknown, name: string): unknown {
    const result = v.safeParse(field.schema, value)
    const error = misplaced(field, source) ?? (result.success ? '' : `must be ${field.range}, not ${show(value)}`)
    if (!error) return result.output
    errors.push(`${name} ${error}`)
    return undefined
  }

  function readGroup(group: Group, value: unknown, path: string[]): Record<string, unknown> | undefined {
    if (!isRecord(value)) {
      const keys = path.length > 0 ? ` with ${Object.keys(group).join(', ')}` : ''
      errors.push(`${path.join('.') || 'settings'} must be an object${keys}, not ${show(value)}`)
      return undefined
    }
    const valid: Record<string, unknown> = {}
    for (const [key, item] of Object.entries(value)) {
      const node = Object.hasOwn(group, key) ? group[key] : undefined
      const name = [...path, key].join('.')
      if (!node) errors.push(`${show(name)} is not a setting`)
      // YAML gives null for a key without a value.
      if (!node || item === null || item === undefined) continue
      const read = isField(node) ? readField(node, item, name) : readGroup(node, item, [...path, key])
      if (read !== undefined) valid[key] = read
    }
    return Object.keys(valid).length > 0 ? valid : undefined
  }

  return { layer: readGroup(SCHEMA, input ?? {}, []) ?? {}, errors }
}

/** The plugin's `config`, where a `reviewer` block is another name for `delegate`. */
export function parseConfig(config: unknown): ParsedLayer {
  if (!isRecord(config) || !isRecord(config.reviewer)) return parseLayer(config, 'config')
  const { reviewer, ...rest } = config
  return parseLayer(mergePatch({ delegate: reviewer }, rest), 'config')
}

/** Later layers win. */
export function resolveSettings(...layers: SettingsLayer[]): Settings {
  return layers.reduce<unknown>(mergePatch, DEFAULTS) as Settings
}

export interface SettingChange {
  name: string
  before: unknown
  after: unknown
  loosens: boolean
}

export function changesBetween(old: Settings, next: Settings): SettingChange[] {
  return FIELDS.flatMap((field) => {
    const before = valueAt(old, field.name)
    const after = valueAt(next, field.name)
    if (JSON.stringify(before) === JSON.stringify(after)) return []
    return [{ name: field.name, before, after, loosens: field.loosens?.(before, after) ?? false }]
  })
}
