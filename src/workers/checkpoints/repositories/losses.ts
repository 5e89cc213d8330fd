import { join } from 'node:path'
import { type GitObstacle, HEAD, LISTED_IN_GIT, STASH } from '../../../domain/checkpoints/git.ts'
import { CHECKPOINT_LIMITS } from '../../../domain/checkpoints/saving.ts'
import { redact } from '../../../domain/redaction.ts'
import { contentId } from '../../../storage/checkpoints/bundle.ts'
import type { Commit, HistoryReader, RepositoryReading } from '../../../storage/checkpoints/git/index.ts'
import { idsAmong, type RepositoryMove, stashIdsOf, tipsBefore } from '../../../storage/checkpoints/repository-moves.ts'
import { isCoveredBy, readUserFile } from '../../../storage/checkpoints/user-files.ts'
import { commitListOf } from './effects.ts'

// A ref can stand where a call left it, and still be the last thing that leads to some of the user's work.

const keptIn = ({ refs, otherHeads, remotes, stash }: RepositoryReading): string[] => [
  ...idsAmong([...refs.values(), ...otherHeads]),
  ...remotes.values(),
  ...stashIdsOf(stash),
]

/** As a backup branch does once the user has reset their own. `mayGo` are the commits that may be left without any ref. */
export async function strandingConflict(
  reader: HistoryReader,
  move: RepositoryMove,
  after: RepositoryReading,
  mayGo: Set<string>,
): Promise<GitObstacle | undefined> {
  const kept = keptIn(after)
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

function holdsBlob(path: string, id: string): boolean {
  const file = readUserFile(path, CHECKPOINT_LIMITS.callBytes)
  return file !== null && typeof file === 'object' && contentId(file.bytes, id.length > 40 ? 'sha256' : 'sha1') === id
}

/** A stash or a commit may have taken a file that no checkpoint holds, such as a key. `unsaved` are the paths of those. */
export async function onlyCopyConflict(
  reader: HistoryReader,
  move: RepositoryMove,
  after: RepositoryReading,
  unsaved: Set<string>,
): Promise<GitObstacle | undefined> {
  const objects = unsaved.size > 0 ? await reader.objects(tipsBefore(move), keptIn(after)) : []
  const lost = (objects ?? []).flatMap(({ id, name }) => {
    const path = name && join(reader.repository.top, name)
    return name && path && isCoveredBy(unsaved, path) && !holdsBlob(path, id) ? name : []
  })
  const names = [...new Set(lost)]
  if (names.length === 0) return undefined
  return {
    reason: 'only-copy',
    files: { count: names.length, listed: names.slice(0, LISTED_IN_GIT.files).map(redact) },
  }
}
