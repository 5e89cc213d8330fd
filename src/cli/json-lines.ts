import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import * as v from 'valibot'
import { InputError, messageOf } from '../domain/errors.ts'
import { parseJson } from '../domain/json.ts'

interface JsonLines<Row> {
  rows: Row[]
  /** One sentence for each line that is not a row, with its number. */
  problems: string[]
}

async function readText(file: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(
      await (file === '-' ? buffer(process.stdin) : readFile(file)),
    )
  } catch (error) {
    throw new InputError(`cannot read ${file} as UTF-8 text: ${messageOf(error)}`)
  }
}

/** Reads a file of one JSON value a line, or standard input for `-`. Blank lines are skipped. */
export async function readJsonLines<Row>(file: string, schema: v.GenericSchema<unknown, Row>): Promise<JsonLines<Row>> {
  const read: JsonLines<Row> = { rows: [], problems: [] }
  for (const [index, line] of (await readText(file)).split(/\r\n|\n|\r/).entries()) {
    if (line.trim() === '') continue
    const value = parseJson(line)
    const result = v.safeParse(schema, value)
    if (result.success) read.rows.push(result.output)
    else read.problems.push(`line ${index + 1}: ${value === undefined ? 'not valid JSON' : result.issues[0].message}`)
  }
  return read
}
