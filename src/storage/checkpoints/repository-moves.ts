import * as v from 'valibot'
import { BRANCHES, HEAD, STOPPING_COMMANDS } from '../../domain/checkpoints/git.ts'

// The parts of a repository that an undo puts back, and how they differ between two moments. Nothing here does I/O.

const sidesOf = <Side extends v.GenericSchema>(side: Side): v.ObjectSchema<{ before: Side; after: Side }, undefined> =>
  v.object({ before: side, after: side })

/** A ref, a branch's settings or a path of the index going from one value to another. Null means that it does not exist. */
const EntryMoveSchema = v.object({ name: v.string(), before: v.nullable(v.string()), after: v.nullable(v.string()) })
export type EntryMove = v.InferOutput<typeof EntryMoveSchema>

/** `date` is in git's raw form, such as `1700000000 +0800`. */
export const StashEntrySchema = v.object({ id: v.string(), message: v.string(), date: v.optional(v.string()) })
export type StashEntry = v.InferOutput<typeof StashEntrySchema>

/** A git command that has stopped halfway. `id` names the saved contents of its files, which refer to `commits`. */
export const UnfinishedSchema = v.object({
  command: v.picklist(STOPPING_COMMANDS),
  id: v.string(),
  commits: v.array(v.string()),
})
export type Unfinished = v.InferOutput<typeof UnfinishedSchema>

/** `head` is a branch's full name, or an id while it is detached. There is no `commit` on a branch that is yet unborn. */
const CheckedOutSchema = v.object({ head: v.string(), commit: v.nullable(v.string()) })
type CheckedOut = v.InferOutput<typeof CheckedOutSchema>

export const UserRepositorySchema = v.object({ top: v.string(), gitDir: v.string(), commonDir: v.string() })

export const RepositoryMoveSchema = v.object({
  repository: UserRepositorySchema,
  /** It is given even if it stays the same, since the index and the files only make sense beside it. */
  checkedOut: sidesOf(CheckedOutSchema),
  refs: v.array(EntryMoveSchema),
  /** Only those of the branches that move. A `git push -u` alone is no change. */
  branchSettings: v.array(EntryMoveSchema),
  index: v.array(EntryMoveSchema),
  stash: v.optional(sidesOf(v.array(StashEntrySchema))),
  unfinished: v.optional(sidesOf(v.nullable(UnfinishedSchema))),
})
export type RepositoryMove = v.InferOutput<typeof RepositoryMoveSchema>

export interface RepositoryState {
  /** `HEAD`, the branches and the tags, by full name. */
  refs: Map<string, string>
  /** By the branch's full name, in the form that branch-settings.ts gives. */
  branchSettings: Map<string, string>
  /** By path, in the form that index-entries.ts describes. */
  index: Map<string, string>
  /** The oldest first. */
  stash: StashEntry[]
  unfinished: Unfinished | null
}

export const isBranch = (name: string): boolean => name.startsWith(BRANCHES)

export function checkedOutIn(refs: RepositoryState['refs']): CheckedOut {
  const head = refs.get(HEAD) ?? ''
  return { head, commit: isBranch(head) ? (refs.get(head) ?? null) : head }
}

export const isSameCheckout = (a: CheckedOut, b: CheckedOut): boolean => a.head === b.head && a.commit === b.commit

/** The ids among some values of refs, which leaves out a `HEAD` that names a branch. */
export const idsAmong = (values: Iterable<string | null>): string[] =>
  [...values].filter((value): value is string => value !== null && !isBranch(value))

export const stashIdsOf = (stash: StashEntry[]): string[] => stash.map(({ id }) => id)

export const isSameStash = (a: StashEntry[], b: StashEntry[]): boolean => stashIdsOf(a).join() === stashIdsOf(b).join()

export function stashWithout(stash: StashEntry[], others: StashEntry[]): StashEntry[] {
  const ids = new Set(stashIdsOf(others))
  return stash.filter(({ id }) => !ids.has(id))
}

export function entryMovesBetween(before: Map<string, string>, after: Map<string, string>): EntryMove[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name) => ({ name, before: before.get(name) ?? null, after: after.get(name) ?? null }))
}

function stashMoveBetween(before: StashEntry[], after: StashEntry[]): RepositoryMove['stash'] {
  return isSameStash(before, after) ? undefined : { before, after }
}

