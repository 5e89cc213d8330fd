import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import type { StoppingCommand } from '../../../domain/checkpoints/git.ts'
import { CHECKPOINT_LIMITS } from '../../../domain/checkpoints/saving.ts'
import { COMMIT_ID, type UserRepository } from '../../repository.ts'
import { contentId } from '../bundle.ts'
import { removeTree } from '../layout.ts'
import type { Unfinished } from '../repository-moves.ts'
import { statsAt } from '../user-files.ts'
import { STOP_REFS } from './ref-stores.ts'
import type { Refs } from './refs.ts'

// A command that stops halfway leaves files in the git folder, from which it goes on. They are saved as one JSON list
// of names and contents. No git command brings them back, and `--abort` would also reset the working files.

const NAMES = ['rebase-merge', 'rebase-apply', 'sequencer', 'MERGE_HEAD', 'MERGE_MSG', 'MERGE_MODE', 'MERGE_AUTOSTASH']
/** Git does not read this file again, and it may show the lines of a secret store. */
const SHOWN_PATCH = 'rebase-merge/patch'

const EntriesSchema = v.array(v.tuple([v.string(), v.string()]))
type SavedEntries = v.InferOutput<typeof EntriesSchema>

/** The first of these that fits a saved name says which command has stopped. */
const SIGNS: [RegExp, StoppingCommand][] = [
  [/^rebase-apply\/applying$/, 'am'],
  [/^rebase-/, 'rebase'],
  [/^MERGE_HEAD$/, 'merge'],
  [/^REVERT_HEAD$/, 'revert'],
  [/^CHERRY_PICK_HEAD$|^sequencer\//, 'cherry-pick'],
]

function entriesAt(gitDir: string, name: string): SavedEntries {
  const path = join(gitDir, name)
  const stats = statsAt(path)
  if (stats?.isDirectory()) return readdirSync(path).flatMap((child) => entriesAt(gitDir, `${name}/${child}`))
  if (!stats?.isFile() || name === SHOWN_PATCH) return []
  if (stats.size > CHECKPOINT_LIMITS.fileBytes) throw new Error(`${path} is too large to save`)
  return [[name, readFileSync(path, 'latin1')]]
}

/** `bytes` is what must be saved in order to bring it back. */
export function readUnfinished(
  { gitDir }: UserRepository,
  { stops }: Pick<Refs, 'stops'>,
): { unfinished: Unfinished; bytes: Buffer } | undefined {
  const entries = [...NAMES.flatMap((name) => entriesAt(gitDir, name)), ...stops].sort(([a], [b]) => (a < b ? -1 : 1))
  const command = SIGNS.find(([sign]) => entries.some(([name]) => sign.test(name)))?.[1]
  if (!command) return undefined
  const bytes = Buffer.from(JSON.stringify(entries))
  const lists = entries.map(([, text]) => text.trim().split('\n'))
  const commits = [...new Set(lists.filter((lines) => lines.every((line) => COMMIT_ID.test(line))).flat())]
  return { unfinished: { command, id: contentId(bytes), commits }, bytes }
}

/** Replaces the files by those in `bytes`, or by none. It returns the `STOP_REFS` that belong to them. */
export function writeUnfinished({ gitDir }: UserRepository, bytes: Buffer | undefined): Refs['stops'] {
  const entries = bytes ? v.parse(EntriesSchema, JSON.parse(bytes.toString())) : []
  for (const name of NAMES) removeTree(join(gitDir, name))
  for (const [name, text] of entries.filter(([name]) => !STOP_REFS.includes(name))) {
    mkdirSync(dirname(join(gitDir, name)), { recursive: true })
    writeFileSync(join(gitDir, name), text, 'latin1')
  }
  return new Map(entries.filter(([name]) => STOP_REFS.includes(name)))
}
