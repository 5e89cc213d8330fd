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

export async function readRepository(repository: UserRepository, scratch: string): Promise<RepositoryReading> {
  const [refs, index] = await Promise.all([
    readRefs(repository, scratch, true),
    readIndex(repository, repository.gitDir, scratch),
  ])
  const stopped = readUnfinished(repository, refs)
  return { ...refs, index, unfinished: stopped?.unfinished ?? null, unfinishedBytes: stopped?.bytes }
}
