import { existsSync } from 'node:fs'
import type { ChangeRef, NoSnapshot } from '../../domain/checkpoints/changes.ts'
import { bundleContents, firstFoundIn } from '../../storage/checkpoints/bundle.ts'
import {
  bulkPathOf,
  bundlePathOf,
  bundlePathsOf,
  historyFolder,
  recordPaths,
  subagentFile,
} from '../../storage/checkpoints/layout.ts'
import {
  type ChangeRecord,
  partsOf,
  RecordSchema,
  type RevertRecord,
  SubagentSchema,
} from '../../storage/checkpoints/records.ts'
import { readDocument } from '../../storage/document.ts'
import { ancestorsOfFork, isInherited } from '../../storage/forks.ts'
import { timeInName } from '../../storage/layout.ts'
import { earlierChanges } from './earlier-changes.ts'
import { type StoredChange, undosInForce } from './stored-change.ts'

export interface ChangeHistory {
  /** The session under which its own records are kept. */
  topSessionId: string
  /** The sessions that it is a fork of, the first of the line first. */
  ancestorIds: string[]
  /** Oldest first. */
  changes: StoredChange[]
  /** Those that were asked for in this session. */
  reverts: Set<RevertRecord>
  /** How many records could not be read. */
  damaged: number
}

/** Records never change, and the panel asks for the same session again after every call. */
let parsedRecords = new Map<string, ChangeRecord | RevertRecord | undefined>()

function whyNoSnapshot({ files, repositories, leftOut, attempt }: ChangeRecord, path: string): NoSnapshot | undefined {
  if (repositories.length > 0) return existsSync(bundlePathOf(path)) ? undefined : 'expired'
  const isAllBulk = files.every(({ bulk }) => bulk)
  if (files.length > 0) return existsSync(isAllBulk ? bulkPathOf(path) : bundlePathOf(path)) ? undefined : 'expired'
  const reason = leftOut[0]?.reason
  if (reason) return reason === 'credentials' || reason === 'too-large' ? reason : 'not-recorded'
  if (!attempt) return 'not-recorded'
  return attempt.failed ? 'not-applied' : 'unchanged'
}

function applyRevert(changes: Map<string, StoredChange>, revert: RevertRecord, path: string): void {
  const contents = bundleContents(bundlePathOf(path))
  const made = { type: revert.type, ts: timeInName(path), source: revert }
  for (const [changeId, parts] of Map.groupBy(partsOf(revert), (part) => part.changeId)) {
    const change = changes.get(changeId)
    if (!change) continue
    for (const part of parts) {
      if ('move' in part) change.repositoryReverts.push({ ...part, ...made })
      else change.fileReverts.set(part.path, [...(change.fileReverts.get(part.path) ?? []), { ...part, ...made }])
    }
    const merged = parts.some((part) => 'merged' in part && part.merged)
    change.history.push({ action: revert.type, ts: made.ts, merged })
    change.contents = firstFoundIn([contents, change.contents])
  }
}

/**
 * A session's changes as they are on disk now, with its subagents' and, for a fork, those of the turns that it inherited.
 * A subagent's session has only its own.
 */
export function readHistory(root: string, sessionId: string): ChangeHistory {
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
  const history: ChangeHistory = { topSessionId, ancestorIds, changes: [], reverts: new Set(), damaged: 0 }
  for (const { path, keeper } of stored) {
    const record = parsedRecords.get(path)
    if (!record) {
      history.damaged += 1
    } else if (record.type !== 'change') {
      if ((record.fork ?? keeper.sessionId) === topSessionId) history.reverts.add(record)
      applyRevert(changes, record, path)
    } else if (subagent ? record.call.sessionId === sessionId : isInherited(record.call, keeper)) {
      changes.set(record.id, {
        ts: timeInName(path),
        record,
        contents: firstFoundIn(bundlePathsOf(path).map(bundleContents)),
        fileReverts: new Map(),
        repositoryReverts: [],
        history: [],
        isBulkExpired: record.files.some(({ bulk }) => bulk) && !existsSync(bulkPathOf(path)),
        noSnapshot: whyNoSnapshot(record, path),
      })
    }
  }
  return { ...history, changes: [...changes.values()] }
}

export function findChange(
  { changes }: ChangeHistory,
  { id, callId }: Omit<ChangeRef, 'session'>,
): StoredChange | undefined {
  return changes.findLast(({ record }) => (id === undefined ? record.call.callId === callId : record.id === id))
}

/** The changes of one turn, or without one of the whole session. */
export function changesOfTurn({ changes }: ChangeHistory, turn?: number): StoredChange[] {
  return turn === undefined ? changes : changes.filter(({ record }) => record.call.turn === turn)
}

/** The turns to which this session was rewound, where any file or repository still stands as that left it. */
export function rewoundTurns({ changes, reverts }: ChangeHistory): Set<number | undefined> {
  const undos = changes
    .filter(({ history }) => history.length > 0)
    .flatMap((change) => partsOf(change.record).flatMap(({ path }) => undosInForce(change, path)))
  return new Set(undos.flatMap(({ source }) => (source && reverts.has(source) ? (source.rewind ?? []) : [])))
}
