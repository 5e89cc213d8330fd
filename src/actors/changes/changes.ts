import { existsSync } from 'node:fs'
import type { ChangeRef, ChangesReply, DiffReply, DiffRequest, PendingDiff } from '../../domain/changes.ts'
import {
  type CheckpointSpace,
  type CheckpointsReply,
  type CheckpointsRequest,
  type RevertReply,
  type RevertRequest,
  type RewindReply,
  type RewindRequest,
  type Stake,
} from '../../domain/checkpoints.ts'
import { InputError } from '../../domain/errors.ts'
import { operationOf } from '../../domain/operation.ts'
import { problem } from '../../domain/problems/index.ts'
import { redact } from '../../domain/redaction.ts'
import type { Classification } from '../../domain/risk.ts'
import type { PoolStatus, Problem } from '../../domain/wire.ts'
import { Notices } from '../../storage/changes/notices.ts'
import { historyFolder } from '../../storage/checkpoints/layout.ts'
import { ancestorsOfFork } from '../../storage/forks.ts'
import { sessionFolder } from '../../storage/layout.ts'
import { repositoryRootOf } from '../../storage/paths.ts'
import { changesFolder } from '../../storage/record-folders.ts'
import type { SessionWithChanges } from '../../workers/checkpoint/views.ts'
import type { Gap } from '../../workers/checkpoint/workspace.ts'
import type { Waiting } from '../approval/approvals.ts'
import { type CallFacts, WatchedCall } from './calls.ts'
import { Captures } from './captures.ts'
import { within } from './deadline.ts'
import { Engine, type EngineOptions } from './engine.ts'
import { type CallPlace, projectOf } from './project.ts'
import { type ClassifiedCall, Recoverability } from './recoverability.ts'
import { type Refusals, Reverts } from './reverts.ts'
import { SecuredCaptures } from './secured.ts'
import { type CommandAnswer, undoLast } from './undo-command.ts'
import { type Workspace, Workspaces } from './workspaces.ts'

const DAY_MS = 86_400_000
/** The host exits five seconds after it begins to unload us. What is not recorded by then is recovered later. */
const CLOSING_MS = 3000
/** A workspace whose disk hangs must not keep the panel from the others. */
const READING_WAIT_MS = 30_000

export interface ChangesOptions extends EngineOptions, Refusals {
  /** How long a call waits for its checkpoint, for tests on a busy machine. */
  checkpointWaitMs?: number
}

/** The problem to report for a workspace that has no checkpoints. */
export function gapProblems(workspace: string, gap: Gap | undefined): Problem[] {
  if (!gap || gap.gap === 'slow') return []
  return [problem(`checkpoints-${gap.gap}`, gap.detail ? `${workspace} (${gap.detail})` : workspace)]
}

/** Most sessions that the panel asks about have changed nothing, and no worker need start to say so. */
function hasRecords(root: string, sessionId: string): boolean {
  const sessionIds = [sessionId, ...ancestorsOfFork(root, sessionId).map((ancestor) => ancestor.sessionId)]
  return sessionIds.flatMap((id) => [historyFolder(root, id), changesFolder(sessionFolder(root, id))]).some(existsSync)
}

function requireRef({ id, callId }: ChangeRef): void {
  if (id === undefined && callId === undefined) throw new InputError('id or callId is required')
}

/** What the agents' calls did to files: the checkpoints around them, their diffs, undo and redo. */
export class Changes {
  readonly notices: Notices
  readonly #options: ChangesOptions
  readonly #engine: Engine
  readonly #workspaces: Workspaces
  readonly #captures: Captures
  readonly #secured: SecuredCaptures
  readonly #recoverability: Recoverability
  readonly #reverts: Reverts

  constructor(options: ChangesOptions) {
    const notices = (this.notices = new Notices(options.root))
    const engine = (this.#engine = new Engine(options))
    const workspaces = (this.#workspaces = new Workspaces(engine))
    const recovered = (): Promise<void> => this.#reverts.recovered()
    const captures = (this.#captures = new Captures({
      engine,
      workspaces,
      recovered,
      waitMs: options.checkpointWaitMs,
    }))
    this.#options = options
    this.#secured = new SecuredCaptures(captures)
    this.#recoverability = new Recoverability(engine, captures, this.#secured)
    this.#reverts = new Reverts({ engine, workspaces, captures, notices, refusals: options })
    void this.#reverts.recover()
  }

