import { type CommitList, LISTED_IN_GIT, type RefChange } from '../../../domain/checkpoints/git.ts'
import type { SummaryRef } from '../../../domain/checkpoints/summary.ts'
import { namedPath } from '../path-names.ts'
import { isPartUndone, type StoredChange } from '../stored-change.ts'

// Adds up what several calls did to each ref, from their records alone. Asking git would count the person's commits too.

const isListedWhole = ({ count, listed }: CommitList): boolean => count === listed.length

/** Whether it is known which commits the two lists share. */
const canCompare = (a: CommitList, b: CommitList): boolean =>
  a.count === 0 ||
  b.count === 0 ||
  (isListedWhole(a) && isListedWhole(b)) ||
  without(a, b).count === 0 ||
  without(b, a).count === 0

function without({ count, listed }: CommitList, other: CommitList): CommitList {
  const rest = listed.filter(({ id }) => other.listed.every((one) => one.id !== id))
  return { count: count - (listed.length - rest.length), listed: rest }
}

const joined = (newer: CommitList, older: CommitList): CommitList => ({
  count: newer.count + older.count,
  listed: [...newer.listed, ...older.listed].slice(0, LISTED_IN_GIT.commits),
})

/** The two as one, unless somebody else moved the ref in between, or they cover too many commits to compare. */
function folded<Change extends RefChange>(first: Change, second: Change): Change | undefined {
  if (first.after !== second.before) return undefined
  if (!canCompare(first.added, second.removed) || !canCompare(first.removed, second.added)) return undefined
  return {
    ...second,
    before: first.before,
    added: joined(without(second.added, first.removed), without(first.added, second.removed)),
    removed: joined(without(first.removed, second.added), without(second.removed, first.added)),
    amended: first.amended && second.amended,
  }
}

function netOf(changes: SummaryRef[]): SummaryRef[] {
  const net: SummaryRef[] = []
  for (const change of changes) {
    const last = net.at(-1)
    const both = last && folded(last, change)
    if (both) net.pop()
    net.push(both ?? change)
  }
  const isWhereItWas = changes.every(({ before }, n) => before === changes.at(n - 1)?.after)
  return isWhereItWas && changes.length > 1 && net.length > 1 ? [] : net.filter(movesRef)
}

/** A stash can lose an entry below its top, and so change without moving. */
const movesRef = ({ before, after, added, removed }: RefChange): boolean =>
  before !== after || (before !== null && added.count + removed.count > 0)

export function summaryRefsOf(changes: StoredChange[]): SummaryRef[] {
  const all = changes.flatMap((change) =>
    change.record.repositories.flatMap(({ path, effects, uncertain }) => {
      const repository = namedPath(change.record.workspace, path).name
      return isPartUndone(change, path) ? [] : effects.refs.map((ref) => ({ ...ref, repository, uncertain }))
    }),
  )
  return [
    ...Map.groupBy(all, ({ repository, ref, uncertain }) => JSON.stringify([repository, ref, uncertain])).values(),
  ].flatMap(netOf)
}
