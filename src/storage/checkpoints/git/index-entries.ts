import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { namesIn, randomName } from '../../layout.ts'
import type { UserRepository } from '../../repository.ts'
import type { EntryMove } from '../repository-moves.ts'
import { IndexFile, shownIndexPath } from './index-file.ts'
import { copyIndexFiles, createPrivateCopy, createWritingCopy, isSharedIndex, usesSha256 } from './private-copy.ts'
import { git, type GitOptions } from './run.ts'

// A path's entry in an index is given as `<mode> <id> <stage>` and its marks, with one line for each side of a conflict.
// The path's bytes are kept as Latin-1, since git does not ask that they be UTF-8.

export type IndexEntries = Map<string, string>

const MARKS = { 'assume-unchanged': 0x8000, 'intent-to-add': 0x2000_0000, 'skip-worktree': 0x4000_0000 }
const SUBMODULE_MODE = '160000'

/** The contents that an entry refers to. A submodule's commit is in another repository. */
export function blobsIn(entry: string | null | undefined): string[] {
  const lines = entry?.split('\n').map((line) => line.split(' ')) ?? []
  return lines.flatMap(([mode, id = '', , ...marks]) =>
    mode === SUBMODULE_MODE || marks.includes('intent-to-add') ? [] : id,
  )
}

/** Reads the index that is in `folder`, which is the repository's own or holds an earlier copy. */
export async function readIndex(repository: UserRepository, folder: string, scratch: string): Promise<IndexEntries> {
  const options = createPrivateCopy(repository, scratch)
  copyIndexFiles(folder, options.gitDir)
  // Only the debugging output says whether a file was added with `--intent-to-add`.
  const output = (await git(['ls-files', '--stage', '--debug', '-z'], options)).toString('latin1')
  const entries: IndexEntries = new Map()
  for (const [, entry, name = '', flags = ''] of output.matchAll(/(\d+ \w+ \d)\t([^\0]*)\0[^]*?flags: (\w+)\n/g)) {
    const marks = Object.entries(MARKS).flatMap(([mark, bit]) => (parseInt(flags, 16) & bit ? mark : []))
    entries.set(name, [entries.get(name) ?? [], [entry, ...marks].join(' ')].flat().join('\n'))
  }
  return entries
}

/** The entries that an index has when nothing is staged on top of this commit. */
export async function readCommitted(commit: string, options: GitOptions): Promise<IndexEntries> {
  const output = (await git(['ls-tree', '-r', '--full-tree', '-z', commit], options)).toString('latin1')
  const entries = output.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)
  return new Map([...entries].map(([, mode = '', id = '', name = '']) => [name, `${mode} ${id} 0`]))
}

/** Whether the index surely stages the same as its copy in `folder`. It is told without git, since `git status` rewrites it. */
export function stagesTheSame(repository: UserRepository, folder: string): boolean {
  const idBytes = usesSha256(repository) ? 32 : 20
  const isSplit = namesIn(folder).some(isSharedIndex)
  const entriesIn = (place: string): Buffer => new IndexFile(join(place, 'index'), idBytes).withoutTimes()
  return !isSplit && entriesIn(repository.gitDir).equals(entriesIn(folder))
}

const inputOf = (fields: string[]): Buffer => Buffer.from(fields.map((field) => `${field}\0`).join(''), 'latin1')

/** Git adds only a file that exists, and the real ones come back later, so empty ones stand in for them. */
async function intendToAdd(moves: EntryMove[], options: GitOptions, scratch: string): Promise<void> {
  const workTree = join(scratch, randomName())
  for (const { name, after } of moves) {
    const path = join(workTree, shownIndexPath(name))
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, '', { mode: after?.startsWith('100755') ? 0o755 : 0o644 })
  }
  const input = inputOf(moves.map(({ name }) => `:(literal)${name}`))
  await git(['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul'], {
    ...options,
    workTree,
    input,
  })
}

/** Changes the user's index, under its lock. Git runs in a repository of ours, so none of the user's filters or hooks applies. */
export async function writeIndex(repository: UserRepository, moves: EntryMove[], scratch: string): Promise<void> {
  if (moves.length === 0) return
  const options = { ...createWritingCopy(repository, scratch), index: join(repository.gitDir, 'index') }
  copyIndexFiles(repository.gitDir, options.gitDir)
  const markedAs = (mark: keyof typeof MARKS): EntryMove[] => moves.filter(({ after }) => after?.includes(mark))
  // Mode 0 removes a path with all the sides of its conflict.
  const removals = moves.flatMap(({ name, before }) => (before ? `0 ${before.split(' ')[1] ?? ''}\t${name}` : []))
  const additions = moves
    .filter(({ after }) => !after?.includes('intent-to-add'))
    .flatMap(({ name, after }) => after?.split('\n').map((line) => `${line.split(' ', 3).join(' ')}\t${name}`) ?? [])
  await git(['update-index', '-z', '--index-info'], { ...options, input: inputOf([...removals, ...additions]) })
  if (markedAs('intent-to-add').length > 0) await intendToAdd(markedAs('intent-to-add'), options, scratch)
  for (const mark of ['assume-unchanged', 'skip-worktree'] as const) {
    const input = inputOf(markedAs(mark).map(({ name }) => name))
    if (input.length > 0) await git(['update-index', `--${mark}`, '-z', '--stdin'], { ...options, input })
  }
}
