import { readFileSync } from 'node:fs'
import { FIELDS, type NamedField } from '../../src/domain/settings/schema.ts'
import { replaceTable, tableOf } from './markdown.ts'

function valuesOf({ control, range }: NamedField): string {
  if (control.kind === 'number') return `${control.min} to ${control.max}`
  if (control.kind === 'choice') return control.options.join(', ')
  return control.kind === 'switch' ? range : control.kind
}

function settingRow(field: NamedField): string[] {
  const { name, global, default: value, label, help } = field
  return [
    `\`${name}\`${global ? ' †' : ''}`,
    `\`${JSON.stringify(value)}\``,
    valuesOf(field),
    `**${label.en}.** ${help.en}`,
  ]
}

/** The page is written by hand, except for a table for each place in which settings are edited. */
export function settingsPage(path: string): string {
  return [...new Set(FIELDS.map(({ place }) => place))].reduce(
    (page, place) => {
      const rows = FIELDS.filter((field) => field.place === place).map(settingRow)
      return replaceTable(page, place, tableOf(['name', 'default', 'values', ''], rows))
    },
    readFileSync(path, 'utf8'),
  )
}
