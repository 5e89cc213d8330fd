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
  type FileSizes,
  type FileTraits,
  type LeftOut,
  namesChange,
  type NoSnapshot,
} from '../../domain/checkpoints/changes.ts'
import type { Diff } from '../../domain/checkpoints/diff.ts'
import type { ChangedRepository } from '../../domain/checkpoints/git.ts'
import type { RevertSelection } from '../../domain/checkpoints/revert.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { redact } from '../../domain/redaction.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import { historiesFolder, recordPaths } from '../../storage/checkpoints/layout.ts'
import {
  type ChangeRecord,
  changesContents,
  destroyedFiles,
  hasContents,
  hasSameContents,
  isExecutable,
  isFolderPath,
  partsOf,
  type RecordedCall,
  type RecordedFile,
  type RecordedRepository,
  RecordSchema,
  type Transition,
} from '../../storage/checkpoints/records.ts'
import { locationOf, textOf } from '../../storage/checkpoints/user-files.ts'
import { readDocument } from '../../storage/document.ts'
import { pathsIn, timeInName } from '../../storage/layout.ts'
import { diffOf, MAX_DIFF_BYTES } from '../diff/hunks.ts'
import { findChange, readHistory, rewindInForce } from './history.ts'
import { namedPath, spellingsOf } from './path-names.ts'
import { openSteps, selectChanges, selectParts, withoutUncertain } from './selection.ts'
import { fileStepsAmong } from './steps.ts'
import { isPartUndone, openCountOf, type StoredChange, undonePartsOf } from './stored-change.ts'

// What the routes and the command line are told of a session's changes.

const { listedFiles } = CHECKPOINT_LIMITS

export function sizesOf({ before, after }: Omit<Transition, 'path'>): FileSizes {
  return { before: before?.size ?? null, after: after?.size ?? null }
}

export function traitsOf({ path, before, after }: Transition): FileTraits {
  const changesMode = before && after && !before.link && !after.link && before.mode !== after.mode
  return {
    folder: isFolderPath(path) || undefined,
    modes: changesMode ? { before: before.mode, after: after.mode } : undefined,
    sameContents: (changesMode === true && hasSameContents(before, after)) || undefined,
  }
}

export function leftOutOf({ leftOut, workspace }: ChangeRecord): LeftOut[] {
  return leftOut.slice(0, listedFiles).map(({ path, reason }) => ({ ...namedPath(workspace, path), reason }))
}

export function stateOf(change: StoredChange): ChangeState {
  const { record, history, noSnapshot } = change
  const path =
    record.files[0]?.path ?? record.attempt?.path ?? record.repositories[0]?.path ?? record.leftOut[0]?.path ?? ''
  const undone = history.length > 0 && undonePartsOf(change) === partsOf(record).length
  return { id: record.id, callId: record.call.callId, path: redact(path), undone, history, noSnapshot }
}

