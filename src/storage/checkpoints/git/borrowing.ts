import { type Stats, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { CHECKPOINT_LIMITS, MB } from '../../../domain/checkpoints/saving.ts'
import { FILE_MODE } from '../../layout.ts'
import { gitPathOf, repositoryOf, type UserRepository } from '../../repository.ts'
import { EMPTY_ID } from '../bundle.ts'
import { removeTree } from '../layout.ts'
import { statsAt, visibleStatsAt } from '../user-files.ts'
import { beginBorrowing, mayBorrow } from './borrowed-objects.ts'
import { convertedEntries } from './conversions.ts'
import { forgetListingsAbove, type ListedFolders, listFolders, prefixOf } from './folder-listings.ts'
import { type IndexEntry, IndexFile } from './index-file.ts'
import { type IndexNotes, noteFile } from './index-notes.ts'
import { usesSha256 } from './private-copy.ts'

// The user's index already says which contents each unchanged file has, and their repository holds those. A new baseline
// starts from both, so that only the uncommitted files have to be read before the first call.

/** A workspace below both of these is copied in a moment, and then depends on nothing. */
const WORTH_BORROWING = { files: 200, bytes: 10 * MB }

export interface BorrowLimits {
  /** Whether a tracked file may be saved at all. */
  maySave: (path: string, stats: Stats) => boolean
  /** A workspace whose tracked files take more than this borrows nothing. */
  maxBytes: number
}

interface BorrowRequest extends BorrowLimits {
  gitDir: string
  workspace: string
  /** Where the new index is written, in a work folder. */
  indexPath: string
  umask: number
}

/** The workspace against the new index, which has only unchanged files. */
export interface Borrowed extends ListedFolders {
  fileNotes: IndexNotes['files']
  /** The size of the borrowed files. */
  bytes: number
}

/** Git keeps neither permissions nor hard links, and does not know a secret store, so each file is looked at here. */
function findUsable(
  { gitDir, workspace, umask, maySave }: BorrowRequest,
  index: IndexFile,
  prefix: string,
): Omit<Borrowed, 'bytes'> & { usable: Map<IndexEntry, string> } {
  const notes: Pick<IndexNotes, 'umask' | 'files'> = { umask, files: new Map() }
  const usable = new Map<IndexEntry, string>()
  function counts(entry: IndexEntry, path: string): boolean {
    const stats = visibleStatsAt(path)
    if (!stats || !index.isUnchanged(entry, stats) || !maySave(path, stats)) return false
    // A filter may have made something of an empty file.
    if (stats.size === 0 && index.idOf(entry) !== EMPTY_ID) return false
    usable.set(entry, path)
    noteFile(notes, path, stats)
    return true
  }
  const listed = listFolders({ workspace, prefix, readIndex: () => index, earlier: new Map(), storage: gitDir, counts })
  return { ...listed, fileNotes: notes.files, usable }
}

const bytesOf = (index: IndexFile, entries: IndexEntry[]): number =>
  entries.reduce((sum, entry) => sum + (index.sizeOf(entry) > CHECKPOINT_LIMITS.fileBytes ? 0 : index.sizeOf(entry)), 0)

async function borrowFrom(repository: UserRepository, request: BorrowRequest): Promise<Borrowed | undefined> {
  const { gitDir, workspace, indexPath, maxBytes } = request
  const startedAt = new Date()
  const usersIndex = join(repository.gitDir, 'index')
  if (!statsAt(usersIndex)?.isFile()) return undefined
  const index = new IndexFile(usersIndex)
  const prefix = prefixOf(gitPathOf(repository.top, workspace))
  const inside = prefix ? index.entries.filter(({ name }) => name.startsWith(prefix)) : index.entries
  const trackedBytes = bytesOf(index, inside)
  const isSmall = inside.length < WORTH_BORROWING.files && trackedBytes < WORTH_BORROWING.bytes
  if (isSmall || inside.length > CHECKPOINT_LIMITS.workspaceFiles || trackedBytes > maxBytes) return undefined

  // The files are looked at while git answers.
  const [converted, { usable, ...found }] = await Promise.all([
    convertedEntries(repository, index, dirname(indexPath)),
    setImmediate().then(() => findUsable(request, index, prefix)),
  ])
  const convertedPaths = [...converted].flatMap((entry) => usable.get(entry) ?? [])
  forgetListingsAbove(found.listings, convertedPaths)
  for (const path of convertedPaths) {
    found.fileNotes.delete(path)
    found.unsaved.push({ path, isFolder: false })
  }

  const entries = inside.filter((entry) => usable.has(entry) && !converted.has(entry))
  if (entries.length === 0) return undefined
  writeFileSync(indexPath, index.withOnly(entries, prefix.length), { mode: FILE_MODE })
  // Git reads a file again if it is as new as the index, so that must be no newer than our look at the files.
  utimesSync(indexPath, startedAt, startedAt)
  return beginBorrowing(gitDir, repository, indexPath) ? { ...found, bytes: bytesOf(index, entries) } : undefined
}

/** Writes a baseline's first index from the user's. It gives `undefined` when there is nothing to borrow. */
export async function borrowIndex(request: BorrowRequest): Promise<Borrowed | undefined> {
  const repository = repositoryOf(request.workspace)
  if (!repository || usesSha256(repository) || !mayBorrow(request.gitDir)) return undefined
  // A repository that cannot be read must not cost the workspace its checkpoint.
  const borrowed = await borrowFrom(repository, request).catch(() => undefined)
  if (!borrowed) removeTree(request.indexPath)
  return borrowed
}
