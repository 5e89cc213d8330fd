import type { CallName, NoSnapshot, UndoEvent } from '../../domain/checkpoints/changes.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import {
  type ChangeRecord,
  partsOf,
  type RecordedFile,
  type RepositoryEntry,
  type RevertedFile,
  type RevertRecord,
  type Version,
} from '../../storage/checkpoints/records.ts'

/** An undo or a redo of one part of a change. */
interface PartRevert {
  type: RevertRecord['type']
  /** The time of its record, which also names that record. */
  ts: number
  source?: RevertRecord
}

export type FileRevert = PartRevert & Omit<RevertedFile, 'changeId' | 'merged'>

/** A call's change, with all that has been undone and redone of it since. */
export interface StoredChange {
  ts: number
  record: ChangeRecord
  /** The contents that the record and its reverts refer to. */
  contents: ContentLookup
  /** All those of each file, oldest first. */
  fileReverts: Map<string, FileRevert[]>
  /** All those of its repositories, oldest first. */
  repositoryReverts: (PartRevert & RepositoryEntry)[]
  history: UndoEvent[]
  /** Whether the contents of its `bulk` files were removed to make room. */
  isBulkExpired?: boolean
  /** Why it cannot be shown or undone at all. */
  noSnapshot?: NoSnapshot
}

export function callNameOf({ record: { id, call } }: StoredChange): CallName {
  return { id, toolName: call.toolName, summary: call.summary, turn: call.turn }
}

/**
 * The undos of a file that no redo has reversed, oldest first. There are several if its hunks went one by one, and each
 * redo reverses the latest.
 */
export function fileUndosInForce(change: StoredChange, path: string): FileRevert[] {
  const inForce: FileRevert[] = []
  for (const revert of change.fileReverts.get(path) ?? []) {
    if (revert.type === 'redo' || !inForce.at(-1)?.remains) inForce.pop()
    if (revert.type === 'undo') inForce.push(revert)
  }
  return inForce
}

/** `path` is that of a file or of a repository's `.git`. */
export function undosInForce(change: StoredChange, path: string): (PartRevert & { remains?: Version })[] {
  const inGit = change.repositoryReverts.findLast((one) => one.path === path)
  return inGit?.type === 'undo' ? [inGit] : fileUndosInForce(change, path)
}

/** The file as the call would have left it, without what these undos took. */
export function versionAfter(file: RecordedFile, undos: FileRevert[]): Version | null {
  const last = undos.at(-1)
  return last ? (last.remains ?? file.before) : file.after
}

export function isPartUndone(change: StoredChange, path: string): boolean {
  const last = undosInForce(change, path).at(-1)
  return last !== undefined && !last.remains
}

/** How many undos of its files and repositories are in force, including those of single hunks. */
export function undoCountOf(change: StoredChange): number {
  if (change.history.length === 0) return 0
  return partsOf(change.record).reduce((sum, { path }) => sum + undosInForce(change, path).length, 0)
}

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
