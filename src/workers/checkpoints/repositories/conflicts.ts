import { type GitObstacle, HEAD, STASH } from '../../../domain/checkpoints/git.ts'
import { redact } from '../../../domain/redaction.ts'
import type { Commit, HistoryReader, RepositoryReading } from '../../../storage/checkpoints/git/index.ts'
import {
  applicablePart,
  checkedOutIn,
  type EntryMove,
  idsAmong,
  isBranch,
  isSameCheckout,
  movesCheckout,
  type RepositoryMove,
  stashIdsOf,
  tipsBefore,
} from '../../../storage/checkpoints/repository-moves.ts'
import { commitListOf, indexPathsOf } from './effects.ts'

// Why a move cannot be made from where a repository stands now.

export interface ConflictContext {
  reader: HistoryReader
  /** Whether a call that has not been undone gave this ref this value. */
  wasSetByCall(ref: string, value: string | null): boolean
}

/** The entries that hold neither side of their move, because someone has changed them since. */
export function changedSince(entries: Map<string, string>, moves: EntryMove[]): EntryMove[] {
  return moves.filter(({ name, before, after }) => ![before, after].includes(entries.get(name) ?? null))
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
  const staged = movesCheckout(move) ? changedSince(state.index, move.index) : []
  return staged.length > 0 ? { reason: 'staged', files: indexPathsOf(staged) } : undefined
}

/**
 * A ref can stand where a call left it and still have become the last that leads to a commit of the user's, as a backup
 * branch does. `mayGo` are the commits that a move may leave without any ref.
 */
export async function strandingConflict(
  reader: HistoryReader,
  move: RepositoryMove,
  after: RepositoryReading,
  mayGo: Set<string>,
): Promise<GitObstacle | undefined> {
  const kept = [
    ...idsAmong([...after.refs.values(), ...after.otherHeads]),
    ...after.remotes.values(),
    ...stashIdsOf(after.stash),
  ]
  const strandedBy = async (tips: string[]): Promise<Commit[]> =>
    (await reader.commits(tips, kept)).filter(({ id }) => !mayGo.has(id))
  const stranded = await strandedBy(tipsBefore(move))
  if (stranded.length === 0) return undefined
  for (const { name, before } of move.refs) {
    const commits = await strandedBy(idsAmong([before]))
    if (commits.length > 0) return { reason: 'only-ref', ref: redact(name), commits: commitListOf(commits) }
  }
  return { reason: 'only-ref', ref: move.stash ? STASH : HEAD, commits: commitListOf(stranded) }
}
