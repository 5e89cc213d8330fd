import type { Checkpoints } from '../actors/checkpoints/checkpoints.ts'
import { withStoredCheckpoints } from '../actors/checkpoints/standalone.ts'
import type { CallName, Change, ChangedFile, LeftOut } from '../domain/checkpoints/changes.ts'
import type { SummaryFile } from '../domain/checkpoints/summary.ts'
import { InputError } from '../domain/errors.ts'
import { printable } from '../domain/printable.ts'
import { caveatsOf, formatModes, LEFT_OUT_TEXTS, nameWithMove, UNCERTAIN_TEXT } from '../domain/checkpoints/texts.ts'
import { isWithin } from '../storage/paths.ts'
import type { SessionWithChanges } from '../workers/checkpoints/views.ts'
import { isSupportedNode } from './node-version.ts'

export const SESSION_HELP = 'default: the newest that worked in this folder, else the newest of all'

/** Lists show this much of a change's id, and any start of an id that fits one change is accepted. */
const SHORT_ID_LENGTH = 8

/** Opens the saved changes on disk, whether or not a host runs. */
export async function withCheckpoints<T>(dshHome: string, use: (checkpoints: Checkpoints) => Promise<T>): Promise<T> {
  const { node } = process.versions
  if (!isSupportedNode(node))
    throw new InputError(`changes and undo need Node 22.19 or a later 22, or 24 or newer, and this is Node ${node}`)
  return withStoredCheckpoints(dshHome, use)
}

export function workedHere({ workspace }: SessionWithChanges): boolean {
  return isWithin(process.cwd(), workspace)
}

/** `undefined` when no session has changed a file. */
export async function chooseSession(
  checkpoints: Checkpoints,
  id?: string,
  options?: { withOutward: boolean },
): Promise<SessionWithChanges | undefined> {
  const sessions = await checkpoints.sessions(options)
  if (id === undefined) return sessions.find(workedHere) ?? sessions[0]
  const named = sessions.find(({ sessionId }) => sessionId === id)
  if (named) return named
  throw new InputError(
    `no changes are saved for session "${printable(id)}"; "changes --sessions" lists those that have some`,
  )
}

export function parseTurn(text: string): number {
  if (!/^\d+$/.test(text)) throw new InputError(`--turn takes a whole number, not "${printable(text)}"`)
  return Number(text)
}

export function describeTurnHeading(turn?: number, prompt?: string): string {
  return turn === undefined ? 'Earlier changes' : printable(`Turn ${turn}${prompt ? `: ${prompt}` : ''}`)
}

export function findChangeByPrefix(calls: Change[], idStart: string): Change {
  const [match, ...others] = calls.filter(({ id }) => id.startsWith(idStart))
  if (match && others.length === 0) return match
  const fault = match ? 'more than one change' : 'no change'
  throw new InputError(`${fault} of this session has an id that starts with "${printable(idStart)}"`)
}

export const describeSession = ({ sessionId, workspace }: SessionWithChanges): string =>
  printable(`Session ${sessionId} in ${workspace}`)

export const describeCall = ({ id, toolName, summary }: CallName): string =>
  printable(`${id.slice(0, SHORT_ID_LENGTH)}  ${toolName}  ${summary}`)

/** What undo cannot give back, one line each. */
export function describeLimits(calls: Change[], leftOut: LeftOut[]): string[] {
  const notSaved = leftOut.map(({ name, reason }) => `Not saved: ${name} ${LEFT_OUT_TEXTS[reason].en}.`)
  const caveats = new Set(calls.flatMap(caveatsOf).map(({ en }) => en))
  return [...notSaved, ...caveats].map(printable)
}

export function describeFile(file: (ChangedFile | SummaryFile) & { undone?: boolean }): string {
  const { status, movedFrom, undone, ignored, uncertain, modes } = file
  const notes = [
    modes && formatModes(modes),
    ignored && 'ignored',
    uncertain && UNCERTAIN_TEXT.en.toLowerCase(),
    undone && 'undone',
  ].filter(Boolean)
  return `${(movedFrom ? 'moved' : status).padEnd(10)}${printable(nameWithMove(file))}${notes.length > 0 ? `  (${notes.join(', ')})` : ''}`
}
