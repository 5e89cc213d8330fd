import * as v from 'valibot'
import { causeText } from '../../domain/causes.ts'
import { type Row, RowSchema } from '../../domain/row.ts'

/**
 * Makes sure that a row can be read again, since a model or the host may have supplied a value of the wrong type.
 * An optional field that is invalid is left out and named in `fault`. An invalid required field throws.
 */
export function withoutInvalidFields(row: Row): Row {
  const { issues } = v.safeParse(RowSchema, row)
  if (!issues) return row
  const invalid = new Set(issues.map(({ path }) => String(path?.[0].key)))
  const names = [...invalid].join(', ')
  const validFields = Object.fromEntries(Object.entries(row).filter(([name]) => !invalid.has(name)))
  const fault = [row.fault, causeText('invalidFields', names)].filter(Boolean).join('; ')
  const result = v.safeParse(RowSchema, { ...validFields, fault })
  if (!result.success) throw new Error(`the row was not written, because it has an invalid ${names}`)
  return result.output
}
