import {
  type Change,
  type ChangedFile,
  type ChangeRef,
  type ChangesReply,
  type ChangeState,
  type CheckpointsReply,
  type CheckpointsRequest,
  type DiffReply,
  type DiffRequest,
  namesChange,
} from '../../domain/checkpoints/changes.ts'
import type { ChangedRepository } from '../../domain/checkpoints/git.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { redact } from '../../domain/redaction.ts'
import { historiesFolder, recordPaths } from '../../storage/checkpoints/layout.ts'
import { outwardRecordsIn } from '../../storage/checkpoints/outward.ts'
import {
  destroyedFiles,
  isExecutable,
  partsOf,
  type RecordedFile,
  type RecordedRepository,
  RecordSchema,
} from '../../storage/checkpoints/records.ts'
import { locationOf } from '../../storage/checkpoints/user-files.ts'
import { readDocument } from '../../storage/document.ts'
import { pathsIn, timeInName } from '../../storage/layout.ts'
import { diffBetween, leftOutOf, moveTraits, sizesOf, traitsOf } from './file-views.ts'
import { findChange, readHistory, rewoundTurns } from './history.ts'
import { movesOf, plainMovesOf } from './moves.ts'
import { namedPath, spellingsOf } from './path-names.ts'
import { isPartUndone, openCountOf, type StoredChange, undoCountOf, undonePartsOf } from './stored-change.ts'

// What the routes and the command line are told of a session's changes.

const { listedFiles } = CHECKPOINT_LIMITS

export function stateOf(change: StoredChange): ChangeState {
  const { record, history, noSnapshot } = change
  const path =
    record.files[0]?.path ?? record.attempt?.path ?? record.repositories[0]?.path ?? record.leftOut[0]?.path ?? ''
  const undone = history.length > 0 && undonePartsOf(change) === partsOf(record).length
  return { id: record.id, callId: record.call.callId, path: redact(path), undone, history, noSnapshot }
}

function changedFile(change: StoredChange, file: RecordedFile): ChangedFile {
  const { path, before, after, ignored, uncertain } = file
  const link = before?.link ?? after?.link
  const changesRunBit = before && after && !link && isExecutable(before.mode) !== isExecutable(after.mode)
  return {
    ...namedPath(change.record.workspace, path),
    ...traitsOf(file),
    ignored,
    uncertain,
    status: before ? (after ? 'modified' : 'deleted') : 'created',
    sizes: sizesOf(file),
    link,
    executable: changesRunBit ? isExecutable(after.mode) : undefined,
    undone: isPartUndone(change, path),
  }
}

/** Whether the call threw commits or stashes of this repository away. */
export function hasDiscarded({ record }: StoredChange, { effects, uncertain }: RecordedRepository): boolean {
  return record.call.discards && !uncertain && effects.refs.some(({ removed }) => removed.count > 0)
}

function changedRepository(change: StoredChange, repository: RecordedRepository): ChangedRepository {
  const { path, effects, unsaved, hasUnwatchedFiles, uncertain } = repository
  return {
    ...namedPath(change.record.workspace, path),
    ...effects,
    uncertain,
    undone: isPartUndone(change, path),
    discarded: hasDiscarded(change, repository),
    unsaved,
    hasUnwatchedFiles,
  }
}

/** How many files a call deleted or reset. Build output, moved files and what may be the person's doing do not count. */
export function destroyedCountOf(change: StoredChange): number {
  const destroyed = destroyedFiles(change.record).filter(({ buildOutput, uncertain }) => !buildOutput && !uncertain)
  const moved = new Set(destroyed.length > 0 ? movesOf(change).map(({ from }) => from) : [])
  return destroyed.filter(({ path }) => !moved.has(path)).length
}

export function listedChangeOf(change: StoredChange, maxFiles: number): Change {
  const { record, ts } = change
  const { call, files, workspaceGap, headMoved, ended } = record
  const moves = plainMovesOf(change)
  const moveOf = moveTraits(moves)
  return {
    ...stateOf(change),
    ts,
    toolName: call.toolName,
    summary: call.summary,
    workspace: redact(record.workspace),
    asked: call.row !== undefined,
    subagent: call.sessionId === call.topSessionId ? undefined : call.sessionId,
    files: files
      .slice(0, maxFiles)
      .map((file) => ({ ...changedFile(change, file), ...moveOf(record.workspace, file.path) })),
    fileCount: files.length,
    movedCount: moves.length,
    undoCount: undoCountOf(change),
    undoneCount: files.filter(({ path }) => isPartUndone(change, path)).length,
    repositories: record.repositories.map((repository) => changedRepository(change, repository)),
    openCount: openCountOf(change),
    ignoredCount: files.filter(({ ignored }) => ignored).length,
    destroyed: destroyedCountOf(change),
    leftOut: leftOutOf(record),
    leftOutCount: record.leftOut.length,
    workspaceGap,
    headMoved: headMoved && { from: redact(headMoved.from), to: redact(headMoved.to) },
    ended,
    expired: change.noSnapshot === 'expired' || undefined,
  }
}