/** The diff of one file, or why there is none. */
export function diffBetween(file: Transition, contents: ContentLookup, reveal = false): Diff | NoSnapshot {
  const texts: (string | null)[] = []
  for (const version of [file.before, file.after]) {
    if (version && !hasContents(version)) return changesContents(file) ? 'not-recorded' : 'unchanged'
    if (version && version.size > MAX_DIFF_BYTES) return 'too-large'
    const bytes = version && contents(version.id)
    if (bytes === undefined) return 'damaged'
    const text = bytes && textOf(bytes)
    if (text === undefined) return 'binary'
    texts.push(text)
  }
  const [before = null, after = null] = texts
  return diffOf(file.path, before, after, { reveal })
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

function changedRepository(change: StoredChange, repository: RecordedRepository): ChangedRepository {
  const { path, effects, unsaved, hasUnwatchedFiles, uncertain } = repository
  return {
    ...namedPath(change.record.workspace, path),
    ...effects,
    uncertain,
    undone: isPartUndone(change, path),
    discarded: change.record.call.discards && !uncertain && effects.refs.some(({ removed }) => removed.count > 0),
    unsaved,
    hasUnwatchedFiles,
  }
}

function listedChangeOf(change: StoredChange, maxFiles: number): Change {
  const { record, ts } = change
  const { call, files, workspaceGap, headMoved, ended } = record
  return {
    ...stateOf(change),
    ts,
    toolName: call.toolName,
    summary: call.summary,
    workspace: redact(record.workspace),
    asked: call.row !== undefined,
    subagent: call.sessionId === call.topSessionId ? undefined : call.sessionId,
    files: files.slice(0, maxFiles).map((file) => changedFile(change, file)),
    fileCount: files.length,
    undoneCount: files.filter(({ path }) => isPartUndone(change, path)).length,
    repositories: record.repositories.map((repository) => changedRepository(change, repository)),
    openCount: openCountOf(change),
    ignoredCount: files.filter(({ ignored }) => ignored).length,
    destroyed: destroyedFiles(record).filter(({ buildOutput, uncertain }) => !buildOutput && !uncertain).length,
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
  const changes = namesOne ? selectChanges(history, ref) : history.changes
  const shown = changes.filter(({ record }) => !record.attempt || record.leftOut.length > 0)
  const byTurn = [...Map.groupBy(shown, ({ record }) => record.call.turn)].sort(([a = -1], [b = -1]) => a - b)
  // A subagent or a job can add to its turn after a later one has begun, so the latest turns are those that changed last.
  const latest = [...new Set(shown.map(({ record }) => record.call.turn).reverse())].slice(0, ref.turns)
  const turns = byTurn
    .filter(([turn]) => latest.includes(turn))
    .map(([turn, ofTurn]) => ({
      turn,
      calls: ofTurn.map((change) => listedChangeOf(change, namesOne ? Infinity : listedFiles)),
      rewound: turn !== undefined && rewindInForce(history, turn) ? (true as const) : undefined,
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
  const diff = diffBetween(file, contents, request.reveal)
  if (typeof diff !== 'string') return { ok: true, diff, change: state }
  const reason = diff === 'damaged' && file.bulk && change.isBulkExpired ? 'expired' : diff
  return { ok: false, reason, path: redact(file.path), sizes: sizesOf(file) }
}

/** A change as it is handed to the agent. A file without a diff is binary or too large. */
export interface HandOver {
  call: RecordedCall
  allPaths: string[]
  files: { path: string; diff?: Diff }[]
}

/** More diffs than this would not fit into the message anyway. */
const HANDED_DIFFS = 20

/** The chosen files of a change that are still to be undone or redone; all the chosen ones if there are none such. */
export function readHandOver(root: string, selection: RevertSelection): HandOver | NoSnapshot {
  const history = readHistory(root, selection.session)
  const change = findChange(history, selection)
  if (!change) return 'not-recorded'
  if (change.noSnapshot) return change.noSnapshot
  const { call, files } = change.record
  const chosen = selectParts([change], selection)
  if (typeof chosen === 'string') return 'not-recorded'
  const own = fileStepsAmong(withoutUncertain(chosen, selection).taken)
  const open = fileStepsAmong(openSteps(history, own, selection))
  const handed = (open.length > 0 ? open : own).map(({ file }, n) => {
    const diff = n < HANDED_DIFFS ? diffBetween(file, change.contents) : undefined
    return { path: file.path, diff: typeof diff === 'object' ? diff : undefined }
  })
  return handed.length > 0 ? { call, allPaths: files.map(({ path }) => path), files: handed } : 'not-recorded'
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

/** Newest first. */
export function listSessions(root: string): SessionWithChanges[] {
  const sessions = pathsIn(historiesFolder(root)).flatMap((folder) => {
    for (const path of recordPaths(folder).reverse()) {
      const record = readDocument(path, RecordSchema)
      if (record?.type !== 'change') continue
      const { topSessionId, sessionWorkspace = record.workspace } = record.call
      return { sessionId: topSessionId, workspace: redact(sessionWorkspace), ts: timeInName(path) }
    }
    return []
  })
  return sessions.sort((a, b) => b.ts - a.ts)
}
