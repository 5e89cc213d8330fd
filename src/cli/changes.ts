import { parseArgs } from 'node:util'
import type { Checkpoints } from '../actors/checkpoints/checkpoints.ts'
import { callsIn, type Change, type ChangedFile, type ChangesOfTurn } from '../domain/checkpoints/changes.ts'
import { plainChangedLines } from '../domain/checkpoints/git-texts.ts'
import { InputError } from '../domain/errors.ts'
import { printable, printableLines } from '../domain/printable.ts'
import { formatModes, REFUSAL_TEXTS, UNCERTAIN_TEXT } from '../domain/checkpoints/texts.ts'
import type { CliCommand } from './command.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'
import { diffLines } from './print-diff.ts'
import {
  chooseSession,
  describeCall,
  describeLimits,
  describeSession,
  findChangeByPrefix,
  SESSION_HELP,
  withCheckpoints,
} from './stored-changes.ts'
import { inColumns } from './terminal.ts'

const usage = `Usage: dsh-review-hub changes [options] [ID]

Lists the calls of one session that changed files or git, by turn, oldest first. With a change's ID,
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
  lines(): string[] | Promise<string[]>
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

function describeTurn({ turn, calls }: ChangesOfTurn): string[] {
  const lines = ['', turn === undefined ? 'Earlier changes' : `Turn ${turn}`]
  for (const call of calls) {
    const details = call.files.slice(0, FILES_PER_CALL).map(describeFile)
    if (call.fileCount > details.length) details.push(`and ${call.fileCount - details.length} more`)
    details.push(...plainChangedLines(call.repositories, 'en').map(printable))
    details.push(...describeLimits([call], call.leftOut.slice(0, FILES_PER_CALL)))
    lines.push(`  ${describeCall(call)}`, ...details.map((line) => `    ${line}`))
  }
  return lines
}

async function describeWhole(checkpoints: Checkpoints, session: string, call: Change): Promise<string[]> {
  const lines = [
    describeCall(call),
    ...plainChangedLines(call.repositories, 'en').map(printable),
    ...describeLimits([call], call.leftOut),
  ]
  for (const file of call.files) {
    const reply = await checkpoints.diff({ session, id: call.id, path: file.path })
    lines.push('', describeFile(file), ...(reply.ok ? diffLines(reply.diff) : [REFUSAL_TEXTS[reply.reason].en]))
  }
  return lines
}

async function listSessions(checkpoints: Checkpoints): Promise<Output> {
  const sessions = await checkpoints.sessions()
  // Sweden writes local time in the ISO order.
  const rows = sessions.map(({ ts, sessionId, workspace }) => [
    new Date(ts).toLocaleString('sv-SE'),
    sessionId,
    workspace,
  ])
  const table = inColumns([['LAST CHANGE', 'SESSION', 'WORKSPACE'], ...rows.map((cells) => cells.map(printable))])
  return { data: { sessions }, lines: () => (sessions.length > 0 ? table : [NOTHING_SAVED]) }
}

async function listChanges(checkpoints: Checkpoints, sessionId?: string, idStart?: string): Promise<Output> {
  const chosen = await chooseSession(checkpoints, sessionId)
  if (!chosen) return { data: { turns: [] }, lines: () => [NOTHING_SAVED] }
  const session = chosen.sessionId
  const all = await checkpoints.list({ session })
  if (all.damagedRecords) console.error(`dsh-review-hub: skipped ${all.damagedRecords} unreadable record(s) of changes`)
  if (idStart === undefined) {
    return { data: { session, ...all }, lines: () => [describeSession(chosen), ...all.turns.flatMap(describeTurn)] }
  }
  const { id } = findChangeByPrefix(callsIn(all.turns), idStart)
  const one = await checkpoints.list({ session, id })
  return {
    data: { session, ...one },
    lines: () => describeWhole(checkpoints, session, findChangeByPrefix(callsIn(one.turns), id)),
  }
}

async function run(argv: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true })
  if (positionals.length > 1) throw new InputError(`changes takes one ID at most, not ${positionals.length}`)
  await withCheckpoints(existingDshHome(values), async (checkpoints) => {
    const output = await (values.sessions
      ? listSessions(checkpoints)
      : listChanges(checkpoints, values.session, positionals[0]))
    console.log(values.json ? printableLines(JSON.stringify(output.data, null, 2)) : (await output.lines()).join('\n'))
  })
  return 0
}

export const command: CliCommand = { usage, run }