export function listChanges(root: string, ref: CheckpointsRequest): CheckpointsReply {
  const history = readHistory(root, ref.session)
  const namesOne = namesChange(ref)
  const changes = namesOne ? [findChange(history, ref) ?? []].flat() : history.changes
  const shown = changes.filter(({ record }) => !record.attempt || record.leftOut.length > 0)
  const byTurn = [...Map.groupBy(shown, ({ record }) => record.call.turn)].sort(([a = -1], [b = -1]) => a - b)
  // A subagent or a job can add to its turn after a later one has begun, so the latest turns are those that changed last.
  const latest = [...new Set(shown.map(({ record }) => record.call.turn).reverse())].slice(0, ref.turns)
  const rewound = rewoundTurns(history)
  const turns = byTurn
    .filter(([turn]) => latest.includes(turn))
    .map(([turn, ofTurn]) => ({
      turn,
      prompt: ofTurn.find(({ record }) => record.call.prompt)?.record.call.prompt,
      calls: ofTurn.map((change) => listedChangeOf(change, namesOne ? Infinity : listedFiles)),
      rewound: rewound.has(turn) || undefined,
    }))
  return { turns, damagedRecords: history.damaged || undefined }
}

/** The changes of the calls that have a row. */
export function listRowChanges(root: string, sessionId: string): ChangesReply {
  const { changes } = readHistory(root, sessionId)
  return { changes: changes.filter(({ record }) => record.call.row).map(stateOf) }
}

export function readDiff(root: string, request: DiffRequest): DiffReply {
  const change = findChange(readHistory(root, request.session), request)
  if (!change) return { ok: false, reason: 'not-recorded' }
  const { record, contents, noSnapshot } = change
  const state = stateOf(change)
  if (noSnapshot) return { ok: false, reason: noSnapshot, path: state.path, sizes: record.attempt?.sizes }

  const wanted = request.path
  const file = record.files.find(({ path }) => !wanted || spellingsOf(record.workspace, path).includes(wanted))
  if (!file) return { ok: false, reason: 'not-recorded' }
  const from = plainMovesOf(change).find(({ to }) => to === file.path)?.from
  const { before } = record.files.find(({ path }) => path === from) ?? file
  const diff = diffBetween({ ...file, before }, contents, request.reveal)
  if (typeof diff !== 'string') return { ok: true, diff, change: state }
  const reason = diff === 'damaged' && file.bulk && change.isBulkExpired ? 'expired' : diff
  return { ok: false, reason, path: redact(file.path), sizes: sizesOf(file) }
}

/** The workspace of the change that `ref` names, or else of the session's newest. */
export function workspaceOfChange(root: string, ref: ChangeRef): string | undefined {
  const history = readHistory(root, ref.session)
  return (namesChange(ref) ? findChange(history, ref) : history.changes.at(-1))?.record.workspace
}

/** Whether the first thing that the session did to this file was to create it, and that is not undone. */
export function wasCreatedBy(root: string, sessionId: string, realPath: string): boolean {
  const path = locationOf(realPath)
  for (const change of readHistory(root, sessionId).changes) {
    const file = change.record.files.find((one) => one.path === path)
    if (file && !isPartUndone(change, path)) return file.before === null
  }
  return false
}

export interface SessionWithChanges {
  sessionId: string
  /** Of its newest change. */
  workspace: string
  ts: number
}

function newestChangeIn(folder: string): SessionWithChanges | undefined {
  for (const path of recordPaths(folder).reverse()) {
    const record = readDocument(path, RecordSchema)
    if (record?.type !== 'change') continue
    const { topSessionId, sessionWorkspace = record.workspace } = record.call
    return { sessionId: topSessionId, workspace: redact(sessionWorkspace), ts: timeInName(path) }
  }
  return undefined
}

function newestOutwardIn(folder: string): SessionWithChanges | undefined {
  const last = outwardRecordsIn(folder).at(-1)
  return last && { sessionId: last.call.topSessionId, workspace: redact(last.workspace), ts: last.call.startedAt ?? 0 }
}

/** Newest first. `withOutward` adds the sessions that changed no file, but reached another system. */
export function listSessions(root: string, withOutward: boolean): SessionWithChanges[] {
  const sessions = pathsIn(historiesFolder(root)).flatMap(
    (folder) => newestChangeIn(folder) ?? (withOutward ? newestOutwardIn(folder) : undefined) ?? [],
  )
  return sessions.sort((a, b) => b.ts - a.ts)
}
