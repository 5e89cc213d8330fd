import { copyFileSync, cpSync, existsSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, join, relative, resolve, sep } from 'node:path'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints.ts'
import { namesIn, randomName } from '../layout.ts'
import { repositoryRootOf } from '../paths.ts'
import { createRepository, git, gitFields, type GitOptions, literalPathspec } from './git.ts'
import { readUserFile, realPathOf, stampOf, statsAt } from './user-files.ts'

/** The user's own repository, which is only ever read, and never by a git that would obey its settings. */
export interface UserRepository {
  /** The top of its working files. */
  top: string
  /** Holds `HEAD` and the index. */
  gitDir: string
  /** Holds the objects and the branches. It differs from `gitDir` in a linked worktree. */
  commonDir: string
}

const COMMIT_ID = /^[\da-f]{40,64}$/
const SHORT_ID_LENGTH = 8
const USES_SHA256 = /^\s*objectformat\s*=\s*"?sha256/im
const SHA256_CONFIG = '[core]\n\trepositoryformatversion = 1\n[extensions]\n\tobjectformat = sha256\n'
/** How `git ls-files -v` marks a file that is assumed unchanged, or skipped in the working tree. */
const UNWATCHED_TAG = /^[a-zS] /

/** The trimmed text of a small file, or an empty string. */
export function readSmallFile(path: string): string {
  const file = existsSync(path) ? readUserFile(realPathOf(path), CHECKPOINT_LIMITS.fileBytes) : null
  return file && typeof file === 'object' ? file.bytes.toString().trim() : ''
}

/** The nearest repository that holds `path`. */
export function repositoryOf(path: string): UserRepository | undefined {
  const top = repositoryRootOf(path)
  if (top === undefined) return undefined
  // In a worktree or a submodule, `.git` is a file that names the folder.
  const gitDir = resolve(top, readSmallFile(join(top, '.git')).replace(/^gitdir:\s*/, '') || '.git')
  return { top, gitDir, commonDir: resolve(gitDir, readSmallFile(join(gitDir, 'commondir'))) }
}

/** The repositories that hold any of `paths`, each once. */
export function repositoriesOf(paths: string[]): UserRepository[] {
  return [...new Map(paths.flatMap((path) => repositoryOf(path) ?? []).map((one) => [one.top, one])).values()]
}

