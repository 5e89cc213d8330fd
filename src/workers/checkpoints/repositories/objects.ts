import { join } from 'node:path'
import type { UnsavedObjectsReason } from '../../../domain/checkpoints/git.ts'
import {
  blobsIn,
  type GitObject,
  type HistoryReader,
  type Refs,
  shownIndexPath,
} from '../../../storage/checkpoints/git/index.ts'
import { idsAmong, type RepositoryMove, tipsBefore } from '../../../storage/checkpoints/repository-moves.ts'
import { visibleStatsAt } from '../../../storage/checkpoints/user-files.ts'
import type { SaveScope } from '../scope.ts'

// Which of git's objects must be saved, because `git gc` may delete them once no ref and no index leads to them.

export interface ObjectContext {
  reader: HistoryReader
  scope: SaveScope
  /** The most that one pack may hold. */
  maxPackBytes: number
}

/** Commits, and staged contents with the path of each. */
interface LooseEnds {
  commits: string[]
  staged: { id: string; name: string }[]
}

export interface ObjectList {
  objects: GitObject[]
  /** Why the list is not complete. */
  unsaved?: UnsavedObjectsReason
  /** The secret store whose contents were left out. */
  secret?: string
}

export interface ObjectsToSave {
  reader: HistoryReader
  list: ObjectList
}

/** The staged contents among these entries of an index that `commit` does not have at the same path. */
export async function stagedAmong(
  reader: HistoryReader,
  entries: [name: string, entry: string | null][],
  commit: string | null,
): Promise<LooseEnds['staged']> {
  const present = entries.filter(([, entry]) => entry !== null)
  const committed = await reader.filesOf(present.length > 0 ? commit : null)
  return present.flatMap(([name, entry]) => {
    const [committedId] = blobsIn(committed.get(name))
    return blobsIn(entry).flatMap((id) => (id === committedId ? [] : { id, name: shownIndexPath(name) }))
  })
}

/** What a move lets go of. */
export async function looseEndsOf(reader: HistoryReader, move: RepositoryMove): Promise<LooseEnds> {
  const entries = move.index.map(({ name, before }): [string, string | null] => [name, before])
  return { commits: tipsBefore(move), staged: await stagedAmong(reader, entries, move.checkedOut.before.commit) }
}

/** The objects that `ends` lead to and the commits in `kept` do not. A secret store is not saved, even inside a commit. */
export async function listObjects(
  { reader, scope, maxPackBytes }: ObjectContext,
  ends: LooseEnds,
  kept: string[],
): Promise<ObjectList> {
  const names = new Map(ends.staged.map(({ id, name }) => [id, name]))
  const found = await reader.objects([...ends.commits, ...names.keys()], kept)
  if (!found) return { objects: [], unsaved: 'pruned' }
  const list: ObjectList = { objects: [] }
  for (const object of found) {
    const name = names.get(object.id) ?? object.name
    const path = name === undefined ? undefined : join(reader.repository.top, name)
    if (path !== undefined && scope.isSecret(path, visibleStatsAt(path))) list.secret ??= path
    else list.objects.push(object)
  }
  if (list.objects.reduce((sum, { bytes }) => sum + bytes, 0) > maxPackBytes)
    return { objects: [], unsaved: 'over-limit' }
  return list.secret === undefined ? list : { ...list, unsaved: 'credentials' }
}

/**
 * What only `ends` lead to, once the repository has these refs. A remote's copy of a branch is relied on only where
 * nothing else fits, since an amend is often followed by a force push.
 */
export async function objectsLeftBehind(
  context: ObjectContext,
  ends: LooseEnds,
  { refs, remotes }: Pick<Refs, 'refs' | 'remotes'>,
): Promise<ObjectList> {
  const local = idsAmong(refs.values())
  const list = await listObjects(context, ends, local)
  // A partial clone lacks objects that only its remote has.
  const mayFitWithRemotes = remotes.size > 0 && (list.unsaved === 'over-limit' || list.unsaved === 'pruned')
  return mayFitWithRemotes ? listObjects(context, ends, [...local, ...remotes.values()]) : list
}

export async function packOf(reader: HistoryReader, { objects }: ObjectList): Promise<Buffer | undefined> {
  return objects.length > 0 ? reader.pack(objects) : undefined
}
