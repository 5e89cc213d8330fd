import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { HEAD, REMOTES } from '../../../domain/checkpoints/git.ts'
import { COMMIT_ID, type UserRepository } from '../../repository.ts'
import { checkedOutIn, isBranch } from '../repository-moves.ts'
import { statsAt } from '../user-files.ts'
import { parseBranchSettings } from './branch-settings.ts'
import { type IndexEntries, readCommitted } from './index-entries.ts'
import { createPrivateCopy } from './private-copy.ts'
import type { Refs } from './refs.ts'
import { git, gitLines, type GitOptions } from './run.ts'

export interface Commit {
  id: string
  parents: string
  subject: string
}

export interface GitObject {
  id: string
  /** Its size on disk. */
  bytes: number
  /** For a file's contents, a path at which some commit has them. */
  name?: string
}

/** The files by which git resolves `FETCH_HEAD`, `ORIG_HEAD` and `@{-1}`. */
const REVISION_FILES = ['FETCH_HEAD', 'ORIG_HEAD', 'logs/HEAD']

const rangeOf = (tips: string[], kept: string[]): string[] => [...tips, ...[...new Set(kept)].map((id) => `^${id}`)]

/** Answers questions about the commits of the user's repository, from an empty repository under `scratch`. */
export class HistoryReader {
  readonly repository: UserRepository
  readonly #options: GitOptions & { gitDir: string }
  readonly #committed = new Map<string, Promise<IndexEntries>>()

  constructor(repository: UserRepository, scratch: string) {
    this.repository = repository
    this.#options = createPrivateCopy(repository, scratch)
  }

  /** The commits that `tips` lead to and `kept` do not, the newest first. */
  async commits(tips: string[], kept: string[], limit = -1): Promise<Commit[]> {
    if (tips.length === 0) return []
    const command = ['rev-list', '--ignore-missing', `--max-count=${limit}`, '--format=%P:%s', '--stdin']
    const output = (await gitLines(command, rangeOf(tips, kept), this.#options)).join('\n')
    const commits = output.matchAll(/^commit (\w+)\n([\w ]*):([^\n]*)/gm)
    return [...commits].map(([, id = '', parents = '', subject = '']) => ({ id, parents, subject }))
  }

  /** The objects that `tips` lead to and `kept` do not. It is `undefined` if any of them is missing. */
  async objects(tips: string[], kept: string[]): Promise<GitObject[] | undefined> {
    if (tips.length === 0) return []
    const command = ['rev-list', '--objects', '--ignore-missing', '--stdin']
    const lines = await gitLines(command, rangeOf(tips, kept), this.#options).catch(() => undefined)
    if (!lines) return undefined
    // The tips are looked up as well, since a missing one is passed over above.
    const format = '--batch-check=%(objectname) %(objecttype) %(objectsize:disk) %(rest)'
    const found = await gitLines(['cat-file', format], [...lines, ...tips], this.#options)
    const fields = found.map((line) => line.split(' '))
    if (fields.some(([, type]) => type === 'missing')) return undefined
    return fields.slice(0, lines.length).map(([id = '', type, bytes, ...name]) => ({
      id,
      bytes: Number(bytes),
      name: (type === 'blob' && name.join(' ')) || undefined,
    }))
  }

  /** A pack that needs no other object. */
  pack(objects: GitObject[]): Promise<Buffer> {
    return git(['pack-objects', '-q', '--stdout'], {
      ...this.#options,
      input: objects.map(({ id }) => `${id}\n`).join(''),
    })
  }

  /** Makes saved objects known to this reader. The user's repository does not get them. */
  async addPack(pack: Buffer): Promise<void> {
    await git(['index-pack', '--stdin'], { ...this.#options, input: pack })
    this.#committed.clear()
  }

  /** A commit that is null or gone has no files. */
  filesOf(commit: string | null): Promise<IndexEntries> {
    const none: IndexEntries = new Map()
    if (commit === null) return Promise.resolve(none)
    const files = this.#committed.get(commit) ?? readCommitted(commit, this.#options).catch(() => none)
    this.#committed.set(commit, files)
    return files
  }

  /** The commit that a command means by `revision`, if that can be told. */
  async resolve(revision: string, refs: Refs): Promise<string | undefined> {
    const { head } = checkedOutIn(refs.refs)
    // Where no upstream is set, a pull most often names the usual one.
    const { remote = 'origin', merge = head } = Object.fromEntries(parseBranchSettings(refs.branchSettings.get(head)))
    const upstream = merge.replace(/^refs\/heads\//, () => (remote === '.' ? '' : `${remote}/`))
    const name = revision === '-' ? '@{-1}' : revision.replace(/^(?:HEAD)?@\{(?:u|upstream|push)\}/i, () => upstream)
    // Git stops at a log that it does not have, and only that of `HEAD` is copied.
    if (/(?<!^HEAD)@\{(?!-\d+\})|\s|^$/.test(name)) return undefined
    this.#copyRefs(refs)
    // A branch that exists only on a remote is checked out by its bare name.
    const remotes = new Set([...refs.remotes.keys()].map((ref) => ref.slice(REMOTES.length).split('/')[0] ?? ''))
    const names = [name, ...[...remotes].map((one) => `${one}/${name}`)].map((one) => `${one}^{commit}`)
    const found = await gitLines(['cat-file', '--batch-check=%(objectname)'], names, this.#options)
    return found.find((line) => COMMIT_ID.test(line))
  }

  /** The full names of the remotes' branches that have this commit. */
  remotesWith(commit: string, refs: Refs): Promise<string[]> {
    this.#copyRefs(refs)
    return gitLines(['for-each-ref', '--format=%(refname)', '--contains', commit, REMOTES], [], this.#options)
  }

  #copyRefs({ refs, remotes }: Refs): void {
    const { gitDir } = this.#options
    const { head } = checkedOutIn(refs)
    const named = [...refs, ...remotes].filter(([name]) => name !== HEAD)
    writeFileSync(join(gitDir, 'packed-refs'), named.map(([name, id]) => `${id} ${name}\n`).join(''))
    writeFileSync(join(gitDir, HEAD), `${isBranch(head) ? 'ref: ' : ''}${head}\n`)
    for (const name of REVISION_FILES) {
      const path = join(this.repository.gitDir, name)
      if (statsAt(path)?.isFile()) cpSync(path, join(gitDir, name))
    }
  }
}
