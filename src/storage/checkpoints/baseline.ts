import { existsSync, renameSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import * as v from 'valibot'
import { pathsIn, randomName, timeInName } from '../layout.ts'
import { contentId } from './bundle.ts'
import { createRepository, git, GitError, gitFields, type GitOptions, gitVersion, literalPathspec } from './git.ts'
import { workspaceFolder } from './layout.ts'
import { copyIndex, gitPathOf, ignoreSettingsOf, repositoryOf } from './user-repository.ts'

// A baseline is a private repository that holds a workspace as it was last seen. Its index makes finding what has
// changed as quick as `git status`, and its objects hold the bytes that a call may be about to destroy. It has no
// commits, and no record refers to it, so it can be thrown away and made again whenever no call is using it.

export const BaselineSchema = v.object({
  gitDir: v.string(),
  /** The work tree: the workspace, or the top of the repository around it, whose ignore rules then apply. */
  top: v.string(),
  workspace: v.string(),
  /** Folders in the workspace that git must not even look into. */
  excluded: v.array(v.string()),
})
export type BaselinePlace = v.InferOutput<typeof BaselineSchema>

/** What the index says of a file. */
export interface IndexEntry {
  id: string
  link: boolean
  executable: boolean
}

/** The paths that may differ from the index, each with its entry if it has one. */
export type Differences = Map<string, IndexEntry | undefined>

/** Git treats a nested repository as a plain folder once the index has an entry inside it. This is that entry. */
const PLACEHOLDER = '.review-hub-placeholder'
const EMPTY_ID = contentId(Buffer.alloc(0))
/** Below this many files, a pack is not worth its index. */
const FILES_FOR_A_PACK = 200
/** Bounds the memory of one read of saved contents. */
const CONTENTS_PER_READ = 200

const retiredMark = (gitDir: string): string => join(gitDir, 'retired')
export const isRetired = (gitDir: string): boolean => existsSync(retiredMark(gitDir))

/** No later call will use this baseline, and it is deleted once no call that has begun still does. */
export function retire(gitDir: string): void {
  if (existsSync(gitDir)) writeFileSync(retiredMark(gitDir), '')
}

/** The baselines in a workspace's folder, oldest first. */
export const baselinesIn = (folder: string): string[] => pathsIn(folder).filter((path) => timeInName(path) > 0)

/** The newest baseline of this workspace that is fit for use, which is made if there is none. */
export function currentBaseline(root: string, workspace: string, top: string): string {
  const folder = workspaceFolder(root, workspace)
  // Paths in an index are relative to the work tree, so a baseline serves only one.
  const suffix = `-${contentId(Buffer.from(top)).slice(0, 8)}.git`
  const isUsable = (path: string): boolean =>
    path.endsWith(suffix) && existsSync(join(path, 'HEAD')) && !isRetired(path)
  const existing = baselinesIn(folder).findLast(isUsable)
  if (existing) return existing
  const gitDir = join(folder, `${Date.now()}-${randomName()}${suffix}`)
  createRepository(gitDir)
  return gitDir
}

/** Older versions would write one pack for each file. */
async function canWriteOnePack(): Promise<boolean> {
  const version = await gitVersion()
  return version !== undefined && (version.major > 2 || version.minor >= 38)
}

/** Splits the output of `git cat-file --batch`. An object that is missing is `undefined`. */
function splitObjects(output: Buffer): (Buffer | undefined)[] {
  const objects: (Buffer | undefined)[] = []
  let start = 0
  while (output.includes('\n', start)) {
    const headerEnd = output.indexOf('\n', start)
    const [, type, size] = output.toString('latin1', start, headerEnd).split(' ')
    start = headerEnd + 1
    if (type === 'missing' || !Number.isInteger(Number(size))) {
      objects.push(undefined)
      continue
    }
    objects.push(output.subarray(start, start + Number(size)))
    // A line break follows each object.
    start += Number(size) + 1
  }
  return objects
}

/** A baseline together with an index of its own, so that calls and processes never wait for each other's locks. */
export class Baseline {
  readonly place: BaselinePlace
  readonly #index: string
  readonly #options: GitOptions

  /** The index is kept in the work folder `folder`. */
  constructor(place: BaselinePlace, folder: string, signal?: AbortSignal) {
    this.place = place
    this.#index = join(folder, 'index')
    const settings = ignoreSettingsOf(repositoryOf(place.workspace))
    this.#options = { gitDir: place.gitDir, workTree: place.top, index: this.#index, settings, signal }
  }

  /** Starts from the index that was last shared. */
  load(): void {
    copyIndex(join(this.place.gitDir, 'index'), this.#index)
  }

  /** Lets later calls start from this index. Any index is correct; a recent one only saves work. */
  share(): void {
    if (!existsSync(this.#index)) return
    const draft = `${this.#index}.shared`
    copyIndex(this.#index, draft)
    renameSync(draft, join(this.place.gitDir, 'index'))
  }

  async differences(): Promise<Differences> {
    const [changed, added] = await Promise.all([this.#changed(), this.#added()])
    return new Map([...added.map((path) => [path, undefined] as const), ...changed])
  }

  async countFiles(): Promise<number> {
    return (await gitFields(['ls-files', '-z'], this.#options)).length
  }

  async add(paths: string[]): Promise<void> {
    if (paths.length === 0) return
    const packed = paths.length >= FILES_FOR_A_PACK && (await canWriteOnePack())
    const settings = { ...this.#options.settings, ...(packed && { 'core.bigFileThreshold': '1' }) }
    const input = paths.map((path) => `${gitPathOf(this.place.top, path)}\0`).join('')
    await git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], {
      ...this.#options,
      settings,
      input,
    })
  }

  remove(paths: string[]): Promise<void> {
    return this.#setEntries('0', paths)
  }

  /** Hands each of these contents to `use`, and skips those that are missing or damaged. */
  async readContents(ids: string[], use: (id: string, bytes: Buffer) => void): Promise<void> {
    for (let next = 0; next < ids.length;) {
      const wanted = ids.slice(next, next + CONTENTS_PER_READ)
      const options = { gitDir: this.place.gitDir, input: `${wanted.join('\n')}\n` }
      const output = await git(['cat-file', '--batch'], options).catch((error: unknown) => {
        // Git stops at a damaged object, and those before it are still good.
        if (error instanceof GitError) return error.output
        throw error
      })
      const objects = splitObjects(output)
      for (const [n, bytes] of objects.entries()) {
        const id = wanted[n]
        if (bytes && id === contentId(bytes)) use(id, bytes)
      }
      next += Math.max(objects.length, 1)
    }
  }

  get #pathspec(): string[] {
    const { top, workspace, excluded } = this.place
    const exclusions = excluded.map((path) => `:(exclude,literal)${gitPathOf(top, path)}`)
    return ['--', literalPathspec(gitPathOf(top, workspace)), ...exclusions]
  }

  async #changed(): Promise<[string, IndexEntry][]> {
    const fields = await gitFields(['diff-files', '--raw', '--no-abbrev', '--ignore-submodules', '-z'], this.#options)
    const changed: [string, IndexEntry][] = []
    for (let n = 0; n < fields.length; n += 2) {
      const [summary = '', name = ''] = fields.slice(n, n + 2)
      const [mode, , id = ''] = summary.slice(1).split(' ')
      const entry = { id, link: mode === '120000', executable: mode === '100755' }
      if (basename(name) !== PLACEHOLDER) changed.push([resolve(this.place.top, name), entry])
    }
    return changed
  }

  async #added(opened = new Set<string>()): Promise<string[]> {
    const { top } = this.place
    const names = await gitFields(
      ['ls-files', '--others', '--exclude-standard', '-z', ...this.#pathspec],
      this.#options,
    )
    const nested = names.filter((name) => name.endsWith('/') && !opened.has(name))
    if (nested.length === 0) return names.map((name) => resolve(top, name))
    const placeholders = nested.map((name) => resolve(top, name, PLACEHOLDER))
    await this.#setEntries('100644', placeholders)
    return this.#added(new Set([...opened, ...nested]))
  }

  /** Mode 0 removes an entry. */
  async #setEntries(mode: string, paths: string[]): Promise<void> {
    if (paths.length === 0) return
    const input = paths.map((path) => `${mode} ${EMPTY_ID}\t${gitPathOf(this.place.top, path)}\0`).join('')
    await git(['update-index', '--add', '--replace', '-z', '--index-info'], { ...this.#options, input })
  }
}
