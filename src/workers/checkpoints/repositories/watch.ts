import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { contentId } from '../../../storage/checkpoints/bundle.ts'
import { copyIndexFiles, indexStampOf, readRefs, readUnfinished } from '../../../storage/checkpoints/git/index.ts'
import {
  StashEntrySchema,
  UnfinishedSchema,
  UserRepositorySchema,
} from '../../../storage/checkpoints/repository-moves.ts'
import { isAtOrBelow } from '../../../storage/checkpoints/user-files.ts'
import { FOLDER_MODE } from '../../../storage/layout.ts'
import { repositoriesOf, repositoryOf, type UserRepository } from '../../../storage/repository.ts'

// What is noted of a repository before a call. This only reads and copies files, so that most calls pay no process for it.

const PairsSchema = v.array(v.tuple([v.string(), v.string()]))

export const WatchedRepositorySchema = v.object({
  repository: UserRepositorySchema,
  refs: PairsSchema,
  upstreams: PairsSchema,
  stash: v.array(StashEntrySchema),
  unfinished: v.nullable(UnfinishedSchema),
  otherHeads: v.array(v.string()),
  indexStamp: v.string(),
  /** The objects that the call was seen to put at stake, which are saved in case it goes on to prune them. */
  pack: v.optional(v.string()),
})
export type WatchedRepository = v.InferOutput<typeof WatchedRepositorySchema>

/** Holds the copy of the nth repository's index, in the work folder `folder`. */
export const indexCopyFolder = (folder: string, n: number): string => join(folder, `repository-${n}`)

/** A checkpoint covers the workspace's own repository, and those inside it. */
export function isCoveredRepository({ top }: UserRepository, workspace: string): boolean {
  return isAtOrBelow(top, workspace) || top === repositoryOf(workspace)?.top
}

interface WatchRequest {
  workspace: string
  /** The tops of the repositories that the call was seen to work on. */
  named: string[]
  /** What was saved for the call's targets, by the top of their repository. */
  packs: Map<string, Buffer>
  folder: string
  add: (bytes: Buffer) => void
}

/** A repository that cannot be read is left out, so that the call's files are saved all the same. */
export async function watchRepositories({
  workspace,
  named,
  packs,
  folder,
  add,
}: WatchRequest): Promise<WatchedRepository[]> {
  const watched: WatchedRepository[] = []
  for (const repository of repositoriesOf([...named, workspace]).filter((one) => isCoveredRepository(one, workspace))) {
    const reading = readRefs(repository, folder).then((refs) => ({
      ...refs,
      stopped: readUnfinished(repository, refs),
    }))
    const now = await reading.catch(() => undefined)
    if (!now) continue
    const { stopped } = now
    const pack = packs.get(repository.top)
    for (const bytes of [stopped?.bytes, pack]) if (bytes) add(bytes)
    const indexStamp = indexStampOf(repository)
    const copy = indexCopyFolder(folder, watched.length)
    mkdirSync(copy, { mode: FOLDER_MODE })
    copyIndexFiles(repository.gitDir, copy)
    watched.push({
      repository,
      refs: [...now.refs],
      upstreams: [...now.upstreams],
      stash: now.stash,
      unfinished: stopped?.unfinished ?? null,
      otherHeads: now.otherHeads,
      indexStamp,
      pack: pack && contentId(pack),
    })
  }
  return watched
}
