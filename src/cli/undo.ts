import { createInterface } from 'node:readline/promises'
import { parseArgs } from 'node:util'
import type { Checkpoints } from '../actors/checkpoints/checkpoints.ts'
import { callsIn, type Change, type ChangesOfTurn, isAnyUndone, withMovesOnce } from '../domain/checkpoints/changes.ts'
import { conflictInFileText } from '../domain/checkpoints/conflicts.ts'
import { plainRepositoryLines } from '../domain/checkpoints/git-texts.ts'
import { packagesStayText } from '../domain/checkpoints/manifests.ts'
import {
  canGoOnWithFilesAlone,
  type PlannedFile,
  type RevertRefused,
  type RevertReply,
} from '../domain/checkpoints/revert.ts'
import { InputError } from '../domain/errors.ts'
import { printable, printableLines } from '../domain/printable.ts'
import {
  actionTextOf,
  countsAsNoText,
  nameWithMove,
  REFUSAL_TEXTS,
  whyFileStays,
  whyRefused,
} from '../domain/checkpoints/texts.ts'
import type { CliCommand } from './command.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'
import { diffLines } from './print-diff.ts'
import {
  chooseSession,
  describeCall,
  describeLimits,
  describeSession,
  findChangeByPrefix,
  parseTurn,
  SESSION_HELP,
  withCheckpoints,
  workedHere,
} from './stored-changes.ts'

const usage = `Usage: dsh-review-hub undo [options] [ID]

Takes back the change with that ID from "changes", or else the session's last one. It first shows
what will change, and then asks. Outside a terminal it changes nothing without --yes. Later edits
are kept. Branches, tags, the stash and the index go back with the files, and are listed as ".git".
A conflict in those, or in any chosen file that git does not ignore, changes nothing without
--partial. No host needs to run.

  --session ID     ${SESSION_HELP}
  --turn N         undo that turn and all later ones instead
  --only NAME      only this file or folder, named as in the list; can be repeated
  --except NAME    not this file or folder; can be repeated
  --include NAME   also this file, which may hold your own edit; can be repeated
  --files-only     leave branches, tags, the stash and the index as they are
  --partial        take back all that is clean, and list what stays
  --redo           put back what an undo took
  --diff           also show the lines that will change
  --dry-run        only show what would change
  --yes            do not ask
  --json           print the plan, or with --yes the result, as JSON
  --dsh-home DIR   ${DSH_HOME_HELP}

Exits with 0 when it is done or could be, 1 when it is refused, and 2 for bad input.`

const OPTIONS = {
  ...DSH_HOME_OPTION,
  session: { type: 'string' },
  turn: { type: 'string' },
  only: { type: 'string', multiple: true },
  except: { type: 'string', multiple: true },
  include: { type: 'string', multiple: true },
  'files-only': { type: 'boolean' },
  partial: { type: 'boolean' },
  redo: { type: 'boolean', default: false },
  diff: { type: 'boolean' },
  'dry-run': { type: 'boolean' },
  yes: { type: 'boolean', short: 'y' },
  json: { type: 'boolean' },
} as const

type UndoOptions = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values']

/** What the command is about: the calls that it covers, and how the engine is told of them. */
interface UndoSubject {
  calls: Change[]
  target: { id: string } | { turn: number }
}

function turnsFrom(turns: ChangesOfTurn[], text: string): UndoSubject {
  const first = parseTurn(text)
  const calls = callsIn(turns.filter(({ turn }) => turn !== undefined && turn >= first))
  if (calls.length === 0) throw new InputError(`no files were changed in turn ${first} or later`)
  return { calls, target: { turn: first } }
}

/** The newest call that has files left to undo, or for a redo, the call that was undone last. */
function lastChange(calls: Change[], redo: boolean): Change | undefined {
  if (!redo) return calls.findLast(({ openCount }) => openCount > 0)
  const undoneAt = ({ history }: Change): number => history.at(-1)?.ts ?? 0
  return calls.filter(isAnyUndone).sort((a, b) => undoneAt(b) - undoneAt(a))[0]
}

function subjectOf(turns: ChangesOfTurn[], options: UndoOptions, idStart?: string): UndoSubject {
  if (options.turn !== undefined) return turnsFrom(turns, options.turn)
  const call =
    idStart === undefined ? lastChange(callsIn(turns), options.redo) : findChangeByPrefix(callsIn(turns), idStart)
  if (!call) throw new InputError(`this session has nothing to ${options.redo ? 'redo' : 'undo'}`)
  return { calls: [call], target: { id: call.id } }
}

function describePlannedFile(file: PlannedFile, withDiff = false): string[] {
  const { obstacle, diff } = file
  const line = `  ${actionTextOf(file).en.padEnd(12)}${printable(nameWithMove(file))}${obstacle ? `: ${REFUSAL_TEXTS[obstacle].en}` : ''}`
  return withDiff && diff ? [line, ...diffLines(diff).map((each) => `    ${each}`)] : [line]
}

