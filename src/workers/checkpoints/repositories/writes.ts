import { contentId, type ContentLookup, firstFoundIn } from '../../../storage/checkpoints/bundle.ts'
import { readRepository, restoreObjects, writeRepository } from '../../../storage/checkpoints/git/index.ts'
import type { RepositoryEntry, RevertedRepository } from '../../../storage/checkpoints/records.ts'
import {
  applicablePart,
  checkedOutIn,
  isSameCheckout,
  isSameStash,
  reversedMove,
  type Unfinished,
} from '../../../storage/checkpoints/repository-moves.ts'
import { isStillThere } from '../../../storage/repository.ts'
import { bytesOf } from '../plan.ts'
import { FileChangedError } from '../writes.ts'
import { changedSince } from './conflicts.ts'
import { packOf } from './objects.ts'
import type { RepositoryPlan } from './plan.ts'

// How a repository is changed by an undo or a redo. In a write, `pack` names the objects that it must get back first.

const REFLOG_REASON = 'dsh-review-hub: undo or redo'

function unfinishedBytesOf(
  unfinished: Unfinished | null | undefined,
  path: string,
  contents: ContentLookup,
): Buffer | undefined {
  return unfinished ? bytesOf(contents, unfinished, path) : undefined
}

/** Saves all that the moves and their reverses need, and gives the writes and what the record says of them. */
export async function saveRepositories(
  plans: RepositoryPlan[],
  add: (bytes: Buffer) => void,
): Promise<{ writes: RepositoryEntry[]; recorded: RevertedRepository[] }> {
  const writes: RepositoryEntry[] = []
  const recorded: RevertedRepository[] = []
  for (const plan of plans.filter((one) => 'move' in one)) {
    const { path, reader, move, before, steps } = plan
    const [needed, leftBehind] = await Promise.all([packOf(reader, plan.needed), packOf(reader, plan.leftBehind)])
    const wanted = unfinishedBytesOf(
      move.unfinished?.after,
      path,
      firstFoundIn(steps.map(({ change }) => change.contents)),
    )
    for (const bytes of [needed, leftBehind, wanted, before.unfinishedBytes]) if (bytes) add(bytes)
    writes.push({ path, move, pack: needed && contentId(needed) })
    recorded.push(...plan.taken.map((step) => ({ ...step, pack: leftBehind && contentId(leftBehind) })))
  }
  return { writes, recorded }
}

/** Looks at the repositories once more, since the person may have used git while the files were being prepared. */
export async function requireUnchanged(writes: RepositoryEntry[], scratch: string): Promise<void> {
  for (const { path, move } of writes) {
    const now = await readRepository(move.repository, scratch)
    const { refs, index, unfinished } = applicablePart(now, move)
    const isSame =
      isSameCheckout(checkedOutIn(now.refs), move.checkedOut.before) &&
      refs.length + index.length === move.refs.length + move.index.length &&
      unfinished === move.unfinished &&
      (!move.stash || isSameStash(now.stash, move.stash.before))
    if (!isSame) throw new FileChangedError(path)
  }
}

/** Whether moves that a dead process began can go on. They cannot once someone has moved one of their refs elsewhere. */
export async function canGoOn(writes: RepositoryEntry[], scratch: string): Promise<boolean> {
  for (const { move } of writes) {
    if (!isStillThere(move.repository)) return false
    const { refs } = await readRepository(move.repository, scratch)
    const heads = [move.checkedOut.before.head, move.checkedOut.after.head]
    if (changedSince(refs, move.refs).length > 0 || !heads.includes(checkedOutIn(refs).head)) return false
  }
  return true
}

/** It can be repeated, and it passes over what is done already. */
export async function moveRepositories(
  writes: RepositoryEntry[],
  contents: ContentLookup,
  scratch: string,
): Promise<void> {
  for (const { path, move, pack } of writes) {
    if (pack) await restoreObjects(move.repository, bytesOf(contents, { id: pack }, path), scratch)
    const unfinishedBytes = unfinishedBytesOf(move.unfinished?.after, path, contents)
    await writeRepository(move, { scratch, reason: REFLOG_REASON, unfinishedBytes })
  }
}

export const reversedWrites = (writes: RepositoryEntry[]): RepositoryEntry[] =>
  writes.toReversed().map(({ path, move }) => ({ path, move: reversedMove(move) }))
