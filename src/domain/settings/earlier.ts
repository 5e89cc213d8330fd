import { isRecord, mergePatch } from '../json.ts'
import { parseLayer } from './layers.ts'
import { type SettingGroup, isField, patchAt, SCHEMA, type SettingsLayer, valueAt } from './schema.ts'

// The settings of two earlier plugins, in today's names.

type Document = Record<string, unknown>

interface Skipped {
  /** Today's name of the setting. */
  name: string
  error: string
}

export function fromApproveForMe(document: Document): Document {
  const { provider, model, timeoutMs, maxTokens } = document
  return { delegate: { provider, model, timeoutMs, maxTokens } }
}

/**
 * Splits `provider/model` at its first slash, since only a model's name may hold more. A value of any other shape is
 * passed on as it is, so that the schema refuses it by name.
 */
function modelRefOf(value: unknown): unknown {
  if (typeof value !== 'string') return value
  if (!value.trim()) return undefined
  return /^(?<provider>[^/]+)\/(?<model>.+)$/.exec(value.trim())?.groups ?? value
}

export function fromReviewHub(document: Document): Document {
  const { aiBudgetPerTurn, fileFingerprint, composerHint, toastEnabled, reviewerModel } = document
  return {
    aiBudgetCalls: aiBudgetPerTurn,
    filePass: fileFingerprint === true ? 'all' : fileFingerprint === false ? 'off' : fileFingerprint,
    cards: composerHint,
    notifications: toastEnabled,
    ...document,
    reviewerModel: modelRefOf(reviewerModel),
  }
}

/** Each value that has a place in `group`, by its dotted name. */
function knownValues(document: Document, group: SettingGroup, prefix = ''): [string, unknown][] {
  return Object.entries(group).flatMap(([key, node]): [string, unknown][] => {
    const value = document[key]
    if (value === undefined || value === null) return []
    if (isField(node)) return node.place === 'config' && value === node.default ? [] : [[prefix + key, value]]
    return isRecord(value) ? knownValues(value, node, `${prefix}${key}.`) : [[prefix + key, value]]
  })
}

/** Whether the user has saved this setting. A provider and its model only make sense together, so either counts for both. */
export function isSaved(saved: SettingsLayer, name: string): boolean {
  const names = [name.replace(/\.model$/, '.provider'), name.replace(/\.provider$/, '.model')]
  return names.some((each) => valueAt(saved, each) !== undefined)
}

/** What to add to the saved settings: the valid values of `document` that they do not have yet. */
export function takeOverSettings(document: Document, saved: SettingsLayer): { patch: Document; skipped: Skipped[] } {
  let patch: Document = {}
  const skipped: Skipped[] = []
  for (const [name, value] of knownValues(document, SCHEMA)) {
    if (isSaved(saved, name)) continue
    const { layer, errors } = parseLayer(patchAt(name, value), 'saved')
    patch = mergePatch(patch, layer) as Document
    skipped.push(...errors.map((error) => ({ name, error })))
  }
  return { patch, skipped }
}
