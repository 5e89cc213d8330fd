import type { Checkpoints } from '../actors/checkpoints/checkpoints.ts'
import { withStoredCheckpoints } from '../actors/checkpoints/standalone.ts'
import type { Change, LeftOut } from '../domain/checkpoints/changes.ts'
import { InputError } from '../domain/errors.ts'
import { printable } from '../domain/printable.ts'
import { caveatsOf, LEFT_OUT_TEXTS } from '../domain/checkpoints/texts.ts'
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
export async function chooseSession(checkpoints: Checkpoints, id?: string): Promise<SessionWithChanges | undefined> {
  const sessions = await checkpoints.sessions()
  if (id === undefined) return sessions.find(workedHere) ?? sessions[0]
  const named = sessions.find(({ sessionId }) => sessionId === id)
  if (named) return named
  throw new InputError(
    `no changes are saved for session "${printable(id)}"; "changes --sessions" lists those that have some`,
  )
}

export function findChangeByPrefix(calls: Change[], idStart: string): Change {
  const [match, ...others] = calls.filter(({ id }) => id.startsWith(idStart))
  if (match && others.length === 0) return match
  const fault = match ? 'more than one change' : 'no change'
  throw new InputError(`${fault} of this session has an id that starts with "${printable(idStart)}"`)
}

export const describeSession = ({ sessionId, workspace }: SessionWithChanges): string =>
  printable(`Session ${sessionId} in ${workspace}`)

export const describeCall = ({ id, toolName, summary }: Change): string =>
  printable(`${id.slice(0, SHORT_ID_LENGTH)}  ${toolName}  ${summary}`)

/** What undo cannot give back, one line each. */
export function describeLimits(calls: Change[], leftOut: LeftOut[]): string[] {
  const notSaved = leftOut.map(({ name, reason }) => `Not saved: ${name} ${LEFT_OUT_TEXTS[reason].en}.`)
  const caveats = new Set(calls.flatMap(caveatsOf).map(({ en }) => en))
  return [...notSaved, ...caveats].map(printable)
}
