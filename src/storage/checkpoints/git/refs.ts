import { join } from 'node:path'
import { HEAD, REMOTES, STASH, TAGS } from '../../../domain/checkpoints/git.ts'
import { pathsIn } from '../../layout.ts'
import { realFolderOf } from '../../paths.ts'
import { COMMIT_ID, readSmallFile, type UserRepository } from '../../repository.ts'
import { isBranch, type RepositoryState, type StashEntry } from '../repository-moves.ts'
import { readBranchSettings } from './branch-settings.ts'
import { readRefStore, type RefStore, STOP_REFS } from './ref-stores.ts'

export interface Refs extends Pick<RepositoryState, 'refs' | 'branchSettings' | 'stash'> {
  /** The remotes' branches as they were last fetched, by full name. It is empty unless they were asked for. */
  remotes: Map<string, string>
  /** What the repository's other worktrees have checked out, or are rebasing. */
  otherHeads: string[]
  /** Those of `STOP_REFS` that exist. */
  stops: Map<string, string>
}

/** Git refuses any other name, and names are passed to it one a line. The last character stands for bytes that are no text. */
const VALID_NAME = /^[^\p{Cc} ~^:?*[\\\uFFFD]+(?<!\.lock)$/u

/** A ref that only names another one has no value of its own to put back. */
function idsOf({ values }: RefStore, isWanted: (name: string) => boolean): [string, string][] {
  return [...values].filter(([name, value]) => isWanted(name) && VALID_NAME.test(name) && COMMIT_ID.test(value))
}

function headOf({ values }: RefStore): string | undefined {
  const head = values.get(HEAD)?.replace(/^ref: */, '') ?? ''
  return COMMIT_ID.test(head) || (isBranch(head) && VALID_NAME.test(head)) ? head : undefined
}

/** The newest stash is still there when its log has expired. */
function stashOf({ values, stashLog }: RefStore): StashEntry[] {
  const id = values.get(STASH) ?? ''
  if (!COMMIT_ID.test(id)) return []
  const entries = stashLog.filter((entry) => COMMIT_ID.test(entry.id))
  return entries.at(-1)?.id === id ? entries : [...entries, { id, message: '' }]
}

/** The folders of the other worktrees. The shared folder is the main worktree's, unless the repository is bare. */
function otherWorktreesOf({ gitDir, commonDir }: UserRepository): string[] {
  const hasMain = gitDir !== commonDir && !/^\s*bare = true/m.test(readSmallFile(join(commonDir, 'config')))
  const linked = pathsIn(join(commonDir, 'worktrees'))
  return [...(hasMain ? [commonDir] : []), ...linked.filter((folder) => realFolderOf(folder) !== realFolderOf(gitDir))]
}

const branchesInRebase = (worktree: string): string[] =>
  ['rebase-merge', 'rebase-apply'].map((name) => readSmallFile(join(worktree, name, 'head-name'))).filter(isBranch)

/** It starts no process for refs that are kept in files, and throws when they cannot be read. */
export async function readRefs(repository: UserRepository, scratch: string, withRemotes = false): Promise<Refs> {
  const { gitDir, commonDir } = repository
  const shared = await readRefStore(commonDir, repository, { scratch, withRemotes })
  const storeAt = async (folder: string): Promise<RefStore> =>
    folder === commonDir ? shared : readRefStore(folder, repository, { scratch, withRemotes: false })
  const own = await storeAt(gitDir)
  const head = headOf(own)
  if (head === undefined) throw new Error(`${join(gitDir, HEAD)} names no branch and no commit`)
  const worktrees = otherWorktreesOf(repository)
  const others = await Promise.all(worktrees.map(storeAt))
  return {
    refs: new Map([[HEAD, head], ...idsOf(shared, (name) => isBranch(name) || name.startsWith(TAGS))]),
    branchSettings: readBranchSettings(repository),
    stash: stashOf(shared),
    remotes: new Map(idsOf(shared, (name) => withRemotes && name.startsWith(REMOTES))),
    otherHeads: [...others.flatMap((store) => headOf(store) ?? []), ...worktrees.flatMap(branchesInRebase)],
    stops: new Map(idsOf(own, (name) => STOP_REFS.includes(name))),
  }
}