export function moveBetween(
  repository: RepositoryMove['repository'],
  before: RepositoryState,
  after: RepositoryState,
): RepositoryMove {
  const isMoved = ({ name }: EntryMove): boolean => before.refs.get(name) !== after.refs.get(name)
  const isSameUnfinished = before.unfinished?.id === after.unfinished?.id
  return {
    repository,
    checkedOut: { before: checkedOutIn(before.refs), after: checkedOutIn(after.refs) },
    refs: entryMovesBetween(before.refs, after.refs),
    branchSettings: entryMovesBetween(before.branchSettings, after.branchSettings).filter(isMoved),
    index: entryMovesBetween(before.index, after.index),
    stash: stashMoveBetween(before.stash, after.stash),
    unfinished: isSameUnfinished ? undefined : { before: before.unfinished, after: after.unfinished },
  }
}

export function movesAnything({ refs, index, stash, unfinished }: RepositoryMove): boolean {
  return refs.length > 0 || index.length > 0 || stash !== undefined || unfinished !== undefined
}

export const changesCommit = ({ checkedOut }: RepositoryMove): boolean =>
  checkedOut.before.commit !== checkedOut.after.commit

/** Whether the move changes what the index and the working files are based on. */
export function movesCheckout({ checkedOut, unfinished }: RepositoryMove): boolean {
  return !isSameCheckout(checkedOut.before, checkedOut.after) || unfinished !== undefined
}

function swapped<Sides extends { before: unknown; after: unknown }>(sides: Sides): Sides {
  return { ...sides, before: sides.after, after: sides.before }
}

export function reversedMove(move: RepositoryMove): RepositoryMove {
  return {
    repository: move.repository,
    checkedOut: swapped(move.checkedOut),
    refs: move.refs.map(swapped),
    branchSettings: move.branchSettings.map(swapped),
    index: move.index.map(swapped),
    stash: move.stash && swapped(move.stash),
    unfinished: move.unfinished && swapped(move.unfinished),
  }
}

/** Stashes are independent of each other, so only those that the move adds or drops are touched, wherever they stand now. */
function stashAfter(now: StashEntry[], { before, after }: NonNullable<RepositoryMove['stash']>): StashEntry[] {
  const result = stashWithout(now, stashWithout(before, after))
  for (const entry of stashWithout(after, [...before, ...now])) result.splice(after.indexOf(entry), 0, entry)
  return result
}

/** The part of a move that starts from what `state` has. */
export function applicablePart(state: RepositoryState, move: RepositoryMove): RepositoryMove {
  const standingIn = (entries: Map<string, string>, moves: EntryMove[]): EntryMove[] =>
    moves.filter(({ name, before }) => (entries.get(name) ?? null) === before)
  return {
    repository: move.repository,
    checkedOut: move.checkedOut,
    refs: standingIn(state.refs, move.refs),
    branchSettings: standingIn(state.branchSettings, move.branchSettings),
    index: standingIn(state.index, move.index),
    stash: move.stash && stashMoveBetween(state.stash, stashAfter(state.stash, move.stash)),
    unfinished: state.unfinished?.id === move.unfinished?.before?.id ? move.unfinished : undefined,
  }
}

/** Changes `state` by as much of the move as applies to it, and returns that part. */
export function applyMove(state: RepositoryState, move: RepositoryMove): RepositoryMove {
  const part = applicablePart(state, move)
  for (const kind of ['refs', 'branchSettings', 'index'] as const) {
    for (const { name, after } of part[kind]) {
      if (after === null) state[kind].delete(name)
      else state[kind].set(name, after)
    }
  }
  if (part.stash) state.stash = part.stash.after
  if (part.unfinished) state.unfinished = part.unfinished.after
  return part
}

/** The commits and tags that the moved refs, stashes and unfinished command lead to before the move. */
export function tipsBefore({ refs, stash, unfinished }: RepositoryMove): string[] {
  return [
    ...idsAmong(refs.map(({ before }) => before)),
    ...stashIdsOf(stash ? stashWithout(stash.before, stash.after) : []),
    ...(unfinished?.before?.commits ?? []),
  ]
}

/** Whether these moves, each starting where the one before it ends, leave everything as the first one finds it. */
export function cancelOut(moves: RepositoryMove[]): boolean {
  const entries = moves.flatMap(({ refs, index, stash, unfinished }): EntryMove[] => [
    ...refs,
    ...index.map((entry) => ({ ...entry, name: `:${entry.name}` })),
    ...(stash
      ? [{ name: 'stash', before: stashIdsOf(stash.before).join(), after: stashIdsOf(stash.after).join() }]
      : []),
    ...(unfinished
      ? [{ name: 'unfinished', before: unfinished.before?.id ?? null, after: unfinished.after?.id ?? null }]
      : []),
  ])
  return [...Map.groupBy(entries, ({ name }) => name).values()].every((chain) =>
    chain.every(({ before }, n) => before === chain.at(n - 1)?.after),
  )
}
