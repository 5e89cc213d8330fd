import { basename, join, resolve } from 'node:path'
import { excludeFileOf, gitPathOf, readHead, type UserRepository } from '../../repository.ts'
import { copyIndexFiles, createPrivateCopy } from './private-copy.ts'
import { gitFields, type GitOptions, literalPathspec } from './run.ts'
import { stampOf, statsAt } from '../user-files.ts'

const COMPARE_INDEX = ['diff-index', '--cached', '--name-only', '--no-renames', '--ignore-submodules']
/** How `git ls-files -v` marks a file that is assumed unchanged, or skipped in the working tree. */
const UNWATCHED_TAG = /^[a-zS] /

/** Changes whenever the set of tracked files may have. */
export function indexStampOf({ gitDir }: UserRepository): string {
  const stats = statsAt(join(gitDir, 'index'))
  return stats ? stampOf(stats) : ''
}

const exclusionsOf = (patterns: string[]): string[] => patterns.map((pattern) => `--exclude=${pattern}`)

/** Answers questions about the files of the user's repository, from a copy of its index in an empty repository under `scratch`. */
export class RepositoryReader {
  readonly #repository: UserRepository
  readonly #options: GitOptions

  constructor(repository: UserRepository, scratch: string) {
    const options = createPrivateCopy(repository, scratch)
    copyIndexFiles(repository.gitDir, options.gitDir)
    const excludes = excludeFileOf(repository)
    this.#repository = repository
    this.#options = { ...options, settings: excludes ? { 'core.excludesFile': excludes } : {} }
  }

  /** The tracked files under `path` that may differ from the last commit. */
  async modified(path: string): Promise<string[]> {
    const commit = readHead(this.#repository).commit()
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

  /** The files that a commit has and the index does not. */
  addedBy(commit: string): Promise<string[]> {
    return this.#list([...COMPARE_INDEX, '--diff-filter=D', commit], this.#repository.top)
  }

  /** The files that are not the same in a commit as in the index. */
  changedBy(commit: string): Promise<string[]> {
    return this.#list([...COMPARE_INDEX, commit], this.#repository.top)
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

  async #list(command: string[], path: string): Promise<string[]> {
    return (await this.#names(command, path)).map((name) => resolve(this.#repository.top, name))
  }

  #names(command: string[], path: string): Promise<string[]> {
    return gitFields([...command, '-z', '--', literalPathspec(gitPathOf(this.#repository.top, path))], this.#options)
  }
}
