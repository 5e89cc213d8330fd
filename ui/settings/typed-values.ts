import * as v from 'valibot'
import { causeText } from '../../src/domain/causes.ts'
import { mistakeInRule, RULE_LISTS } from '../../src/domain/rule-text.ts'
import type { NamedField } from '../../src/domain/settings/schema.ts'
import { say, sayCause } from '../i18n.ts'
import { MILLISECONDS, MINUTES, SECONDS, TIME_UNITS, type TimeUnit } from '../kit/format.ts'
import { canBeAutomatic, formatValue, isDuration } from './options.ts'
import { t } from './strings.ts'

export type ParsedText = { value: unknown } | { error: string }

/** Matches `30`, `1.5`, `32,768`, `30 sec.` and `2分钟`. A duration may have several of them, as in `1m 30s`. */
const AMOUNT = /(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)\s*(?:(\p{L}+)(?:\.$)?)?\s*/guy

/** The unit of a duration's box. It follows the default, so that it never changes under the person who is typing. */
export function unitOf(field: NamedField): TimeUnit | undefined {
  if (!isDuration(field.name)) return undefined
  return Number(field.default) > MINUTES.ms ? MINUTES : SECONDS
}

/** A duration that is no short number in its box's unit, such as 5 s in a box of minutes, is written with its own. */
function durationText(ms: number, boxUnit: TimeUnit): string {
  const amount = ms / boxUnit.ms
  if (Number(amount.toFixed(3)) === amount) return String(amount)
  const unit = TIME_UNITS.find((candidate) => ms % candidate.ms === 0) ?? MILLISECONDS
  return `${ms / unit.ms} ${say(unit.name)}`
}

/** What the box of a setting shows for `value`. */
export function textOf(field: NamedField, value: unknown): string {
  if (typeof value === 'string') return value
  if (Array.isArray(value)) return value.join('\n')
  if (typeof value !== 'number') return ''
  const unit = unitOf(field)
  return unit ? durationText(value, unit) : String(value)
}

/** Gives NaN for text that is no amount of this setting. */
function parseAmount(field: NamedField, text: string): number {
  // A Chinese input method types full-width digits and commas.
  const normalized = text.normalize('NFKC').trim().toLowerCase()
  const parts = [...normalized.matchAll(AMOUNT)]
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== normalized) return NaN
  const boxUnit = unitOf(field)
  const amounts = parts.map(([, digits = '', unitName]) => {
    const amount = Number(digits.replaceAll(',', ''))
    if (unitName === undefined) return parts.length === 1 ? amount * (boxUnit?.ms ?? 1) : NaN
    const unit = boxUnit && TIME_UNITS.find(({ spellings }) => spellings.test(unitName))
    return amount * (unit?.ms ?? NaN)
  })
  const total = amounts.reduce((sum, amount) => sum + amount)
  return boxUnit ? Math.round(total) : total
}

function parseNumber(field: NamedField, text: string, range: { min: number; max: number }): ParsedText {
  const value = parseAmount(field, text)
  if (v.is(field.schema, value)) return { value }
  const sentence = unitOf(field) ? t.between : t.wholeBetween
  return { error: sentence(formatValue(field.name, range.min), formatValue(field.name, range.max)) }
}

/** The server would refuse the same values, but in English and under the setting's internal name. */
function checkLength(field: NamedField, value: string | string[]): ParsedText {
  const tooLong = v.safeParse(field.schema, value).issues?.find(({ type }) => type === 'max_length')
  if (!tooLong) return { value }
  const limit = Number(tooLong.requirement)
  return { error: Array.isArray(tooLong.input) ? t.tooManyLines(limit) : t.lineTooLong(limit) }
}

/** The value that `text` stands for in the box of a setting, or why it is refused. */
export function parseText(field: NamedField, text: string): ParsedText {
  if (canBeAutomatic(field.name) && text.trim() === '') return { value: null }
  if (field.control.kind === 'number') return parseNumber(field, text, field.control)
  if (field.control.kind !== 'list') return checkLength(field, text.trim())
  const lines = text.split('\n').map((line) => line.trim())
  const checked = checkLength(field, lines.filter(Boolean))
  const [, kind] = Object.entries(RULE_LISTS).find(([list]) => field.name === `askRules.${list}`) ?? []
  const [mistake] = lines.flatMap((line, index) => {
    const cause = kind && line && mistakeInRule(kind, line)
    return cause ? [causeText('atLine', index + 1, cause)] : []
  })
  return mistake && 'value' in checked ? { error: sayCause(mistake) } : checked
}
