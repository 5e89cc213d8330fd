import { readFileSync, statSync } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import { MB } from '../domain/checkpoints/saving.ts'
import { unlessThrown } from '../domain/errors.ts'
import { repositoryRootOf } from './paths.ts'

// What the files of the user's repository say. No process is started here.

/** The user's own repository. */
export interface UserRepository {
  /** The top of its working files. */
  top: string
  /** Holds `HEAD` and the index. */
  gitDir: string
  /** Holds the objects and the branches. It differs from `gitDir` in a linked worktree. */
  commonDir: string
}

export const COMMIT_ID = /^[\da-f]{40,64}$/
/** A repository that keeps its references in a table has only this placeholder in `HEAD`. */
const NO_BRANCH = 'refs/heads/.invalid'

/** The trimmed text of a small file, or an empty string. Anything but a regular file, such as a pipe, could stall the reader. */
export function readSmallFile(path: string): string {
  const stats = unlessThrown(() => statSync(path, { throwIfNoEntry: false }))
  const isSmall = stats?.isFile() && stats.size <= 10 * MB
  return (isSmall ? unlessThrown(() => readFileSync(path, 'utf8').trim()) : undefined) ?? ''
}

/** The nearest repository that holds `path`. */
export function repositoryOf(path: string): UserRepository | undefined {
  const top = repositoryRootOf(path)
  if (top === undefined) return undefined
  // In a worktree or a submodule, `.git` is a file that names the folder.
  const gitDir = resolve(top, readSmallFile(join(top, '.git')).replace(/^gitdir:\s*/, '') || '.git')
  return { top, gitDir, commonDir: resolve(gitDir, readSmallFile(join(gitDir, 'commondir'))) }
}

/** Whether the folder still belongs to this repository. An agent can point a `.git` at any other. */
export function isStillThere({ top, gitDir, commonDir }: UserRepository): boolean {
  const now = repositoryOf(top)
  return now?.top === top && now.gitDir === gitDir && now.commonDir === commonDir
}

/** The repositories that hold any of `paths`, each once. */
export function repositoriesOf(paths: string[]): UserRepository[] {
  return [...new Map(paths.flatMap((path) => repositoryOf(path) ?? []).map((one) => [one.top, one])).values()]
}

/** What is checked out. There is no `branch` while `HEAD` is detached, and no `commit` before the first one. */
export function readHead({ gitDir, commonDir }: UserRepository): { branch?: string; commit(): string | undefined } {
  const head = readSmallFile(join(gitDir, 'HEAD'))
  const ref = /^ref: (?<name>refs\/\S+)$/.exec(head)?.groups?.name
  const packed = (name: string): string =>
    readSmallFile(join(commonDir, 'packed-refs'))
      .split('\n')
      .find((line) => line.endsWith(` ${name}`)) ?? ''
  return {
    branch: ref === NO_BRANCH ? undefined : ref?.replace(/^refs\/heads\//, ''),
    commit() {
      const [id = ''] = (ref ? readSmallFile(join(commonDir, ref)) || packed(ref) : head).split(' ')
      return COMMIT_ID.test(id) ? id : undefined
    },
  }
}

/** The branch that is checked out at `folder`, or else the start of the commit's id. */
export function branchAt(folder: string): string | undefined {
  const repository = repositoryOf(folder)
  const head = repository && readHead(repository)
  return head?.branch ?? head?.commit()?.slice(0, 12)
}

/** The repository's own list of what to ignore, if it has one. */
export function excludeFileOf(repository: UserRepository | undefined): string | undefined {
  const path = repository && join(repository.commonDir, 'info', 'exclude')
  return path && readSmallFile(path) ? path : undefined
}

/** As git writes it: relative to the work tree, with forward slashes. */
export const gitPathOf = (top: string, path: string): string => relative(top, path).replaceAll(sep, '/')
