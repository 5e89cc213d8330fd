import { closeSync, openSync, readFileSync, readSync } from 'node:fs'
import * as v from 'valibot'
import { parseJson } from '../../domain/json.ts'
import { type Row, RowSchema } from '../../domain/row.ts'
import { FORMAT, isMissing } from '../../storage/layout.ts'

/** Byte offsets of one line in its segment. */
export interface LineSpan {
  start: number
  end: number
}

const decoder = new TextDecoder()
const FormatSchema = v.object({ v: v.literal(FORMAT) })

function parseRow(line: Uint8Array): Row | undefined {
  const data = parseJson(decoder.decode(line))
  const result = v.safeParse(RowSchema, data)
  return result.success && v.is(FormatSchema, data) ? result.output : undefined
}

/** Where the next `count` rows of a segment lie, from the offset `from` on. */
export function locateRows(path: string, from: number, count: number): LineSpan[] {
  const bytes = readFileSync(path)
  const spans: LineSpan[] = []
  for (let start = from; start < bytes.length;) {
    const lineBreak = bytes.indexOf(0x0a, start)
    const end = lineBreak === -1 ? bytes.length : lineBreak
    if (end > start) spans.push({ start, end })
    start = end + 1
  }
  // Only when some lines are not rows is it worth parsing them again to learn which.
  return spans.length === count ? spans : spans.filter(({ start, end }) => parseRow(bytes.subarray(start, end)))
}

/** `undefined` when the row was removed since it was indexed. */
export function readRow(path: string, { start, end }: LineSpan): Row | undefined {
  let fd: number | undefined
  try {
    fd = openSync(path, 'r')
    const line = Buffer.allocUnsafe(end - start)
    return parseRow(line.subarray(0, readSync(fd, line, 0, line.length, start)))
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  } finally {
    if (fd !== undefined) closeSync(fd)
  }
}
