import { existsSync } from 'node:fs'
import type { ChangeRef, NoSnapshot, UndoEvent } from '../../domain/changes.ts'
import { anyOf, bundleContents, type Contents } from '../../storage/checkpoints/bundle.ts'
import { historyFolder } from '../../storage/checkpoints/layout.ts'
import {
  bulkPathOf,
  bundlePathOf,
  bundlePathsOf,
  type ChangeRecord,
  type RecordedFile,
  recordPaths,
  RecordSchema,
  type RevertRecord,
  subagentFile,
  SubagentSchema,
  type Transition,
} from '../../storage/checkpoints/records.ts'
import { readDocument } from '../../storage/document.ts'
import { ancestorsOfFork, isInherited } from '../../storage/forks.ts'
import { timeInName } from '../../storage/layout.ts'
import { earlierChanges } from './earlier-changes.ts'

/** The latest undo or redo of one file of a change. */
export interface LastRevert extends Transition {
  type: RevertRecord['type']
  /** The record that it belongs to. */
  source?: RevertRecord
}

/** A call's change, with all that has been undone and redone of it since. */
export interface Change {
  ts: number
  record: ChangeRecord
  /** The contents that the record and its reverts refer to. */
  contents: Contents
  lastReverts: Map<string, LastRevert>
  history: UndoEvent[]
  /** Whether the contents of its `bulk` files were removed to make room. */
  isBulkExpired?: boolean
  /** Why it cannot be shown or undone at all. */
  noSnapshot?: NoSnapshot
}

export interface History {
  /** The session under which its own records are kept. */
  topSessionId: string
  /** The sessions that it is a fork of, the first of the line first. */
  ancestorIds: string[]
  /** Oldest first. */
  changes: Change[]
  /** Those that were asked for in this session. */
  reverts: RevertRecord[]
  /** How many records could not be read. */
  damaged: number
}

/** Records never change, and the panel asks for the same session again after every call. */
let parsedRecords = new Map<string, ChangeRecord | RevertRecord | undefined>()

function whyNoSnapshot({ files, leftOut, attempt }: ChangeRecord, path: string): NoSnapshot | undefined {
  const isAllBulk = files.every(({ bulk }) => bulk)
  if (files.length > 0) return existsSync(isAllBulk ? bulkPathOf(path) : bundlePathOf(path)) ? undefined : 'expired'
  const reason = leftOut[0]?.reason
  if (reason) return reason === 'credentials' || reason === 'too-large' ? reason : 'not-recorded'
  if (!attempt) return 'not-recorded'
  return attempt.failed ? 'not-applied' : 'unchanged'
}

function applyRevert(changes: Map<string, Change>, revert: RevertRecord, path: string): void {
  const contents = bundleContents(bundlePathOf(path))
  for (const [changeId, files] of Map.groupBy(revert.files, (file) => file.changeId)) {
    const change = changes.get(changeId)
    if (!change) continue
    for (const file of files) change.lastReverts.set(file.path, { ...file, type: revert.type, source: revert })
    change.history.push({ action: revert.type, ts: timeInName(path), merged: files.some(({ merged }) => merged) })
    change.contents = anyOf([contents, change.contents])
  }
}

/**
 * A session's changes as they are on disk now, with its subagents' and, for a fork, those of the turns that it inherited.
 * A subagent's session has only its own.
 */
export function readHistory(root: string, sessionId: string): History {
  const subagent = readDocument(subagentFile(historyFolder(root, sessionId)), SubagentSchema)
  const topSessionId = subagent?.topSessionId ?? sessionId
  const ancestors = ancestorsOfFork(root, topSessionId).reverse()
  const stored = [...ancestors, { sessionId: topSessionId, lastTurn: Infinity, until: Infinity }]
    .flatMap((keeper) => recordPaths(historyFolder(root, keeper.sessionId)).map((path) => ({ path, keeper })))
    .sort((a, b) => timeInName(a.path) - timeInName(b.path))
  parsedRecords = new Map(stored.map(({ path }) => [path, parsedRecords.get(path) ?? readDocument(path, RecordSchema)]))

  const ancestorIds = ancestors.map((ancestor) => ancestor.sessionId)
  const earlier = [...(subagent ? [] : ancestorIds), sessionId].flatMap((id) => earlierChanges(root, id))
  const changes = new Map(earlier.map((change) => [change.record.id, change]))
  const history: History = { topSessionId, ancestorIds, changes: [], reverts: [], damaged: 0 }
  for (const { path, keeper } of stored) {
    const record = parsedRecords.get(path)
    if (!record) {
      history.damaged += 1
    } else if (record.type !== 'change') {
      if ((record.fork ?? keeper.sessionId) === topSessionId) history.reverts.push(record)
      applyRevert(changes, record, path)
    } else if (subagent ? record.call.sessionId === sessionId : isInherited(record.call, keeper)) {
      changes.set(record.id, {
        ts: timeInName(path),
        record,
        contents: anyOf(bundlePathsOf(path).map(bundleContents)),
        lastReverts: new Map(),
        history: [],
        isBulkExpired: record.files.some(({ bulk }) => bulk) && !existsSync(bulkPathOf(path)),
        noSnapshot: whyNoSnapshot(record, path),
      })
    }
  }
  return { ...history, changes: [...changes.values()] }
}

export function findChange({ changes }: History, { id, callId }: Omit<ChangeRef, 'session'>): Change | undefined {
  return changes.findLast(({ record }) => (id === undefined ? record.call.callId === callId : record.id === id))
}

export function isFileUndone(change: Change, path: string): boolean {
  return change.lastReverts.get(path)?.type === 'undo'
}

export function undoneCountOf(change: Change): number {
  return change.record.files.filter(({ path }) => isFileUndone(change, path)).length
}

/** How many files an undo would take by itself. An ignored one that an undo has passed over no longer counts. */
export function openCountOf(change: Change): number {
  const wasUndone = change.history.at(-1)?.action === 'undo'
  const isOpen = ({ path, uncertain, ignored }: RecordedFile): boolean =>
    !uncertain && !(ignored && wasUndone) && !isFileUndone(change, path)
  return change.record.files.filter(isOpen).length
}

/** The latest rewind to `turn`, if any file still stands as it left it. */
export function rewindInForce({ changes, reverts }: History, turn: number): RevertRecord | undefined {
  const rewind = reverts.findLast((revert) => revert.type === 'undo' && revert.rewind === turn)
  const isInForce = (change: Change): boolean =>
    [...change.lastReverts.values()].some(({ source }) => source === rewind)
  return rewind && changes.some(isInForce) ? rewind : undefined
}
