import { existsSync } from 'node:fs'
import {
  type ChangeRef,
  type ChangesReply,
  type CheckpointsReply,
  type CheckpointsRequest,
  type DiffReply,
  type DiffRequest,
  namesChange,
} from '../../domain/checkpoints/changes.ts'
import type { PendingDiff } from '../../domain/checkpoints/diff.ts'
import type { RevertReply, RevertRequest, RevertSelection } from '../../domain/checkpoints/revert.ts'
import type { CheckpointSpace } from '../../domain/checkpoints/saving.ts'
import {
  SUMMARY_LIMITS,
  type SummaryReply,
  type SummaryRequest,
  type TurnsReply,
} from '../../domain/checkpoints/summary.ts'
import { InputError } from '../../domain/errors.ts'
import { type DeclaredCall, operationOf } from '../../domain/operation.ts'
import { problem } from '../../domain/problems/index.ts'
import { redact } from '../../domain/redaction.ts'
import type { Classification } from '../../domain/risk.ts'
import type { PoolStatus, Problem } from '../../domain/wire.ts'
import { Notices } from '../../storage/checkpoints/notices.ts'
import { historyFolder } from '../../storage/checkpoints/layout.ts'
import { ancestorsOfFork } from '../../storage/forks.ts'
import { changesFolder, sessionFolder } from '../../storage/layout.ts'
import { repositoryRootOf } from '../../storage/paths.ts'
import type { NetPatch } from '../../workers/checkpoints/summary/patch.ts'
import type { SessionWithChanges } from '../../workers/checkpoints/views.ts'
import type { WorkspaceSkip } from '../../workers/checkpoints/workspace.ts'
import { CallCheckpoint } from './call-checkpoint.ts'
import type { CheckpointedCall } from './capture-request.ts'
import { Captures } from './captures.ts'
import { withTimeout } from '../../domain/timeout.ts'
import { CheckpointEngine, type EngineOptions } from './engine.ts'
import { OutwardLog, type OutwardNote } from './outward-log.ts'
import { type CallPlace, projectOf } from './project.ts'
import { Reverts } from './reverts.ts'
import type { Waits } from './waits.ts'
import type { Workspace } from './workspace.ts'

const DAY_MS = 86_400_000
/** The host exits five seconds after it begins to unload us. What is not recorded by then is recovered later. */
const CLOSING_MS = 3000
/** A workspace whose disk hangs must not keep the panel from the others. */
const READING_WAIT_MS = 30_000

/** The problem to report for a workspace that has no checkpoints. */
export function skipProblems(workspace: string, skip: WorkspaceSkip | undefined): Problem[] {
  if (!skip || skip.reason === 'slow') return []
  return [problem(`checkpoints-${skip.reason}`, skip.detail ? `${workspace} (${skip.detail})` : workspace)]
}

/** Most sessions that the panel asks about have changed nothing, and no worker need start to say so. */
function hasRecords(root: string, sessionId: string): boolean {
  const sessionIds = [sessionId, ...ancestorsOfFork(root, sessionId).map((ancestor) => ancestor.sessionId)]
  return sessionIds.flatMap((id) => [historyFolder(root, id), changesFolder(sessionFolder(root, id))]).some(existsSync)
}

function requireRef(ref: ChangeRef): void {
  if (!namesChange(ref)) throw new InputError('id or callId is required')
}

function requireSubject(selection: RevertSelection): void {
  const { turn, lastTurn, hunks, undoId, redo, paths, except } = selection
  if (hunks && (redo || paths || except || namesChange(selection)))
    throw new InputError(
      'hunks cannot be combined with redo, paths, except, id or callId; redo with the undoId of the reply',
    )
  if (undoId !== undefined && !redo) throw new InputError('undoId needs redo')
  if (lastTurn !== undefined && lastTurn < (turn ?? Infinity))
    throw new InputError('lastTurn must not be less than turn')
  if (turn === undefined && !hunks && undoId === undefined) requireRef(selection)
}

