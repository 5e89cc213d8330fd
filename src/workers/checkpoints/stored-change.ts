import type { NoSnapshot, UndoEvent } from '../../domain/checkpoints/changes.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import type { ChangeRecord, RecordedFile, RevertRecord, Transition } from '../../storage/checkpoints/records.ts'

/** The latest undo or redo of one file of a change. */
interface LastRevert extends Transition {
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
  lastReverts: Map<string, LastRevert>
  history: UndoEvent[]
  /** Whether the contents of its `bulk` files were removed to make room. */
  isBulkExpired?: boolean
  /** Why it cannot be shown or undone at all. */
  noSnapshot?: NoSnapshot
}

export function isFileUndone(change: StoredChange, path: string): boolean {
  return change.lastReverts.get(path)?.type === 'undo'
}

export function undoneCountOf(change: StoredChange): number {
  return change.record.files.filter(({ path }) => isFileUndone(change, path)).length
}

/** How many files an undo would take by itself. An ignored one that an undo has passed over no longer counts. */
export function openCountOf(change: StoredChange): number {
  const wasUndone = change.history.at(-1)?.action === 'undo'
  const isOpen = ({ path, uncertain, ignored }: RecordedFile): boolean =>
    !uncertain && !(ignored && wasUndone) && !isFileUndone(change, path)
  return change.record.files.filter(isOpen).length
}
