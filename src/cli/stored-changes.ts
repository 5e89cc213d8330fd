import type { Changes } from '../actors/changes/changes.ts'
import { openChanges } from '../actors/changes/standalone.ts'
import type { Checkpoint, LeftOut } from '../domain/checkpoints.ts'
import { InputError } from '../domain/errors.ts'
import { printable } from '../domain/printable.ts'
import { caveatsOf, LEFT_OUT_TEXTS } from '../domain/undo-texts.ts'
import { isWithin } from '../storage/paths.ts'
import { isSupportedNode } from './node-version.ts'

export type StoredChanges = Pick<Changes, 'sessions' | 'checkpoints' | 'diff' | 'revert' | 'rewind'>
export type StoredSession = Awaited<ReturnType<StoredChanges['sessions']>>[number]

export const SESSION_HELP = 'default: the newest that worked in this folder, else the newest of all'

/** Lists show this much of a change's id, and any start of an id that fits one change is accepted. */
export const SHORT_ID_LENGTH = 8

/** Opens the saved changes on disk, whether or not a host runs. */
export async function withChanges<T>(dshHome: string, use: (changes: StoredChanges) => Promise<T>): Promise<T> {
  const { node } = process.versions
  if (!isSupportedNode(node))
    throw new InputError(`changes and undo need Node 22.19 or a later 22, or 24 or newer, and this is Node ${node}`)
  const opened = openChanges(dshHome)
  try {
    return await use(opened.changes)
  } finally {
    await opened.close()
  }
}

export function workedHere({ workspace }: StoredSession): boolean {
  return isWithin(process.cwd(), workspace)
}

/** `undefined` when no session has changed a file. */
export async function chooseSession(changes: StoredChanges, id?: string): Promise<StoredSession | undefined> {
  const sessions = await changes.sessions()
  if (id === undefined) return sessions.find(workedHere) ?? sessions[0]
  const named = sessions.find(({ sessionId }) => sessionId === id)
  if (named) return named
  throw new InputError(
    `no changes are saved for session "${printable(id)}"; "changes --sessions" lists those that have some`,
  )
}

export function findChange(calls: Checkpoint[], idStart: string): Checkpoint {
  const [match, ...others] = calls.filter(({ id }) => id.startsWith(idStart))
  if (match && others.length === 0) return match
  const fault = match ? 'more than one change' : 'no change'
  throw new InputError(`${fault} of this session has an id that starts with "${printable(idStart)}"`)
}

export const describeSession = ({ sessionId, workspace }: StoredSession): string =>
  printable(`Session ${sessionId} in ${workspace}`)

export const describeCall = ({ id, toolName, summary }: Checkpoint): string =>
  printable(`${id.slice(0, SHORT_ID_LENGTH)}  ${toolName}  ${summary}`)

/** What undo cannot give back, one line each. */
export function describeLimits(calls: Checkpoint[], leftOut: LeftOut[]): string[] {
  const notSaved = leftOut.map(({ name, reason }) => `Not saved: ${name} ${LEFT_OUT_TEXTS[reason].en}.`)
  const caveats = new Set(calls.flatMap(caveatsOf).map(({ en }) => en))
  return [...notSaved, ...caveats].map(printable)
}
