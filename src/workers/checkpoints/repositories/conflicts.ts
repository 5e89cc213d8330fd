import { type GitObstacle, HEAD } from '../../../domain/checkpoints/git.ts'
import { redact } from '../../../domain/redaction.ts'
import type { HistoryReader, RepositoryReading } from '../../../storage/checkpoints/git/index.ts'
import {
  applicablePart,
  checkedOutIn,
  type EntryMove,
  isBranch,
  isSameCheckout,
  movesCheckout,
  type RepositoryMove,
} from '../../../storage/checkpoints/repository-moves.ts'
import { commitListOf, indexPathsOf } from './effects.ts'

// Why a move cannot be made from where a repository stands now.

interface ConflictContext {
  reader: HistoryReader
  /** Whether a call that has not been undone gave this ref this value. */
  wasSetByCall(ref: string, value: string | null): boolean
}

/** The entries that hold neither side of their move, because someone has changed them since. */
export function changedSince(entries: Map<string, string>, moves: EntryMove[]): EntryMove[] {
  return moves.filter(({ name, before, after }) => ![before, after].includes(entries.get(name) ?? null))
}

/** The same for the index, where a new entry would also replace a file at a folder above it, or the files below it. */
export function stagedSinceIn(index: RepositoryReading['index'], moves: EntryMove[]): EntryMove[] {
  const foldersOf = (name: string): string[] => [...name.matchAll(/\//g)].map(({ index: end }) => name.slice(0, end))
  const added = moves.filter(({ name, after }) => after !== null && !index.has(name))
  const removed = new Set(
    moves.flatMap(({ name, before, after }) => (after === null && index.get(name) === before ? name : [])),
  )
  const staying = new Set(added.length > 0 ? [...index.keys()].filter((name) => !removed.has(name)) : [])
  const folders = new Set([...staying].flatMap(foldersOf))
  const clashing = added.filter(
    ({ name }) => folders.has(name) || foldersOf(name).some((folder) => staying.has(folder)),
  )
  return [...new Set([...changedSince(index, moves), ...clashing])]
}

async function whyRefDiffers(
  context: ConflictContext,
  name: string,
  expected: string | null,
  now: string | null,
): Promise<GitObstacle> {
  const ref = redact(name)
  if (context.wasSetByCall(name, now)) return { reason: 'later-call', ref }
  if (name === HEAD && [expected, now].some((value) => value && isBranch(value)))
    return { reason: 'switched', ref: redact(expected ?? '') }
  if (!expected || !now) return { reason: 'ref-moved', ref }
  const { reader } = context
  const [gained, lost] = await Promise.all([reader.commits([now], [expected]), reader.commits([expected], [now], 1)])
  // A commit that has been pruned is passed over by both questions, so only a direct child proves that it is still there.
  const isOnTop = lost.length === 0 && gained.some(({ parents }) => parents.includes(expected))
  return isOnTop ? { reason: 'committed-on-top', ref, commits: commitListOf(gained) } : { reason: 'ref-moved', ref }
}

/** The index and the files go with one commit, so the same must be checked out, and the move must end at the same too. */
async function checkoutConflict(
  context: ConflictContext,
  state: RepositoryReading,
  move: RepositoryMove,
): Promise<GitObstacle | undefined> {
  const { before, after } = move.checkedOut
  const now = checkedOutIn(state.refs)
  if (isSameCheckout(now, after)) return undefined
  const isDeleted = isBranch(before.head) && before.commit !== null && !state.refs.has(before.head)
  if (isDeleted) return whyRefDiffers(context, before.head, before.commit, null)
  if (now.head !== before.head) return whyRefDiffers(context, HEAD, before.head, now.head)
  if (now.commit !== before.commit) return whyRefDiffers(context, now.head, before.commit, now.commit)
  const isGiven = !isBranch(after.head) || move.refs.some(({ name }) => name === after.head)
  const arrival = state.refs.get(after.head) ?? null
  return isGiven || arrival === after.commit ? undefined : { reason: 'ref-moved', ref: redact(after.head) }
}

function unfinishedConflict(
  state: RepositoryReading,
  { unfinished, checkedOut }: RepositoryMove,
): GitObstacle | undefined {
  if (!unfinished || state.unfinished?.id === unfinished.before?.id) return undefined
  const isThereAlready =
    state.unfinished?.id === unfinished.after?.id && isSameCheckout(checkedOutIn(state.refs), checkedOut.after)
  if (isThereAlready) return undefined
  if (unfinished.before) return { reason: 'went-on', command: unfinished.before.command }
  return state.unfinished ? { reason: 'in-progress', command: state.unfinished.command } : undefined
}

/** A branch cannot move under a worktree whose files stay, and cannot be checked out in two. */
function branchInUse(state: RepositoryReading, move: RepositoryMove): string | undefined {
  const inUse = [...state.otherHeads, ...(movesCheckout(move) ? [] : [checkedOutIn(state.refs).head])]
  const touched = applicablePart(state, move).refs.map(({ name, after }) => (name === HEAD ? (after ?? '') : name))
  return touched.find((name) => isBranch(name) && inUse.includes(name))
}

/** `state` is the repository as the steps before this one would leave it. */
export async function conflictOf(
  context: ConflictContext,
  state: RepositoryReading,
  move: RepositoryMove,
): Promise<GitObstacle | undefined> {
  const ofCheckout =
    unfinishedConflict(state, move) ?? (movesCheckout(move) ? await checkoutConflict(context, state, move) : undefined)
  if (ofCheckout) return ofCheckout
  const [moved] = changedSince(state.refs, move.refs)
  if (moved) return whyRefDiffers(context, moved.name, moved.before, state.refs.get(moved.name) ?? null)
  const used = branchInUse(state, move)
  if (used !== undefined) return { reason: 'checked-out', ref: redact(used) }
  const staged = movesCheckout(move) ? stagedSinceIn(state.index, move.index) : []
  return staged.length > 0 ? { reason: 'staged', files: indexPathsOf(staged) } : undefined
}
