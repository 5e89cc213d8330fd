import { cpSync, existsSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { namesIn, randomName } from '../../layout.ts'
import { COMMIT_ID, excludeFileOf, gitPathOf, readHead, readSmallFile, type UserRepository } from '../../repository.ts'
import { copyIndex, createRepository, git, gitFields, type GitOptions, literalPathspec } from './run.ts'
import { stampOf, statsAt } from '../user-files.ts'

const USES_SHA256 = /^\s*objectformat\s*=\s*"?sha256/im
const SHA256_CONFIG = '[core]\n\trepositoryformatversion = 1\n[extensions]\n\tobjectformat = sha256\n'
/** How `git ls-files -v` marks a file that is assumed unchanged, or skipped in the working tree. */
const UNWATCHED_TAG = /^[a-zS] /

/** Changes whenever the set of tracked files may have. */
export function indexStampOf({ gitDir }: UserRepository): string {
  const stats = statsAt(join(gitDir, 'index'))
  return stats ? stampOf(stats) : ''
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
