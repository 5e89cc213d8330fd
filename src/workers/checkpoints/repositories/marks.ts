import { join } from 'node:path'
import { STASH } from '../../../domain/checkpoints/git.ts'
import { shownIndexPath } from '../../../storage/checkpoints/git/index.ts'
import type { ChangeRecord } from '../../../storage/checkpoints/records.ts'
import { changesCommit, type RepositoryMove } from '../../../storage/checkpoints/repository-moves.ts'
import { isAtOrBelow, isCoveredBy } from '../../../storage/checkpoints/user-files.ts'
import type { Observation } from '../capture-state.ts'
import { changedAfterHost, type RunConditions } from '../file-marks.ts'

// The marks that a repository gets in a record, and those that it gives to its files.

type Changes = Pick<ChangeRecord, 'files' | 'repositories' | 'leftOut'>

/** The files that another commit brought, changed or took away. */
function checkedOutFiles(move: RepositoryMove): string[] {
  return changesCommit(move) ? move.index.map(({ name }) => join(move.repository.top, shownIndexPath(name))) : []
}

/** Git replaces a ref or the index by a rename, which shows in the time of its folder. */
function movedAfterHost({ repository, refs, stash }: RepositoryMove, aliveAt: number): boolean {
  const names = ['reftable', ...refs.map(({ name }) => name), ...(stash ? [STASH] : [])]
  const paths = [repository.gitDir, ...names.map((name) => join(repository.commonDir, name))]
  return paths.some((path) => changedAfterHost(path, aliveAt))
}

/** If a move may be the user's, so may the files that it checked out, since the two must stay or go back together. */
export function withRepositoryMarks(
  { files, repositories, leftOut }: Changes,
  { state, scan }: Observation,
  conditions: RunConditions,
): Changes {
  const { inBackground, aliveAt } = conditions
  const named = new Set(state.roots.map(({ path }) => path))
  const unsaved = new Set(leftOut.map(({ path }) => path))
  const isWatched = (path: string): boolean =>
    !isCoveredBy(unsaved, path) &&
    ((scan !== undefined && isAtOrBelow(path, state.workspace)) || isCoveredBy(named, path))
  const isUncertain = (move: RepositoryMove): boolean =>
    inBackground || !state.mayRunGit || (aliveAt !== undefined && movedAfterHost(move, aliveAt))

  const marked = repositories.map((one) => ({
    ...one,
    uncertain: isUncertain(one.move) || undefined,
    hasUnwatchedFiles: !checkedOutFiles(one.move).every(isWatched) || undefined,
  }))
  const uncertain = new Set(marked.flatMap((one) => (one.uncertain ? checkedOutFiles(one.move) : [])))
  return {
    files: files.map((file) => (uncertain.has(file.path) ? { ...file, uncertain: true } : file)),
    repositories: marked,
    leftOut,
  }
}
