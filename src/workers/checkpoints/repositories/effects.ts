import {
  type CommitList,
  type GitEffects,
  HEAD,
  LISTED_IN_GIT,
  type NameList,
  type RefChange,
  STASH,
} from '../../../domain/checkpoints/git.ts'
import { redact, redactedStart } from '../../../domain/redaction.ts'
import { type Commit, type HistoryReader, shownIndexPath } from '../../../storage/checkpoints/git/index.ts'
import {
  changesCommit,
  type EntryMove,
  idsAmong,
  isBranch,
  type RepositoryMove,
  type RepositoryState,
  type StashEntry,
  stashWithout,
} from '../../../storage/checkpoints/repository-moves.ts'

// Tells a move in git's terms: which commits each ref gains and loses.

const SUBJECT_CHARS = 200

export function commitListOf(commits: Pick<Commit, 'id' | 'subject'>[]): CommitList {
  const listed = commits.slice(0, LISTED_IN_GIT.commits).map(({ id, subject }) => ({
    id,
    subject: redactedStart(subject, SUBJECT_CHARS),
  }))
  return { count: commits.length, listed }
}

export function stashListOf(stash: StashEntry[]): CommitList {
  return commitListOf(stash.toReversed().map(({ id, message }) => ({ id, subject: message })))
}

export function indexPathsOf(moves: EntryMove[]): NameList {
  const listed = moves.slice(0, LISTED_IN_GIT.files).map(({ name }) => redact(shownIndexPath(name)))
  return { count: moves.length, listed }
}

/** The refs on either side of a move. */
interface RefSides {
  before: RepositoryState['refs']
  after: RepositoryState['refs']
}

/** Says how many of a ref's removed commits a remote has. */
type FindPushed = (ref: string, removed: Commit[]) => Promise<RefChange['pushed']>

async function refChangeOf(
  reader: HistoryReader,
  { name, before, after }: EntryMove,
  sides: RefSides,
  findPushed?: FindPushed,
): Promise<RefChange> {
  // A ref that comes or goes is compared with all the others, or it would count the whole history as its own.
  const onlyIn = (value: string | null, other: string | null, otherRefs: RefSides['before']): Promise<Commit[]> => {
    const counterpart = idsAmong([other])
    return reader.commits(idsAmong([value]), counterpart.length > 0 ? counterpart : idsAmong(otherRefs.values()))
  }
  const hasHistory = name === HEAD || isBranch(name)
  const [added, removed] = hasHistory
    ? await Promise.all([onlyIn(after, before, sides.before), onlyIn(before, after, sides.after)])
    : [[], []]
  const isAmended = added.length === 1 && removed.length === 1 && added[0]?.parents === removed[0]?.parents
  return {
    ref: redact(name),
    before: before && redact(before),
    after: after && redact(after),
    added: commitListOf(added),
    removed: commitListOf(removed),
    amended: isAmended || undefined,
    pushed: removed.length > 0 ? await findPushed?.(name, removed) : undefined,
  }
}

function stashChangeOf({ before, after }: NonNullable<RepositoryMove['stash']>): RefChange {
  return {
    ref: STASH,
    before: before.at(-1)?.id ?? null,
    after: after.at(-1)?.id ?? null,
    added: stashListOf(stashWithout(after, before)),
    removed: stashListOf(stashWithout(before, after)),
  }
}

export async function effectsOf(
  reader: HistoryReader,
  move: RepositoryMove,
  sides: RefSides,
  findPushed?: FindPushed,
): Promise<GitEffects> {
  const { refs, stash, index, unfinished } = move
  // A fetch can bring hundreds of tags, which must not crowd out the branches.
  const rank = ({ name }: EntryMove): number => (isBranch(name) ? 0 : name === HEAD ? 1 : 2)
  const changes: RefChange[] = []
  for (const ref of refs.toSorted((a, b) => rank(a) - rank(b)).slice(0, LISTED_IN_GIT.refs)) {
    changes.push(await refChangeOf(reader, ref, sides, findPushed))
  }
  const followsCommit = changesCommit(move) || unfinished !== undefined
  return {
    refs: stash ? [...changes, stashChangeOf(stash)] : changes,
    refCount: refs.length + (stash ? 1 : 0),
    staged: index.length > 0 && !followsCommit ? indexPathsOf(index) : undefined,
    unfinished: unfinished && { before: unfinished.before?.command, after: unfinished.after?.command },
  }
}
