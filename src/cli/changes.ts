import { parseArgs } from 'node:util'
import { callsIn, type ChangedFile, type Checkpoint, type CheckpointTurn } from '../domain/checkpoints.ts'
import { InputError } from '../domain/errors.ts'
import { printable, printableLines } from '../domain/printable.ts'
import { formatModes, REASONS, UNCERTAIN_TEXT } from '../domain/undo-texts.ts'
import type { Command } from './command.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'
import { diffLines } from './print-diff.ts'
import {
  chooseSession,
  describeCall,
  describeLimits,
  describeSession,
  findChange,
  SESSION_HELP,
  type StoredChanges,
  withChanges,
} from './stored-changes.ts'
import { inColumns } from './terminal.ts'

const usage = `Usage: dsh-review-hub changes [options] [ID]

Lists the calls of one session that changed files, by turn, oldest first. With a change's ID,
shows all its files with their diffs. No host needs to run. "undo" takes a change back.

  --session ID     ${SESSION_HELP}
  --sessions       list the sessions that changed files instead
  --json           print {"session": ..., "turns": [...]}, or {"sessions": [...]}
  --dsh-home DIR   ${DSH_HOME_HELP}`

const OPTIONS = {
  ...DSH_HOME_OPTION,
  session: { type: 'string' },
  sessions: { type: 'boolean' },
  json: { type: 'boolean' },
} as const

const NOTHING_SAVED = 'No changes are saved.'
/** The list of a session names this many files of each call. */
const FILES_PER_CALL = 10

/** What is printed with `--json`, and without it. */
interface Output {
  data: object
  lines: string[]
}

function describeFile({ status, name, undone, ignored, uncertain, modes }: ChangedFile): string {
  const notes = [
    modes && formatModes(modes),
    ignored && 'ignored',
    uncertain && UNCERTAIN_TEXT.en.toLowerCase(),
    undone && 'undone',
  ]
  return `${status.padEnd(10)}${printable(name)}${notes.some(Boolean) ? `  (${notes.filter(Boolean).join(', ')})` : ''}`
}

function describeTurn({ turn, calls }: CheckpointTurn): string[] {
  const lines = ['', turn === undefined ? 'Earlier changes' : `Turn ${turn}`]
  for (const call of calls) {
    const details = call.files.slice(0, FILES_PER_CALL).map(describeFile)
    if (call.fileCount > details.length) details.push(`and ${call.fileCount - details.length} more`)
    details.push(...describeLimits([call], call.leftOut.slice(0, FILES_PER_CALL)))
    lines.push(`  ${describeCall(call)}`, ...details.map((line) => `    ${line}`))
  }
  return lines
}

async function describeWhole(changes: StoredChanges, session: string, call: Checkpoint): Promise<string[]> {
  const lines = [describeCall(call), ...describeLimits([call], call.leftOut)]
  for (const file of call.files) {
    const reply = await changes.diff({ session, id: call.id, path: file.path })
    lines.push('', describeFile(file), ...(reply.ok ? diffLines(reply.diff) : [REASONS[reply.reason].en]))
  }
  return lines
}

async function listSessions(changes: StoredChanges): Promise<Output> {
  const sessions = await changes.sessions()
  // Sweden writes local time in the ISO order.
  const rows = sessions.map(({ ts, sessionId, workspace }) => [
    new Date(ts).toLocaleString('sv-SE'),
    sessionId,
    workspace,
  ])
  const table = inColumns([['LAST CHANGE', 'SESSION', 'WORKSPACE'], ...rows.map((cells) => cells.map(printable))])
  return { data: { sessions }, lines: sessions.length > 0 ? table : [NOTHING_SAVED] }
}

async function listChanges(changes: StoredChanges, sessionId?: string, idStart?: string): Promise<Output> {
  const chosen = await chooseSession(changes, sessionId)
  if (!chosen) return { data: { turns: [] }, lines: [NOTHING_SAVED] }
  const session = chosen.sessionId
  const all = await changes.checkpoints({ session })
  if (all.damagedRecords) console.error(`dsh-review-hub: skipped ${all.damagedRecords} unreadable record(s) of changes`)
  if (idStart === undefined) {
    return { data: { session, ...all }, lines: [describeSession(chosen), ...all.turns.flatMap(describeTurn)] }
  }
  const { id } = findChange(callsIn(all.turns), idStart)
  const one = await changes.checkpoints({ session, id })
  return { data: { session, ...one }, lines: await describeWhole(changes, session, findChange(callsIn(one.turns), id)) }
}

async function run(argv: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true })
  if (positionals.length > 1) throw new InputError(`changes takes one ID at most, not ${positionals.length}`)
  const { data, lines } = await withChanges(existingDshHome(values), (changes) =>
    values.sessions ? listSessions(changes) : listChanges(changes, values.session, positionals[0]),
  )
  console.log(values.json ? printableLines(JSON.stringify(data, null, 2)) : lines.join('\n'))
  return 0
}

export const command: Command = { usage, run }
