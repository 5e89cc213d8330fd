import * as v from 'valibot'
import { parseJson } from '../../domain/json.ts'
import { type Row, RowSchema } from '../../domain/row.ts'
import { isMissing } from '../../storage/layout.ts'
import { readRange } from '../../storage/tail.ts'

const decoder = new TextDecoder()

/** `undefined` when the row was removed since it was indexed. */
export function readRow(path: string, start: number, end: number): Row | undefined {
  try {
    const result = v.safeParse(RowSchema, parseJson(decoder.decode(readRange(path, start, end))))
    return result.success ? result.output : undefined
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}