  /** The worker for diffs and lists, and the one for checkpoints and undos. */
  get workers(): PoolStatus[] {
    return [this.#engine.reader.status, this.#engine.writer.status]
  }

  /** Starts the first checkpoints of a session's workspace and of the repository that it is in. It resolves when they are done. */
  async prepare(sessionId: string, place: CallPlace): Promise<void> {
    if (!this.#engine.isOn(sessionId)) return
    const { workspace, cwd } = place
    // An agent may enter any folder just to read it, so one that is no repository waits for a call that could change it.
    const folders = this.#watchedFrom(
      cwd === workspace || repositoryRootOf(cwd) ? place : { workspace, cwd: workspace },
    )
    await Promise.all(folders.map((one) => one.ready()))
  }

  watch(facts: CallFacts): WatchedCall {
    const isOn = this.#engine.isOn(facts.sessionId)
    return new WatchedCall(facts, {
      captures: this.#captures,
      secured: this.#secured,
      isOn,
      dshHome: this.#options.dshHome,
    })
  }

  /** What a call would delete, discard or overwrite. It saves nothing, and is `undefined` for any other call. */
  stakeOf(call: ClassifiedCall): Promise<Stake | undefined> {
    return this.#recoverability.stakeOf(call)
  }

  /** Whether `stakeOf` has ever said of this deletion that it can be undone. */
  wasPromised(classification: Classification): boolean {
    return this.#recoverability.wasPromised(classification)
  }

  /** Saves what a call deletes, discards or overwrites, and says whether all of it can now be brought back. */
  secure(call: ClassifiedCall): Promise<boolean> {
    return this.#recoverability.secure(call)
  }

  canUndoEdit(realPaths: string[]): Promise<boolean> {
    return this.#recoverability.canUndoEdit(realPaths)
  }

  async wasCreatedBy(sessionId: string, realPath: string): Promise<boolean> {
    return this.#engine.reader.run('wasCreatedBy', await this.#upToDateRoot(), sessionId, realPath).catch(() => false)
  }

  /** What a waiting file tool would do to each of its files. Empty until the classifier has seen their paths. */
  async previews({ request, context }: Waiting, { reveal = false } = {}): Promise<PendingDiff[]> {
    const operation = operationOf(request.toolName, request.args)
    if (operation.kind !== 'file-change' || !operation.edit || !context.classification) return []
    const paths = operation.files.map(({ path }) => path)
    const job = { cwd: request.cwd, paths, edit: operation.edit, reveal }
    // The question must still be shown.
    const unreadable = (): PendingDiff[] =>
      paths.map((path) => ({ ok: false, reason: 'unreadable', path: redact(path) }))
    return this.#engine.reader.run('preview', this.#engine.store, job).catch(unreadable)
  }

  async sessions(): Promise<SessionWithChanges[]> {
    return this.#engine.reader.run('listSessions', await this.#upToDateRoot())
  }

  async checkpoints(request: CheckpointsRequest): Promise<CheckpointsReply> {
    const root = await this.#upToDateRoot()
    return hasRecords(root, request.session) ? this.#engine.reader.run('listCheckpoints', root, request) : { turns: [] }
  }

  /** The changes of the calls that have a row. */
  async list(sessionId: string): Promise<ChangesReply> {
    const root = await this.#upToDateRoot()
    return hasRecords(root, sessionId) ? this.#engine.reader.run('listRowChanges', root, sessionId) : { changes: [] }
  }

  async diff(request: DiffRequest): Promise<DiffReply> {
    requireRef(request)
    return this.#engine.reader.run('readDiff', await this.#upToDateRoot(), request)
  }

  /** `turn` is the session's latest, for the rest of which the No of an undo also applies. */
  async revert(request: RevertRequest, turn?: number): Promise<RevertReply> {
    requireRef(request)
    await this.#upToDateRoot()
    const { reply, change } = await this.#reverts.run(request, turn)
    if (!reply.ok) return reply
    return change ? { ...reply, change } : { ok: false, reason: 'not-recorded' }
  }

  async rewind(request: RewindRequest, turn?: number): Promise<RewindReply> {
    await this.#upToDateRoot()
    return (await this.#reverts.run(request, turn)).reply
  }

  async handOver(request: RevertRequest): ReturnType<Reverts['handOver']> {
    requireRef(request)
    await this.#upToDateRoot()
    return this.#reverts.handOver(request)
  }

  undoLast(sessionId: string, code?: string, turn?: number): Promise<CommandAnswer> {
    return undoLast(this, sessionId, code, turn)
  }

  /** What is wrong with the checkpoints of one session's folders, or of all that this process has seen. */
  problems(place?: CallPlace): Problem[] {
    const { failure } = this.#engine
    const workspaces = place ? this.#watchedFrom(place) : this.#workspaces.all
    const gaps = this.#engine.isOn() ? workspaces.flatMap(({ path, gap }) => gapProblems(path, gap)) : []
    const oneOfEach = new Map(gaps.map((one) => [one.id, one]))
    return [...(failure === undefined ? [] : [problem('snapshots', failure)]), ...oneOfEach.values()]
  }

  /** `undefined` when it cannot be measured. */
  space(): Promise<CheckpointSpace | undefined> {
    return this.#engine.space().catch(() => undefined)
  }

  async clear(sessionId: string): Promise<void> {
    const root = await this.#upToDateRoot()
    await this.#engine.makeRoom(() => this.#engine.writer.run('removeSession', root, sessionId))
  }

  /** Applies the retention period and the cap. */
  async sweep(): Promise<void> {
    const root = await this.#upToDateRoot()
    const { retentionDays } = this.#options.settings.view().settings
    const cutoff = retentionDays === 0 ? 0 : Date.now() - retentionDays * DAY_MS
    await this.#engine.makeRoom(() => this.#engine.writer.run('removeOlderThan', root, cutoff))
  }

  /** Resolves when every call that has ended is recorded, and no undo or clean-up is under way. */
  async settled(): Promise<void> {
    await Promise.all([this.#reverts.recovered(), this.#workspaces.settled()])
    await this.#engine.settled()
  }

  /** Records what the running calls have changed so far, and waits for the work under way. */
  async close(): Promise<void> {
    await within(
      CLOSING_MS,
      this.#captures.finishAll().then(() => this.settled()),
    )
    await this.#engine.close()
  }

  #watchedFrom(place: CallPlace): Workspace[] {
    return [...new Set([projectOf(place, this.#options.dshHome), place.workspace])].map((path) =>
      this.#workspaces.at(path),
    )
  }

  /** Waits until the records show every call that has ended, and returns the folder to read them from. */
  async #upToDateRoot(): Promise<string> {
    await within(READING_WAIT_MS, this.#workspaces.settled())
    await this.#reverts.recover()
    return this.#options.root
  }
}
