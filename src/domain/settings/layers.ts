import * as v from 'valibot'
import { causeText } from '../causes.ts'
import { isRecord, mergePatch } from '../json.ts'
import { MASK, redact } from '../redaction.ts'
import type { AskRules } from '../risk.ts'
import type { Field } from './field.ts'
import {
  DEFAULTS,
  FIELDS,
  type SettingGroup,
  isField,
  SCHEMA,
  type Settings,
  type SettingsLayer,
  valueAt,
} from './schema.ts'

export type SettingSource = 'config' | 'saved' | 'session'

export interface ParsedLayer {
  /** The values that were valid. */
  layer: SettingsLayer
  /** One sentence for each value that was refused. */
  errors: string[]
}

const QUOTED_VALUE_CHARS = 60

const quote = (value: unknown): string => redact(JSON.stringify(value)).slice(0, QUOTED_VALUE_CHARS)

/** Says why a source may not set this field, if it may not. */
function placeError(field: Field, source: SettingSource): string | undefined {
  if (field.place === 'config' && source !== 'config') return causeText('onlyInPatch')
  if (field.global && source === 'session') return causeText('onlyShared')
  return undefined
}

export function parseLayer(input: unknown, source: SettingSource): ParsedLayer {
  const errors: string[] = []

  function readField(field: Field, value: unknown, name: string): unknown {
    const result = v.safeParse(field.schema, value)
    const error = placeError(field, source) ?? (result.success ? '' : `must be ${field.range}, not ${quote(value)}`)
    if (!error) return result.output
    errors.push(`${name} ${error}`)
    return undefined
  }

  function readGroup(group: SettingGroup, value: unknown, path: string[]): Record<string, unknown> | undefined {
    if (!isRecord(value)) {
      const keys = path.length > 0 ? ` with ${Object.keys(group).join(', ')}` : ''
      errors.push(`${path.join('.') || 'settings'} must be an object${keys}, not ${quote(value)}`)
      return undefined
    }
    const valid: Record<string, unknown> = {}
    for (const [key, item] of Object.entries(value)) {
      const node = Object.hasOwn(group, key) ? group[key] : undefined
      const name = [...path, key].join('.')
      if (!node) errors.push(`${quote(name)} ${causeText('notASetting')}`)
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

/**
 * Applies a session's overrides to the shared settings. Two things are not replaced, since that would silently drop a
 * restriction: the always-ask rules add up, and a pause of all sessions outranks the session's own mode.
 */
export function overrideSettings(shared: Settings, overrides: SettingsLayer): Settings {
  const settings = resolveSettings(shared, overrides)
  return {
    ...settings,
    mode: shared.mode === 'paused' ? 'paused' : settings.mode,
    askRules: joinAskRules(shared.askRules, settings.askRules),
  }
}

function joinAskRules(first: AskRules, second: AskRules): AskRules {
  return {
    commands: [...new Set([...first.commands, ...second.commands])],
    paths: [...new Set([...first.paths, ...second.paths])],
    tools: [...new Set([...first.tools, ...second.tools])],
  }
}

export interface SettingChange {
  name: string
  before: unknown
  after: unknown
  loosens: boolean
}

/** The settings as they may be shown and recorded. A notification command may hold a webhook, which is as good as a password. */
export function withoutSecrets(settings: Settings): Settings {
  return { ...settings, notifyCommand: settings.notifyCommand.map(() => MASK) }
}

export function changesBetween(old: Settings, next: Settings): SettingChange[] {
  const [shownOld, shownNext] = [withoutSecrets(old), withoutSecrets(next)]
  return FIELDS.flatMap((field) => {
    const before = valueAt(old, field.name)
    const after = valueAt(next, field.name)
    if (JSON.stringify(before) === JSON.stringify(after)) return []
    const loosens = field.loosens?.(before, after) ?? false
    return [{ name: field.name, before: valueAt(shownOld, field.name), after: valueAt(shownNext, field.name), loosens }]
  })
}
