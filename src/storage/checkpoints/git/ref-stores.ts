import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { BRANCHES, HEAD, REMOTES, STASH, TAGS } from '../../../domain/checkpoints/git.ts'
import { unlessMissing } from '../../layout.ts'
import type { UserRepository } from '../../repository.ts'
import type { StashEntry } from '../repository-moves.ts'
import { createPrivateCopy } from './private-copy.ts'
import { git, gitLines } from './run.ts'

// Git keeps refs either in files or in tables. Each worktree has a store for its own, beside the shared one.

/** The refs that say which commit a stopped command was applying. */
export const STOP_REFS = ['CHERRY_PICK_HEAD', 'REVERT_HEAD', 'REBASE_HEAD']

export interface RefStore {
  /** By full name. A value is an id, or `ref: ` and another name. */
  values: Map<string, string>
  /** The oldest first. */
  stashLog: StashEntry[]
}

/** A failure is thrown, since a ref that cannot be read must not pass for one that was deleted. */
function readRefFile(path: string): string {
  // Anything but a regular file, such as a pipe, could stall the reader.
  return (
    unlessMissing(() => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : '')) ?? ''
  )
}

function looseNamesIn(folder: string, prefix: string): string[] {
  const entries = unlessMissing(() => readdirSync(join(folder, prefix), { withFileTypes: true })) ?? []
  return entries.flatMap((entry) =>
    entry.isDirectory() ? looseNamesIn(folder, `${prefix}${entry.name}/`) : prefix + entry.name,
  )
}

function readFiles(folder: string, withRemotes: boolean): RefStore {
  const prefixes = [BRANCHES, TAGS, ...(withRemotes ? [REMOTES] : [])]
  const names = [HEAD, STASH, ...STOP_REFS, ...prefixes.flatMap((prefix) => looseNamesIn(folder, prefix))]
  // The loose refs come first, as in git, so that one which is being packed right now is found in one of the two places.
  const loose = names.map((name) => [name, readRefFile(join(folder, name)).trim()] as const)
  const packed = readRefFile(join(folder, 'packed-refs')).matchAll(
    new RegExp(`^(\\w+) ((?:${[STASH, ...prefixes].join('|')}).*)`, 'gm'),
  )
  const log = readRefFile(join(folder, 'logs', STASH)).matchAll(/^\w+ (\w+) .*?> (\d+ [+-]\d+)\t?(.*)/gm)
  return {
    values: new Map([
      ...[...packed].map(([, id = '', name = '']) => [name, id] as const),
      ...loose.filter(([, value]) => value !== ''),
    ]),
    stashLog: [...log].map(([, id = '', date, message = '']) => ({ id, message, date })),
  }
}

async function readTables(folder: string, repository: UserRepository, scratch: string): Promise<RefStore> {
  const options = createPrivateCopy(repository, scratch, ['refstorage = reftable'])
  cpSync(join(folder, 'reftable'), join(options.gitDir, 'reftable'), { recursive: true })
  const format = '--format=%(refname) %(if)%(symref)%(then)ref: %(symref)%(else)%(objectname)%(end)'
  const lines = await gitLines(['for-each-ref', '--include-root-refs', format], [], options)
  const values = new Map(lines.map((line) => [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)]))
  // The list leaves out a `HEAD` whose branch is unborn, or is in another store.
  if (!values.has(HEAD)) values.set(HEAD, `ref: ${(await git(['symbolic-ref', HEAD], options)).toString().trim()}`)
  const log = values.has(STASH) ? await git(['log', '-g', '--date=raw', '--format=%H %gd %gs', STASH], options) : ''
  const entries = [...log.toString().matchAll(/^(\w+) .*?\{(.*?)\} (.*)/gm)].reverse()
  return { values, stashLog: entries.map(([, id = '', date, message = '']) => ({ id, message, date })) }
}

/** Only git can read a table. A table never changes, so what it said holds for as long as the list of tables is the same. */
const knownTables = new Map<string, { list: string; store: RefStore }>()

/** `folder` is the repository's shared folder, or that of one of its worktrees. */
export async function readRefStore(
  folder: string,
  repository: UserRepository,
  { scratch, withRemotes }: { scratch: string; withRemotes: boolean },
): Promise<RefStore> {
  const list = readRefFile(join(folder, 'reftable', 'tables.list'))
  if (!list) return readFiles(folder, withRemotes)
  const known = knownTables.get(folder)
  const store = known?.list === list ? known.store : await readTables(folder, repository, scratch)
  knownTables.set(folder, { list, store })
  return store
}