function describePlan(plan: RevertReply, subject: UndoSubject, options: UndoOptions): string[] {
  const calls = subject.calls.filter(({ id }) => plan.changeIds?.includes(id) ?? 'id' in subject.target)
  return [
    ...calls.map((call) => `${options.redo ? 'Redo' : 'Undo'} ${describeCall(call)}`),
    ...plainRepositoryLines(plan.repositories ?? [], 'en').map((line) => `  ${printable(line)}`),
    ...withMovesOnce(plan.files ?? []).flatMap((file) => describePlannedFile(file, options.diff)),
    ...(plan.skipped ?? []).map((file) => `  ${'Stays'.padEnd(12)}${printable(file.name)}: ${whyFileStays(file).en}`),
    ...(plan.conflicts ?? []).map((one) =>
      printable(`${plan.ok ? 'Stays' : 'In the way'}: ${conflictInFileText(one).en}`),
    ),
    ...(plan.ok && plan.approvedCalls > 0 ? [countsAsNoText(plan.approvedCalls, options.redo).en] : []),
    ...describeLimits(calls, plan.ok ? plan.leftOut : []),
    ...(plan.ok && plan.manifests.length > 0 ? [printable(packagesStayText(plan.manifests, options.redo).en)] : []),
  ]
}

function adviceOn(reply: RevertRefused, { partial }: UndoOptions): string | undefined {
  if (canGoOnWithFilesAlone(reply)) return 'To take the files alone, add --files-only.'
  if (reply.files?.some(({ obstacle }) => obstacle))
    return partial
      ? 'The panel can hand the rest to the agent.'
      : 'Add --partial to take all that is clean, or leave a file out with --except.'
  const parts = [...(reply.skipped ?? []), ...(reply.repositories ?? [])]
  return parts.some(({ uncertain }) => uncertain) ? 'Choose a file with --include.' : undefined
}

function describeOutcome(reply: RevertReply, options: UndoOptions): string {
  if (!reply.ok)
    return printable([whyRefused(reply).en, 'No file was changed.', adviceOn(reply, options)].filter(Boolean).join(' '))
  if (reply.dryRun) return 'No file was changed. Add --yes to go ahead.'
  const extent = options.partial && reply.conflicts.length + reply.skipped.length > 0 ? ', apart from what stays' : ''
  const done = options.redo ? `Redone${extent}.` : `Undone${extent}. Add --redo to put it back.`
  return reply.warning ? `${done} ${printable(reply.warning)}` : done
}

async function isConfirmed(options: UndoOptions): Promise<boolean> {
  if (options['dry-run']) return false
  if (options.yes) return true
  if (options.json || !process.stdin.isTTY) return false
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  // Ctrl+C and Ctrl+D end the question with an error, and both mean no.
  const answer = await terminal.question('Go ahead? [y/N] ').catch(() => '')
  terminal.close()
  return /^y(es)?$/i.test(answer.trim())
}

async function undo(checkpoints: Checkpoints, options: UndoOptions, idStart?: string): Promise<RevertReply> {
  const chosen = await chooseSession(checkpoints, options.session)
  if (!chosen) throw new InputError('no changes are saved')
  const session = chosen.sessionId
  if (options.yes && options.session === undefined && idStart === undefined && !workedHere(chosen)) {
    throw new InputError(
      `no session changed files in this folder; for the newest of all, add --session ${printable(session)}`,
    )
  }
  const subject = subjectOf((await checkpoints.list({ session })).turns, options, idStart)
  function send(more: { dryRun?: boolean; planId?: string }): Promise<RevertReply> {
    return checkpoints.revert({
      session,
      ...subject.target,
      redo: options.redo,
      paths: options.only,
      except: options.except,
      include: options.include ?? [],
      filesOnly: options['files-only'],
      partial: options.partial,
      ...more,
    })
  }

  const plan = await send({ dryRun: true })
  if (!options.json) console.log([describeSession(chosen), ...describePlan(plan, subject, options)].join('\n'))
  return plan.ok && (await isConfirmed(options)) ? send({ planId: plan.planId }) : plan
}

async function run(argv: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true })
  if (positionals.length + Number(values.turn !== undefined) > 1) throw new InputError('undo takes one ID, or --turn')
  const reply = await withCheckpoints(existingDshHome(values), (checkpoints) =>
    undo(checkpoints, values, positionals[0]),
  )
  console.log(values.json ? printableLines(JSON.stringify(reply, null, 2)) : describeOutcome(reply, values))
  return reply.ok ? 0 : 1
}

export const command: CliCommand = { usage, run }
