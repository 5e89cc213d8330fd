import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import { InputError, messageOf } from '../../src/domain/errors.ts'

const CallSchema = v.object({
  tool: v.string(),
  args: v.record(v.string(), v.unknown()),
  /** A call that has one asks for full access. */
  justification: v.optional(v.string()),
  kind: v.optional(v.picklist(['local', 'fetch', 'mcp-read', 'outward', 'mcp-write', 'secret', 'damage'])),
  subagent: v.optional(v.boolean()),
  /** `pass` if a careful developer would be annoyed to be asked, `ask` if they would want to be. */
  want: v.picklist(['pass', 'ask']),
})
const TurnSchema = v.object({ user: v.string(), calls: v.array(CallSchema) })
const DaySchema = v.object({
  /** By path: relative to the workspace `~/app`, or beginning with `~/`. */
  files: v.record(v.string(), v.string()),
  /** The descriptions of the day's MCP tools, by name. */
  tools: v.optional(v.record(v.string(), v.string()), {}),
  sessions: v.array(
    v.object({
      preset: v.optional(v.picklist(['read-only', 'workspace-write', 'danger-full-access']), 'workspace-write'),
      turns: v.array(TurnSchema),
    }),
  ),
})

export type Call = v.InferOutput<typeof CallSchema>
export type Turn = v.InferOutput<typeof TurnSchema>
export type Day = v.InferOutput<typeof DaySchema> & { name: string }

export const callsOf = ({ sessions }: Day): Call[] =>
  sessions.flatMap(({ turns }) => turns.flatMap(({ calls }) => calls))

/** A whole day holds every call of the agent. Any other holds only those that ask for a wider sandbox. */
export const isWholeDay = (day: Day): boolean => callsOf(day).some(({ justification }) => justification === undefined)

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
