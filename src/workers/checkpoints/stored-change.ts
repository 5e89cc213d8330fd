import type { NoSnapshot, UndoEvent } from '../../domain/checkpoints/changes.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import {
  type ChangeRecord,
  partsOf,
  type RecordedFile,
  type RepositoryEntry,
  type RevertRecord,
  type Transition,
} from '../../storage/checkpoints/records.ts'

/** An undo or a redo of one part of a change. */
interface PartRevert {
  type: RevertRecord['type']
  /** The record that it belongs to. */
  source?: RevertRecord
}

/** A call's change, with all that has been undone and redone of it since. */
export interface StoredChange {
  ts: number
  record: ChangeRecord
  /** The contents that the record and its reverts refer to. */
  contents: ContentLookup
  /** The latest of each file. */
  lastReverts: Map<string, PartRevert & Transition>
  /** All those of its repositories, oldest first. */
  repositoryReverts: (PartRevert & RepositoryEntry)[]
  history: UndoEvent[]
  /** Whether the contents of its `bulk` files were removed to make room. */
  isBulkExpired?: boolean
  /** Why it cannot be shown or undone at all. */
  noSnapshot?: NoSnapshot
}

/** `path` is that of a file or of a repository's `.git`. */
export function lastRevertOf(change: StoredChange, path: string): PartRevert | undefined {
  return change.lastReverts.get(path) ?? change.repositoryReverts.findLast((one) => one.path === path)
}

export const isPartUndone = (change: StoredChange, path: string): boolean => lastRevertOf(change, path)?.type === 'undo'

/** How many of its files and repositories are undone. */
export function undonePartsOf(change: StoredChange): number {
  return partsOf(change.record).filter(({ path }) => isPartUndone(change, path)).length
}

/** How many parts an undo would take by itself. An ignored file or a repository that an undo has passed over no longer counts. */
export function openCountOf(change: StoredChange): number {
  const { files, repositories } = change.record
  const wasUndone = change.history.at(-1)?.action === 'undo'
  const isOpen = ({ path, uncertain }: Pick<RecordedFile, 'path' | 'uncertain'>): boolean =>
    !uncertain && !isPartUndone(change, path)
  return (wasUndone ? files.filter(({ ignored }) => !ignored) : [...files, ...repositories]).filter(isOpen).length
}
