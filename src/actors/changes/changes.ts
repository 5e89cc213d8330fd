import { resolve } from 'node:path'
import {
  type ChangeRef,
  type ChangesReply,
  type Diff,
  type DiffReply,
  type PendingDiff,
  type RevertReply,
  type RevertRequest,
  SNAPSHOT_TOOLS,
} from '../../domain/changes.ts'
import { InputError, messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import type { Row } from '../../domain/row.ts'
import type { PoolStatus } from '../../domain/wire.ts'
import { type Change, ChangeLog } from '../../storage/changes/change-log.ts'
import { Notices } from '../../storage/changes/notices.ts'
import type { Snapshot } from '../../storage/changes/snapshots.ts'
import { realPathOf, swapFile } from '../../storage/changes/user-files.ts'
import type { Journal } from '../../storage/journal.ts'
import { sessionFolder } from '../../storage/layout.ts'
import type { Operation } from '../../storage/memory/memory.ts'
import type { Waiting } from '../approvals.ts'
import type { Frames } from '../frames.ts'
import { type Capture, recordOf, secrecyOf } from './capture.ts'
import { Differ } from './differ.ts'
import { conflictText, noticeText } from './messages.ts'
import { type Plan, planRevert } from './plan.ts'

export interface ChangesOptions {
  root: string
  journal: Journal
  /** An undo counts as the person's No. */
  refuse(operation: Operation): Promise<void>
  frames: Frames
}

type Kept = Change & { ok: true; sessionId: string; snapshot: Snapshot }
type NotKept = Extract<DiffReply, { ok: false }>

/** The approved writes and edits of every session: their snapshots, diffs, undo and redo. */
export class Changes {
  readonly notices: Notices
  /** Why the last snapshot could not be saved. */
  trouble: string | undefined
  readonly #options: ChangesOptions
  readonly #differ = new Differ()
  readonly #logs = new Map<string, ChangeLog>()
  /** Saves and reverts take turns, so a second click sees what the first did. */
  #queue: Promise<unknown> = Promise.resolve()
  #lastTs = 0

  constructor(options: ChangesOptions) {
    this.#options = options
    this.notices = new Notices(options.root)
  }

  get status(): PoolStatus {
    return this.#differ.status
  }

  /** Saves in the background what an approved call did. A failure ends in `trouble`. */
  record(row: Row, capture: Capture | undefined): void {
    this.#lastTs = Math.max(Date.now(), this.#lastTs + 1)
    const { made, snapshot } = recordOf(row, capture, this.#lastTs)
    this.#inTurn(async () => {
      const log = this.#logOf(row.sessionId)
      if (snapshot) await log.snapshots.write(made, snapshot)
      await log.append(made)
      this.trouble = undefined
      this.#announce('changes', row.sessionId)
    }).catch((error: unknown) => (this.trouble = redact(messageOf(error))))
  }

  async list(sessionId: string): Promise<ChangesReply> {
    await this.#queue
    const changes = this.#logOf(sessionId).all()
    return { changes: changes.map(({ state }) => state) }
  }

  async diff(ref: ChangeRef): Promise<DiffReply> {
    const kept = await this.#inTurn(() => this.#find(ref))
    return kept.ok ? { ok: true, diff: await this.#diffOf(kept), change: kept.state } : kept
  }

  /** What a waiting write or edit would do. Absent until the classifier has seen its path, which may be a secret store. */
  async preview({ request, view }: Waiting): Promise<PendingDiff | undefined> {
    const { toolName, cwd, args } = request
    const path = view.filePath
    if (!SNAPSHOT_TOOLS.includes(toolName) || path === undefined || typeof args?.file_path !== 'string')
      return undefined
    // Looking at a network share would contact its server before the person has agreed to anything.
    if (/^[\\/]{2}/.test(path)) return { ok: false, reason: 'unreadable', path }
    try {
      const realPath = realPathOf(resolve(cwd, args.file_path))
      const reason = secrecyOf(view, realPath)
      return reason ? { ok: false, reason, path } : await this.#differ.run('preview', toolName, realPath, args)
    } catch {
      // The question must still be shown.
      return { ok: false, reason: 'unreadable', path }
    }
  }

  /** `turn` is the session's latest, for which an undo's No also turns the AI off. */
  revert({ redo = false, ...ref }: RevertRequest, turn?: number): Promise<RevertReply> {
    return this.#inTurn(async () => {
      const kept = this.#find(ref)
      if (!kept.ok) return { ok: false, reason: kept.reason }
      if (kept.state.undone !== redo) return { ok: false, reason: redo ? 'not-undone' : 'already-undone' }
      try {
        const plan = await planRevert(kept.snapshot, redo, this.#differ)
        return plan.ok ? await this.#carryOut(kept, plan, redo, turn) : plan
      } catch (error) {
        return { ok: false, reason: 'failed', message: redact(messageOf(error)) }
      }
    })
  }

  /** The message that hands a conflict to the agent. Asking for an undo counts as a No as well. */
  async handOver({ redo = false, ...ref }: RevertRequest): Promise<{ ok: true; text: string } | NotKept> {
    const kept = await this.#inTurn(() => this.#find(ref))
    if (!kept.ok) return kept
    if (!redo) await this.#refuse(kept)
    return { ok: true, text: conflictText(kept.made, redo, await this.#diffOf(kept)) }
  }

  /** Waits for saves and reverts under way. */
  async close(): Promise<void> {
    await this.#queue
    await this.#differ.close()
  }

  async #carryOut(kept: Kept, plan: Plan, redo: boolean, turn?: number): Promise<RevertReply> {
    const { sessionId, made, state, snapshot } = kept
    const log = this.#logOf(sessionId)
    // Before the file is touched, so that no bytes are ever replaced without a copy.
    if (plan.merged) await log.snapshots.write(made, { ...snapshot, merged: plan.merged })
    if (!(await swapFile(snapshot.realPath, plan.current, plan.next))) return { ok: false, reason: 'conflict' }

    const event = { action: redo ? 'redo' : 'undo', ts: Date.now(), merged: plan.how === 'merged' } as const
    const { action, ...rest } = event
    const sequels = await Promise.allSettled([
      log.append({ type: action, id: made.id, seq: state.history.length, ...rest }),
      this.notices.add(sessionId, noticeText(made, redo, plan.how)),
      redo ? Promise.resolve() : this.#refuse(kept, turn),
    ])
    const failed = sequels.find((result) => result.status === 'rejected')
    this.#announce('changes', sessionId)
    const change = { ...state, undone: !redo, history: [...state.history, event] }
    return { ok: true, how: plan.how, change, warning: failed && redact(messageOf(failed.reason)) }
  }

  async #refuse({ sessionId, made, snapshot }: Kept, turn?: number): Promise<void> {
    await this.#options.refuse({ ...made.operation, sessionId, realPath: snapshot.realPath, turn })
    this.#announce('memory', sessionId)
  }

  #announce(what: 'changes' | 'memory', sessionId: string): void {
    this.#options.frames.publish({ type: 'stale', what, sessionId })
  }

  #diffOf({ snapshot: { path, call } }: Kept): Promise<Diff> {
    return this.#differ.run('diff', path, call.before?.text ?? null, call.after.text)
  }

  #find(ref: ChangeRef): Kept | NotKept {
    if (ref.id === undefined && ref.callId === undefined) throw new InputError('id or callId is required')
    const log = this.#logOf(ref.session)
    const change = log.find(ref)
    if (!change) return { ok: false, reason: 'not-recorded' }
    const { made, state } = change
    const snapshot = state.noSnapshot ? undefined : log.snapshots.read(made)
    if (snapshot) return { ok: true, sessionId: ref.session, made, state, snapshot }
    return { ok: false, reason: state.noSnapshot ?? 'unreadable', path: made.path, sizes: made.sizes }
  }

  #inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.#queue.then(task)
    this.#queue = done.catch(() => undefined)
    return done
  }

  #logOf(sessionId: string): ChangeLog {
    const { root, journal } = this.#options
    const log = this.#logs.get(sessionId) ?? new ChangeLog(sessionFolder(root, sessionId), journal)
    this.#logs.set(sessionId, log)
    return log
  }
}
