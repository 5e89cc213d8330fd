import type { UserRepository } from '../../repository.ts'
import { applicablePart, entryMovesBetween, type RepositoryMove, stashWithout } from '../repository-moves.ts'
import { writeIndex } from './index-entries.ts'
import { createWritingCopy } from './private-copy.ts'
import { RefWriter } from './ref-writer.ts'
import { readRepository } from './repository-reading.ts'
import { git } from './run.ts'
import { writeUnfinished } from './unfinished.ts'

// The only code that writes to the user's repository. It runs for an undo or a redo, and at no other time.

/** Adds those objects of the pack that the repository lacks. */
export async function restoreObjects(repository: UserRepository, pack: Buffer, scratch: string): Promise<void> {
  await git(['unpack-objects', '-q'], { ...createWritingCopy(repository, scratch), input: pack })
}

interface WriteOptions {
  scratch: string
  /** For the reflogs. */
  reason: string
  /** The saved files of the unfinished command that the move ends in, if it ends in one. */
  unfinishedBytes?: Buffer
}

/** Carries out what is left of a move, and passes over what holds neither of its sides. It can therefore be repeated. */
export async function writeRepository(move: RepositoryMove, options: WriteOptions): Promise<void> {
  const { repository, stash, unfinished } = move
  const now = await readRepository(repository, options.scratch)
  const left = applicablePart(now, move)
  const writer = new RefWriter(repository, options.reason)
  await writer.moveRefs(left.refs)
  await writer.setBranchSettings(left.branchSettings)
  if (stash)
    await writer.setStash(now.stash, [...stash.after, ...stashWithout(now.stash, [...stash.before, ...stash.after])])
  await writeIndex(repository, left.index, options.scratch)
  if (!unfinished || now.unfinished?.id === unfinished.after?.id) return
  await writer.moveRefs(entryMovesBetween(now.stops, writeUnfinished(repository, options.unfinishedBytes)))
}
