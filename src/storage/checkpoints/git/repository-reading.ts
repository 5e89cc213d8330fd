import type { UserRepository } from '../../repository.ts'
import type { RepositoryState } from '../repository-moves.ts'
import { readIndex } from './index-entries.ts'
import { readRefs, type Refs } from './refs.ts'
import { readUnfinished } from './unfinished.ts'

/** All that is known of a repository at one moment. */
export interface RepositoryReading extends RepositoryState, Refs {
  /** The files of the unfinished command, in the form in which they are saved. */
  unfinishedBytes?: Buffer
}

/** All but the index, which only git can read. */
export async function readRefsAndUnfinished(
  repository: UserRepository,
  scratch: string,
  withRemotes = false,
): Promise<Omit<RepositoryReading, 'index'>> {
  const refs = await readRefs(repository, scratch, withRemotes)
  const stopped = readUnfinished(repository, refs)
  return { ...refs, unfinished: stopped?.unfinished ?? null, unfinishedBytes: stopped?.bytes }
}

export async function readRepository(repository: UserRepository, scratch: string): Promise<RepositoryReading> {
  const [rest, index] = await Promise.all([
    readRefsAndUnfinished(repository, scratch, true),
    readIndex(repository, repository.gitDir, scratch),
  ])
  return { ...rest, index }
}
