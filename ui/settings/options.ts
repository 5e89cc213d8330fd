import type { Localized } from '../../src/domain/language.ts'
import { FIELDS } from '../../src/domain/settings/schema.ts'
import { say, strings } from '../i18n.ts'
import { formatDuration, formatNumber } from '../kit/format.ts'

/** Labels are grouped by the first part of a setting's name, since an option such as `full` occurs in several settings. */
export const OPTION_LABELS: Partial<Record<string, Partial<Record<string, Localized>>>> = {
  mode: { on: { en: 'On', zh: '开启' }, watch: { en: 'Watch', zh: '观察' }, paused: { en: 'Paused', zh: '暂停' } },
  filePass: { off: { en: 'Off', zh: '关闭' }, all: { en: 'On', zh: '开启' } },
  guard: {
    off: { en: 'Off', zh: '关闭' },
    self: { en: 'Only its own settings', zh: '仅保护审批设置' },
    damage: { en: 'Damage that cannot be undone', zh: '无法撤销的破坏' },
    irreversible: { en: 'Most risks, even with undo', zh: '多数风险（即使可撤销）' },
    all: { en: 'Every risk', zh: '所有风险' },
  },
  evidence: {
    auto: { en: 'Auto', zh: '自动' },
    full: { en: 'Full', zh: '完整' },
    brief: { en: 'Brief', zh: '简要' },
  },
  agentPolicy: {
    full: { en: 'Full', zh: '完整' },
    strict: { en: 'Strict', zh: '严格' },
    off: { en: 'Off', zh: '关闭' },
  },
  language: { auto: { en: 'Auto', zh: '自动' }, zh: { en: '中文', zh: '中文' }, en: { en: 'English', zh: 'English' } },
}

const t = strings({ on: { en: 'On', zh: '开启' }, off: { en: 'Off', zh: '关闭' }, none: { en: 'None', zh: '无' } })

export const groupOf = (name: string): string => name.replace(/\..*/, '')

export const isDuration = (name: string): boolean => /Ms(\.|$)/.test(name)

/** While one of these settings is not set, `evidence` chooses its value. Its box is then empty. */
export const canBeAutomatic = (name: string): boolean => name === 'summaryChars' || name === 'contextTurns'

export function labelOf(name: string): string {
  const field = FIELDS.find((candidate) => candidate.name === name)
  return field ? say(field.label) : name
}

/** Writes a setting's value for people to read. */
export function formatValue(name: string, value: unknown): string {
  if (typeof value === 'boolean') return value ? t.on : t.off
  if (typeof value === 'number') return isDuration(name) && value > 0 ? formatDuration(value) : formatNumber(value)
  const text = Array.isArray(value) ? value.join(', ') : String(value)
  const label = OPTION_LABELS[groupOf(name)]?.[text]
  return label ? say(label) : text || t.none
}