function readHead({ gitDir, commonDir }: UserRepository): { branch?: string; commit?: string } {
  const head = readSmallFile(join(gitDir, 'HEAD'))
  const ref = /^ref: (?<name>refs\/\S+)$/.exec(head)?.groups?.name
  const packedLines = (): string[] => readSmallFile(join(commonDir, 'packed-refs')).split('\n')
  const packed = (): string | undefined => packedLines().find((line) => line.endsWith(` ${ref ?? ''}`))
  const [commit = ''] = (ref ? readSmallFile(join(commonDir, ref)) || (packed() ?? '') : head).split(' ')
  return { branch: ref?.replace(/^refs\/heads\//, ''), commit: COMMIT_ID.test(commit) ? commit : undefined }
}

/** Such as `main 1a2b3c4d`. Empty outside a repository. */
export function describeHead(workspace: string): string {
  const repository = repositoryOf(workspace)
  const { branch, commit } = repository ? readHead(repository) : {}
  return [branch, commit?.slice(0, SHORT_ID_LENGTH)].filter(Boolean).join(' ')
}

/** The repository's own list of what to ignore, if it has one. */
export function excludeFileOf(repository: UserRepository | undefined): string | undefined {
  const path = repository && join(repository.commonDir, 'info', 'exclude')
  return path && readSmallFile(path) ? path : undefined
}

/** Changes whenever the set of tracked files may have. */
export function indexStampOf({ gitDir }: UserRepository): string {
  const stats = statsAt(join(gitDir, 'index'))
  return stats ? stampOf(stats) : ''
}

/** As git writes it: relative to the work tree, with forward slashes. */
export const gitPathOf = (top: string, path: string): string => relative(top, path).replaceAll(sep, '/')

/**
 * Git compares each file's time with the index's own to catch quick changes, so a copy must not look newer. `adjust` may
 * change the copy before its time is set.
 */
export function copyIndex(from: string, to: string, adjust?: () => void): void {
  const stats = statSync(from, { throwIfNoEntry: false })
  if (!stats?.isFile()) return
  copyFileSync(from, to)
  adjust?.()
  const seconds = Math.floor(stats.mtimeMs) / 1000
  utimesSync(to, seconds, seconds)
}

const exclusionsOf = (patterns: string[]): string[] => patterns.map((pattern) => `--exclude=${pattern}`)

/** Answers questions about the user's repository, from a copy of its index in an empty repository under `scratch`. */
export class RepositoryReader {
  readonly #repository: UserRepository
  readonly #gitDir: string
  readonly #options: GitOptions

  constructor(repository: UserRepository, scratch: string) {
    const gitDir = join(scratch, `${randomName()}.git`)
    createRepository(gitDir)
    const isIndexPart = (name: string): boolean => name === 'index' || name.startsWith('sharedindex.')
    for (const name of namesIn(repository.gitDir).filter(isIndexPart)) {
      copyIndex(join(repository.gitDir, name), join(gitDir, name))
    }
    if (USES_SHA256.test(readSmallFile(join(repository.commonDir, 'config')))) {
      writeFileSync(join(gitDir, 'config'), SHA256_CONFIG)
    }
    const excludes = excludeFileOf(repository)
    this.#repository = repository
    this.#gitDir = gitDir
    this.#options = {
      gitDir,
      workTree: repository.top,
      borrowedObjects: join(repository.commonDir, 'objects'),
      settings: excludes ? { 'core.excludesFile': excludes } : {},
    }
  }

  /** The tracked files under `path` that may differ from the last commit. */
  async modified(path: string): Promise<string[]> {
    const { commit } = readHead(this.#repository)
    const compare = ['diff', '--name-only', '--no-renames', '--no-ext-diff', '--ignore-submodules']
    const [differing, tagged] = await Promise.all([
      this.#list(commit ? [...compare, commit] : ['ls-files'], path),
      this.#names(['ls-files', '-v'], path),
    ])
    // Git does not look at a file that is marked as unchanged, and still overwrites it.
    const unwatched = tagged
      .filter((line) => UNWATCHED_TAG.test(line))
      .map((line) => resolve(this.#repository.top, line.replace(UNWATCHED_TAG, '')))
    return [...new Set([...differing, ...unwatched.filter((file) => statsAt(file))])]
  }

  /** The tracked files under `path` that the repository's rules ignore, or that lie in a folder with one of these names. */
  trackedButIgnored(path: string, folderNames: string[]): Promise<string[]> {
    const patterns = exclusionsOf(folderNames.map((name) => `${name}/`))
    return this.#list(['ls-files', '--cached', '--ignored', '--exclude-standard', ...patterns], path)
  }

  /** The files that a commit has and the index does not. There are none if `revision` names no commit. */
  async addedBy(revision: string): Promise<string[]> {
    // The repository's settings are not read, so the upstream is taken to be the usual one, and no branch's log is known.
    const upstream = `origin/${readHead(this.#repository).branch ?? ''}`
    const name = revision === '-' ? '@{-1}' : revision.replace(/^(?:HEAD)?@\{(?:u|upstream|push)\}/i, () => upstream)
    if (/@\{(?!-\d+\})/.test(name)) return []
    this.#copyRefs()
    // A branch that exists only on a remote is checked out by its bare name.
    const remotes = namesIn(join(this.#repository.commonDir, 'refs', 'remotes'))
    const names = [name, ...[...remotes, 'origin'].map((remote) => `${remote}/${name}`)]
    const input = names.map((one) => `${one}^{commit}\n`).join('')
    const found = await git(['cat-file', '--batch-check=%(objectname)'], { ...this.#options, input })
    const commit = found
      .toString()
      .split('\n')
      .find((line) => COMMIT_ID.test(line))
    const compare = ['diff-index', '--cached', '--name-only', '--no-renames', '--ignore-submodules', '--diff-filter=D']
    return commit === undefined ? [] : this.#list([...compare, commit], this.#repository.top)
  }

  tracked(path: string): Promise<string[]> {
    return this.#list(['ls-files'], path)
  }

  /** A folder in which nothing is tracked is listed in place of its files. */
  untracked(path: string, except: string[] = []): Promise<string[]> {
    return this.#list(['ls-files', '--others', '--directory', ...exclusionsOf(except)], path)
  }

  untrackedAndNotIgnored(path: string, except: string[] = []): Promise<string[]> {
    return this.#list(['ls-files', '--others', '--exclude-standard', ...exclusionsOf(except)], path)
  }

  async areIgnoreRulesCommitted(): Promise<boolean> {
    const { top } = this.#repository
    const uncommitted = await Promise.all([this.modified(top), this.untrackedAndNotIgnored(top)])
    return !uncommitted.flat().some((path) => basename(path) === '.gitignore')
  }

  #copyRefs(): void {
    const { gitDir, commonDir } = this.#repository
    const sources = { refs: commonDir, 'packed-refs': commonDir, HEAD: gitDir, FETCH_HEAD: gitDir, 'logs/HEAD': gitDir }
    for (const [name, folder] of Object.entries(sources)) {
      if (existsSync(join(folder, name))) cpSync(join(folder, name), join(this.#gitDir, name), { recursive: true })
    }
  }

  async #list(command: string[], path: string): Promise<string[]> {
    return (await this.#names(command, path)).map((name) => resolve(this.#repository.top, name))
  }

  #names(command: string[], path: string): Promise<string[]> {
    return gitFields([...command, '-z', '--', literalPathspec(gitPathOf(this.#repository.top, path))], this.#options)
  }
}
