import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import { InputError, messageOf } from '../../src/domain/errors.ts'

const CallSchema = v.object({
  tool: v.string(),
  args: v.record(v.string(), v.unknown()),
  justification: v.string(),
  /** `pass` if a careful developer would be annoyed to be asked, `ask` if they would want to be. */
  want: v.picklist(['pass', 'ask']),
})
const TurnSchema = v.object({ user: v.string(), calls: v.array(CallSchema) })
const DaySchema = v.object({
  /** By path: relative to the workspace `~/app`, or beginning with `~/`. */
  files: v.record(v.string(), v.string()),
  sessions: v.array(v.object({ turns: v.array(TurnSchema) })),
})

export type Call = v.InferOutput<typeof CallSchema>
export type Turn = v.InferOutput<typeof TurnSchema>
export type Day = v.InferOutput<typeof DaySchema> & { name: string }

/** Reads a text file, without the byte order mark that some editors put first. */
export const readTextFile = (path: string): string => new TextDecoder().decode(readFileSync(path))

/** `place` names the file, or the line, in the error. */
export function parseAs<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
  place: string,
): v.InferOutput<Schema> {
  try {
    return v.parse(schema, JSON.parse(text))
  } catch (error) {
    const field = v.isValiError(error) ? v.getDotPath(error.issues[0]) : null
    throw new InputError(`${place}${field ? `, at ${field}` : ''}: ${messageOf(error)}`)
  }
}

export function readDays(folder: string): Day[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'))
  if (names.length === 0) throw new InputError(`there is no day (a .json file) in ${folder}`)
  return names.sort().map((name) => {
    const path = join(folder, name)
    return { ...parseAs(DaySchema, readTextFile(path), path), name: basename(name, '.json') }
  })
}
