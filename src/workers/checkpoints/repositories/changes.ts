import { join } from 'node:path'
import { HEAD } from '../../../domain/checkpoints/git.ts'
import { contentId, type ContentLookup } from '../../../storage/checkpoints/bundle.ts'
import {
  HistoryReader,
  indexStampOf,
  readIndex,
  readRefsAndUnfinished,
  readRepository,
  type RepositoryReading,
  stagesTheSame,
} from '../../../storage/checkpoints/git/index.ts'
import type { Omission, RecordedRepository } from '../../../storage/checkpoints/records.ts'
import {
  applyMove,
  idsAmong,
  isBranch,
  moveBetween,
  movesAnything,
  type RepositoryMove,
  type RepositoryState,
  reversedMove,
  stashIdsOf,
  tipsBefore,
} from '../../../storage/checkpoints/repository-moves.ts'
import { isStillThere, type UserRepository } from '../../../storage/repository.ts'
import type { Observation } from '../capture-state.ts'
import { callBudget } from '../listing.ts'
import { effectsOf } from './effects.ts'
import { looseEndsOf, objectsLeftBehind, packOf } from './objects.ts'
import { indexCopyFolder, type WatchedRepository } from './watch.ts'

// Finds what a call did to the repositories that were watched.

/** A record lists no more commits than this as made or as orphaned. An undo does not let go of the others. */
const LISTED_IDS = 10_000

interface RepositorySearch extends Pick<Observation, 'state' | 'scope' | 'maxBytes' | 'otherMoves'> {
  /** The capture's work folder. */
  folder: string
  /** The contents that the capture, and the calls that overlapped it, have saved. */
  saved: ContentLookup
  add: (bytes: Buffer) => void
}

function stateBefore(watched: WatchedRepository, index: RepositoryState['index']): RepositoryState {
  const { refs, branchSettings, stash, unfinished } = watched
  return { refs: new Map(refs), branchSettings: new Map(branchSettings), stash, unfinished, index }
}

async function isUntouched(watched: WatchedRepository, indexCopy: string, scratch: string): Promise<boolean> {
  const { repository } = watched
  const now = { ...(await readRefsAndUnfinished(repository, scratch)), index: new Map() }
  if (movesAnything(moveBetween(repository, stateBefore(watched, new Map()), now))) return false
  return indexStampOf(repository) === watched.indexStamp || stagesTheSame(repository, indexCopy)
}

/** The part of a move that shows in this worktree. All worktrees share the branches, the tags and the stash. */
function asSeenFrom({ gitDir, commonDir }: UserRepository, move: RepositoryMove): RepositoryMove[] {
  if (move.repository.gitDir === gitDir) return [move]
  if (move.repository.commonDir !== commonDir) return []
  return [{ ...move, refs: move.refs.filter(({ name }) => name !== HEAD), index: [], unfinished: undefined }]
}

/** Takes out of `before` all that was not this call's doing. */
function discountOthers(
  before: RepositoryState,
  watched: WatchedRepository,
  now: RepositoryReading,
  moves: RepositoryMove[],
): void {
  for (const move of moves.flatMap((one) => asSeenFrom(watched.repository, one))) applyMove(before, move)
  // A branch that lives in another worktree is moved by whoever works there.
  for (const branch of now.otherHeads.filter(isBranch)) {
    const id = now.refs.get(branch)
    if (id && (watched.otherHeads.includes(branch) || !before.refs.has(branch))) before.refs.set(branch, id)
  }
}

/** The commits that the move lets go of, and that nothing leads to on its other side. */
async function commitsOnlyBefore(
  reader: HistoryReader,
  move: RepositoryMove,
  after: RepositoryState,
  remotes: string[],
): Promise<string[]> {
  const kept = [...idsAmong(after.refs.values()), ...stashIdsOf(after.stash), ...remotes]
  return (await reader.commits(tipsBefore(move), kept, LISTED_IDS)).map(({ id }) => id)
}

/** Saves what an undo and a redo of the move need, apart from the files. */
async function saveMove(
  reader: HistoryReader,
  move: RepositoryMove,
  after: RepositoryReading,
  { scope, maxBytes, saved, add }: RepositorySearch,
): Promise<Pick<RecordedRepository, 'pack' | 'unsaved'>> {
  const { unfinished } = move
  const ends = await looseEndsOf(reader, move)
  // Git does not keep what only a stopped command refers to, such as its autostash, and a redo needs that.
  ends.commits.push(...(unfinished?.after?.commits ?? []))
  const leftBehind = await objectsLeftBehind({ reader, scope, maxPackBytes: callBudget(maxBytes).bytes }, ends, after)
  const pack = await packOf(reader, leftBehind)
  const ofUnfinished = unfinished ? [unfinished.before && saved(unfinished.before.id), after.unfinishedBytes] : []
  for (const bytes of [pack, ...ofUnfinished]) if (bytes) add(bytes)
  return { pack: pack && contentId(pack), unsaved: leftBehind.unsaved }
}

async function changeOfRepository(
  watched: WatchedRepository,
  indexCopy: string,
  search: RepositorySearch,
): Promise<RecordedRepository | undefined> {
  const { repository } = watched
  const { folder, saved } = search
  if (!isStillThere(repository) || (await isUntouched(watched, indexCopy, folder))) return undefined
  const [index, after] = await Promise.all([
    readIndex(repository, indexCopy, folder),
    readRepository(repository, folder),
  ])
  const before = stateBefore(watched, index)
  discountOthers(before, watched, after, search.otherMoves)
  const move = moveBetween(repository, before, after)
  if (!movesAnything(move)) return undefined

  const reader = new HistoryReader(repository, folder)
  const earlierPack = watched.pack && saved(watched.pack)
  if (earlierPack) await reader.addPack(earlierPack)
  const remotes = [...after.remotes.values()]
  return {
    path: join(repository.top, '.git'),
    move,
    ...(await saveMove(reader, move, after, search)),
    effects: await effectsOf(reader, move, { before: before.refs, after: after.refs }),
    made: await commitsOnlyBefore(reader, reversedMove(move), before, remotes),
    orphaned: await commitsOnlyBefore(reader, move, after, remotes),
  }
}

/** A repository that has changed and cannot be read is left out, so that the call's files are recorded all the same. */
export async function findRepositoryChanges(
  search: RepositorySearch,
): Promise<{ repositories: RecordedRepository[]; leftOut: Omission[] }> {
  const repositories: RecordedRepository[] = []
  const leftOut: Omission[] = []
  for (const [n, watched] of search.state.repositories.entries()) {
    // Two worktrees of one repository must not both claim a branch.
    const otherMoves = [...search.otherMoves, ...repositories.map(({ move }) => move)]
    // The contents are written afterwards, since a full disk must fail the whole record, which is then tried again.
    const contents: Buffer[] = []
    const own = { ...search, otherMoves, add: (bytes: Buffer) => void contents.push(bytes) }
    try {
      const change = await changeOfRepository(watched, indexCopyFolder(search.folder, n), own)
      if (change) repositories.push(change)
    } catch {
      leftOut.push({ path: join(watched.repository.top, '.git'), reason: 'repository' })
    }
    for (const bytes of contents) search.add(bytes)
  }
  return { repositories, leftOut }
}
