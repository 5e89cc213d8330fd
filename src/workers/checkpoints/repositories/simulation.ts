import type { GitObstacle } from '../../../domain/checkpoints/git.ts'
import type { HistoryReader, RepositoryReading } from '../../../storage/checkpoints/git/index.ts'
import type { RevertedRepository } from '../../../storage/checkpoints/records.ts'
import {
  applyMove,
  cancelOut,
  checkedOutIn,
  type EntryMove,
  movesCheckout,
  type RepositoryMove,
  reversedMove,
} from '../../../storage/checkpoints/repository-moves.ts'
import type { RepositoryStep } from '../steps.ts'
import { conflictOf, stagedSinceIn } from './conflicts.ts'
import type { PastMoves } from './past-moves.ts'

// Takes the steps of an undo or a redo on a copy of a repository's state.

export interface Simulation {
  after: RepositoryReading
  /** For the record: the part of each step that applies. */
  taken: RevertedRepository[]
  /** The entries of the index that are passed over. */
  stagedSince: EntryMove[]
}

/** Each undo or redo reverses what was last done, so that it passes over the same entries as that did. */
function moveOf({ change, repository }: RepositoryStep): RepositoryMove {
  return reversedMove((change.repositoryReverts.findLast(({ path }) => path === repository.path) ?? repository).move)
}

/** The entries of the index that someone has staged or committed since. To put one back would stage the reverse of their work. */
async function entriesToPassOver(
  reader: HistoryReader,
  state: RepositoryReading,
  move: RepositoryMove,
): Promise<EntryMove[]> {
  const staged = stagedSinceIn(state.index, move.index)
  const [then, now] = [move.checkedOut.before.commit, checkedOutIn(state.refs).commit]
  if (movesCheckout(move) || then === now || move.index.length === 0) return staged
  const [filesThen, filesNow] = await Promise.all([reader.filesOf(then), reader.filesOf(now)])
  const committed = move.index.filter(({ name }) => filesThen.get(name) !== filesNow.get(name))
  return [...new Set([...staged, ...committed])]
}

const NO_MOVE = { refs: [], branchSettings: [], index: [], stash: undefined, unfinished: undefined }

/** How many moves from the start of the list together change nothing, as a switch and the switch back do. */
function cancellingCount(moves: RepositoryMove[]): number {
  return moves.findIndex((_, n) => n > 0 && cancelOut(moves.slice(0, n + 1))) + 1
}

export async function simulate(
  reader: HistoryReader,
  before: RepositoryReading,
  steps: RepositoryStep[],
  past: PastMoves,
): Promise<Simulation | GitObstacle> {
  const { unfinished, refs, branchSettings, index } = before
  const moves = steps.map(moveOf)
  if (unfinished && !moves.some((move) => move.unfinished?.after === null))
    return { reason: 'in-progress', command: unfinished.command }
  const after = { ...before, refs: new Map(refs), branchSettings: new Map(branchSettings), index: new Map(index) }
  const context = { reader, wasSetByCall: (ref: string, value: string | null) => past.wasSetLater(steps, ref, value) }
  const taken: RevertedRepository[] = []
  const stagedSince = new Map<string, EntryMove>()
  // Steps that cancel out need not be possible, so they are passed over if the first of them is not.
  let passedUntil = 0
  for (const [n, step] of steps.entries()) {
    const wanted = moveOf(step)
    const conflict = n < passedUntil ? undefined : await conflictOf(context, after, wanted)
    if (conflict) passedUntil = n + cancellingCount(moves.slice(n))
    if (conflict && passedUntil === n) return conflict
    const move = n < passedUntil ? { ...wanted, ...NO_MOVE } : wanted
    for (const entry of await entriesToPassOver(reader, after, move)) stagedSince.set(entry.name, entry)
    const from = checkedOutIn(after.refs)
    const part = applyMove(after, { ...move, index: move.index.filter(({ name }) => !stagedSince.has(name)) })
    const checkedOut = { before: from, after: checkedOutIn(after.refs) }
    taken.push({ changeId: step.change.record.id, path: step.repository.path, move: { ...part, checkedOut } })
  }
  return { after, taken, stagedSince: [...stagedSince.values()] }
}
