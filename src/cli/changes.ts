import { parseArgs } from 'node:util'
import type { Checkpoints } from '../actors/checkpoints/checkpoints.ts'
import { callsIn, type Change, type ChangesOfTurn, withMovesOnce } from '../domain/checkpoints/changes.ts'
import { plainChangedLines } from '../domain/checkpoints/git-texts.ts'
import { InputError } from '../domain/errors.ts'
import { printable, printableLines } from '../domain/printable.ts'
import { REFUSAL_TEXTS } from '../domain/checkpoints/texts.ts'
import type { CliCommand } from './command.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'
import { diffLines } from './print-diff.ts'
import { describeSummary, printPatch } from './print-summary.ts'
import {
  chooseSession,
  describeCall,
  describeFile,
  describeLimits,
  describeSession,
  describeTurnHeading,
  findChangeByPrefix,
  parseTurn,
  SESSION_HELP,
  withCheckpoints,
} from './stored-changes.ts'
import { inColumns } from './terminal.ts'

const usage = `Usage: dsh-review-hub changes [options] [ID]

Lists the calls of one session that changed files or git, by turn, oldest first. With a change's ID,
shows all its files with their diffs. No host needs to run. "undo" takes a change back.

  --session ID     ${SESSION_HELP}
  --summary        print the net change instead: each file once, the refs, and what left the machine
  --patch          print the net change of the files for "git apply"; secrets are not masked
  --turn N         only that turn
  --sessions       list the sessions that changed files instead
  --json           print {"session": ..., "turns": [...]}, the summary, or {"sessions": [...]}
  --dsh-home DIR   ${DSH_HOME_HELP}`

const OPTIONS = {
  ...DSH_HOME_OPTION,
  session: { type: 'string' },
  sessions: { type: 'boolean' },
  summary: { type: 'boolean' },
  patch: { type: 'boolean' },
  turn: { type: 'string' },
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

function describeTurn({ turn, prompt, calls }: ChangesOfTurn): string[] {
  const lines = ['', describeTurnHeading(turn, prompt)]
  for (const call of calls) {
    const details = withMovesOnce(call.files).slice(0, FILES_PER_CALL).map(describeFile)
    const unlisted = call.fileCount - call.movedCount - details.length
    if (unlisted > 0) details.push(`and ${unlisted} more`)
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
  for (const file of withMovesOnce(call.files)) {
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

/** What the options choose of the saved changes. */
interface ChangeScope {
  sessionId?: string
  turn?: number
}

async function summarize(checkpoints: Checkpoints, { sessionId, turn }: ChangeScope): Promise<Output> {
  const chosen = await chooseSession(checkpoints, sessionId, { withOutward: true })
  if (!chosen) return { data: { files: [], refs: [], outward: [] }, lines: () => [NOTHING_SAVED] }
  const session = chosen.sessionId
  const summary = await checkpoints.summary({ session, turn }, { files: Infinity, lines: Infinity })
  warnOfDamage(summary)
  const heading = [describeSession(chosen)]
  if (turn !== undefined) {
    const { turns } = await checkpoints.turns(session)
    heading.push(describeTurnHeading(turn, turns.find((one) => one.turn === turn)?.prompt))
  }
  return { data: { session, ...summary }, lines: () => [...heading, ...describeSummary(summary)] }
}

async function writePatch(checkpoints: Checkpoints, { sessionId, turn }: ChangeScope): Promise<void> {
  const chosen = await chooseSession(checkpoints, sessionId, { withOutward: true })
  const net = chosen && (await checkpoints.patch({ session: chosen.sessionId, turn }))
  if (net) warnOfDamage(net)
  if (net) await printPatch(net)
  if (!net?.patch.length) console.error('dsh-review-hub: the patch is empty')
}

function warnOfDamage({ damagedRecords }: { damagedRecords?: number }): void {
  if (damagedRecords) console.error(`dsh-review-hub: skipped ${damagedRecords} unreadable record(s) of changes`)
}

async function listChanges(
  checkpoints: Checkpoints,
  { sessionId, turn }: ChangeScope,
  idStart?: string,
): Promise<Output> {
  const chosen = await chooseSession(checkpoints, sessionId)
  if (!chosen) return { data: { turns: [] }, lines: () => [NOTHING_SAVED] }
  const session = chosen.sessionId
  const all = await checkpoints.list({ session })
  warnOfDamage(all)
  if (idStart === undefined) {
    const turns = all.turns.filter((one) => turn === undefined || one.turn === turn)
    return { data: { session, ...all, turns }, lines: () => [describeSession(chosen), ...turns.flatMap(describeTurn)] }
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
  const { sessions, summary, patch, json } = values
  if ([sessions, summary, patch, positionals[0]].filter(Boolean).length > 1 || (patch && json))
    throw new InputError('choose one of an ID, --summary, --patch and --sessions; --patch has no --json')
  const scope = { sessionId: values.session, turn: values.turn === undefined ? undefined : parseTurn(values.turn) }
  await withCheckpoints(existingDshHome(values), async (checkpoints) => {
    if (patch) return writePatch(checkpoints, scope)
    const output = await (sessions
      ? listSessions(checkpoints)
      : summary
        ? summarize(checkpoints, scope)
        : listChanges(checkpoints, scope, positionals[0]))
    console.log(values.json ? printableLines(JSON.stringify(output.data, null, 2)) : (await output.lines()).join('\n'))
  })
  return 0
}

export const command: CliCommand = { usage, run }