/** What the agents' calls did to files: the checkpoints around them, their diffs, undo and redo. */
export class Checkpoints {
  readonly notices: Notices
  readonly waits: Pick<Waits, 'of' | 'skip' | 'dropUnwanted'>
  readonly #engine: CheckpointEngine
  readonly #captures: Captures
  readonly #reverts: Reverts
  readonly #outward: OutwardLog

  constructor(options: EngineOptions) {
    this.#engine = new CheckpointEngine(options)
    this.#captures = new Captures(this.#engine)
    this.#reverts = new Reverts(this.#engine, this.#captures)
    this.#outward = new OutwardLog(this.#engine)
    this.waits = this.#captures.waits
    this.notices = this.#reverts.notices
    void this.#reverts.recover()
  }

  /** The workers for diffs and lists, for checkpoints and undos, and for summaries. */
  get workers(): PoolStatus[] {
    return [this.#engine.reader.status, this.#engine.writer.status, this.#engine.summarizer.status]
  }

  /** Starts a worker ahead of the first call, since that takes longer than the checkpoint of most projects. */
  warmUp(): void {
    const { writer } = this.#engine
    if (writer.status.threads === 0 && this.#engine.isOn()) writer.call('isGitInstalled').catch(() => undefined)
  }

  /** Starts the first checkpoints of a session's workspace and of the repository that it is in. It resolves when they are done. */
  async prepare(sessionId: string, place: CallPlace): Promise<void> {
    if (!this.#engine.isOn(sessionId)) return
    const { workspace, cwd } = place
    // An agent may enter any folder just to read it, so one that is no repository waits for a call that could change it.
    const watched = cwd === workspace || repositoryRootOf(cwd) ? place : { workspace, cwd: workspace }
    await Promise.all(this.#watchedFrom(watched).map((one) => one.ready()))
  }

  /** The checkpoint of one call. It saves nothing until it is told to. */
  forCall(readCall: () => CheckpointedCall): CallCheckpoint {
    return new CallCheckpoint(readCall, this.#engine, this.#captures)
  }

  /** Whether a checkpoint would hold these files whole. It saves nothing. */
  async canUndoEdit(realPaths: string[]): Promise<boolean> {
    const { reader, store, failure } = this.#engine
    return failure === undefined && reader.call('canSaveFiles', store, realPaths).catch(() => false)
  }

  async wasCreatedBy(sessionId: string, realPath: string): Promise<boolean> {
    return this.#engine.reader.call('wasCreatedBy', await this.#upToDateRoot(), sessionId, realPath).catch(() => false)
  }

  /** What a waiting file tool would do to each of its files. */
  async previews(call: DeclaredCall & { cwd: string }, { reveal = false } = {}): Promise<PendingDiff[]> {
    const operation = operationOf(call.toolName, call.args)
    if (operation.kind !== 'file-change' || !operation.edit) return []
    const paths = operation.files.map(({ path }) => path)
    const job = { cwd: call.cwd, paths, edit: operation.edit, reveal }
    // The question must still be shown.
    const unreadable = (): PendingDiff[] =>
      paths.map((path) => ({ ok: false, reason: 'unreadable', path: redact(path) }))
    return this.#engine.reader.call('preview', this.#engine.store, job).catch(unreadable)
  }

  async sessions({ withOutward = false } = {}): Promise<SessionWithChanges[]> {
    return this.#engine.reader.call('listSessions', await this.#upToDateRoot(), withOutward)
  }

  async summary(request: SummaryRequest, limits = SUMMARY_LIMITS): Promise<SummaryReply> {
    const root = await this.#upToDateRoot()
    if (!hasRecords(root, request.session))
      return { files: [], fileCount: 0, refs: [], outward: [], leftOut: [], caveats: [] }
    return this.#engine.summarizer.call('readSummary', root, request, limits)
  }

  async patch(request: SummaryRequest): Promise<NetPatch> {
    return this.#engine.summarizer.call('readPatch', await this.#upToDateRoot(), request)
  }

  async turns(sessionId: string): Promise<TurnsReply> {
    const root = await this.#upToDateRoot()
    return hasRecords(root, sessionId)
      ? this.#engine.summarizer.call('readTurns', root, sessionId)
      : { turns: [], deletions: [] }
  }

  /** Notes what a call that ran has sent to other systems, if anything. */
  recordOutward(call: CheckpointedCall, classification: Classification, hasFailed: boolean): OutwardNote | undefined {
    return this.#outward.record(call, classification, hasFailed)
  }

  async list(request: CheckpointsRequest): Promise<CheckpointsReply> {
    const root = await this.#upToDateRoot()
    return hasRecords(root, request.session) ? this.#engine.reader.call('listChanges', root, request) : { turns: [] }
  }

  /** Where the changes of the calls that have a row stand. */
  async states(sessionId: string): Promise<ChangesReply> {
    const root = await this.#upToDateRoot()
    return hasRecords(root, sessionId) ? this.#engine.reader.call('listRowChanges', root, sessionId) : { changes: [] }
  }

  async diff(request: DiffRequest): Promise<DiffReply> {
    requireRef(request)
    return this.#engine.reader.call('readDiff', await this.#upToDateRoot(), request)
  }

  /** Undoes or redoes what the request selects. The No of an undo also applies for the rest of the session's `latestTurn`. */
  async revert(request: RevertRequest, latestTurn?: number): Promise<RevertReply> {
    requireSubject(request)
    await this.#upToDateRoot()
    return this.#reverts.run(request, latestTurn)
  }

  async handOver(selection: RevertSelection): ReturnType<Reverts['handOver']> {
    requireSubject(selection)
    await this.#upToDateRoot()
    return this.#reverts.handOver(selection)
  }

  /** What is wrong with the checkpoints of one session's folders, or of all that this process has seen. */
  problems(place?: CallPlace): Problem[] {
    const { failure } = this.#engine
    const workspaces = place ? this.#watchedFrom(place) : [...this.#engine.workspaces.values()]
    const skips = this.#engine.isOn() ? workspaces.flatMap(({ path, skip }) => skipProblems(path, skip)) : []
    const oneOfEach = new Map(skips.map((one) => [one.id, one]))
    return [...(failure === undefined ? [] : [problem('snapshots', failure)]), ...oneOfEach.values()]
  }

  /** `undefined` when it cannot be measured. */
  space(): Promise<CheckpointSpace | undefined> {
    return this.#engine.space().catch(() => undefined)
  }

  async clear(sessionId: string): Promise<void> {
    const root = await this.#upToDateRoot()
    await this.#engine.makeRoom(() => this.#engine.writer.call('removeSession', root, sessionId))
  }

  /** Applies the retention period and the cap. */
  async sweep(): Promise<void> {
    const root = await this.#upToDateRoot()
    const { retentionDays } = this.#engine.options.settings.view().settings
    const cutoff = retentionDays === 0 ? 0 : Date.now() - retentionDays * DAY_MS
    await this.#engine.makeRoom(() => this.#engine.writer.call('removeOlderThan', root, cutoff))
  }

  /** Resolves when every call that has ended is recorded, and no undo or clean-up is under way. */
  async settled(): Promise<void> {
    await Promise.all([this.#engine.settled(), this.#outward.written()])
  }

  /** Records what the running calls have changed so far, and waits for the work under way. */
  async close(): Promise<void> {
    const recorded = this.#captures.finishAll().then(() => this.settled())
    await withTimeout(CLOSING_MS, recorded)
    await this.#engine.close()
  }

  #watchedFrom(place: CallPlace): Workspace[] {
    const paths = new Set([projectOf(place, this.#engine.options.dshHome), place.workspace])
    return [...paths].map((path) => this.#engine.workspaceAt(path))
  }

  /** Waits until the records show every call that has ended, and returns the folder to read them from. */
  async #upToDateRoot(): Promise<string> {
    await withTimeout(READING_WAIT_MS, Promise.all([this.#engine.recorded(), this.#outward.written()]))
    await this.#reverts.recover()
    return this.#engine.options.root
  }
}
