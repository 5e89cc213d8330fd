import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import * as v from 'valibot'
import { contentId } from '../../../storage/checkpoints/bundle.ts'
import { copyIndexFiles, indexStampOf, readRefsAndUnfinished } from '../../../storage/checkpoints/git/index.ts'
import {
  StashEntrySchema,
  UnfinishedSchema,
  UserRepositorySchema,
} from '../../../storage/checkpoints/repository-moves.ts'
import { isAtOrBelow, isRealFolder } from '../../../storage/checkpoints/user-files.ts'
import { FOLDER_MODE } from '../../../storage/layout.ts'
import { readSmallFile, repositoriesOf, repositoryOf, type UserRepository } from '../../../storage/repository.ts'
import { type ObjectsToSave, packOf } from './objects.ts'

// What is noted of a repository before a call. This only reads and copies files, so that most calls pay no process for it.

const WATCHED_SUBMODULES = 100

const PairsSchema = v.array(v.tuple([v.string(), v.string()]))

export const WatchedRepositorySchema = v.object({
  repository: UserRepositorySchema,
  refs: PairsSchema,
  branchSettings: PairsSchema,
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

export interface GitUse {
  /** The tops of the repositories that the call was seen to work on. */
  repositories?: string[]
  mayRunGit?: boolean
}

interface WatchRequest extends GitUse {
  workspace: string
  /** The objects that the call's targets put at stake. */
  saves: ObjectsToSave[]
  folder: string
  add: (bytes: Buffer) => void
}

/** The submodules that are checked out in a repository, and theirs. */
function submodulesOf({ top }: UserRepository): UserRepository[] {
  const names = readSmallFile(join(top, '.gitmodules')).matchAll(/^[ \t]*path *= *(.+)/gm)
  return [...names].flatMap(([, name = '']) => {
    const path = resolve(top, name.trim())
    const submodule = path !== top && isAtOrBelow(path, top) && isRealFolder(path) ? repositoryOf(path) : undefined
    return submodule?.top === path ? [submodule, ...submodulesOf(submodule)] : []
  })
}

function repositoriesToWatch({ workspace, repositories = [], saves, mayRunGit }: WatchRequest): UserRepository[] {
  const named = repositoriesOf([...repositories, ...saves.map(({ reader }) => reader.repository.top), workspace])
  const all = mayRunGit ? [...named, ...named.flatMap(submodulesOf).slice(0, WATCHED_SUBMODULES)] : named
  return repositoriesOf(all.map(({ top }) => top)).filter((one) => isCoveredRepository(one, workspace))
}

/** A repository that cannot be read is left out, so that the call's files are saved all the same. */
export async function watchRepositories(request: WatchRequest): Promise<WatchedRepository[]> {
  const { saves, folder, add } = request
  const watched: WatchedRepository[] = []
  for (const repository of repositoriesToWatch(request)) {
    const now = await readRefsAndUnfinished(repository, folder).catch(() => undefined)
    if (!now) continue
    const atStake = saves.find(({ reader }) => reader.repository.top === repository.top)
    const pack = atStake && (await packOf(atStake.reader, atStake.list))
    for (const bytes of [now.unfinishedBytes, pack]) if (bytes) add(bytes)
    const indexStamp = indexStampOf(repository)
    const copy = indexCopyFolder(folder, watched.length)
    mkdirSync(copy, { mode: FOLDER_MODE })
    copyIndexFiles(repository.gitDir, copy)
    const { refs, branchSettings, stash, unfinished, otherHeads } = now
    const listed = { refs: [...refs], branchSettings: [...branchSettings] }
    watched.push({ repository, ...listed, stash, unfinished, otherHeads, indexStamp, pack: pack && contentId(pack) })
  }
  return watched
}
