import { rm } from 'node:fs/promises'
import PQueue from 'p-queue'
import type { NoSnapshot } from '../../domain/changes.ts'
import type { RevertRequest, RewindRequest } from '../../domain/checkpoints.ts'
import { messageOf } from '../../domain/errors.ts'
import { toolKindOf } from '../../domain/operation.ts'
import { redact } from '../../domain/redaction.ts'
import type { Notices } from '../../storage/changes/notices.ts'
import { abandonedWork } from '../../storage/checkpoints/layout.ts'
import type { Call } from '../../storage/checkpoints/records.ts'
import type { OperationRef, RefusedCall } from '../../storage/memory/memory.ts'
import type { Reverted, RevertResult } from '../../workers/checkpoint/revert.ts'
import type { Captures } from './captures.ts'
import type { Engine } from './engine.ts'
import { conflictText, noticeText } from './messages.ts'
import type { Workspaces } from './workspaces.ts'

export interface Refusals {
  /** An undo of a call that asked counts as the person's No. */
  refuse(call: RefusedCall): Promise<void>
  /** Its redo takes that No back. */
  liftRefusal(operation: OperationRef): Promise<void>
}

export interface RevertsOptions {
  engine: Engine
  workspaces: Workspaces
  captures: Captures
  notices: Notices
  refusals: Refusals
}

/** `undefined` for a call that asked nobody, of which the memory knows nothing. */
function operationOf({ row, sessionId, toolName }: Call, paths: string[], turn?: number): OperationRef | undefined {
  const realPaths = toolKindOf(toolName) === 'file-change' ? paths : undefined
  return row && { sessionId, toolName, identity: row.identity, summary: row.summary, realPaths, turn }
}

/** Runs undos and redos with all that follows from them, and finishes those that a crash cut short. */
export class Reverts {
  readonly #options: RevertsOptions
  readonly #recoveries = new PQueue({ concurrency: 1 })

  constructor(options: RevertsOptions) {
    this.#options = options
  }

  /** Resolves when no recovery is under way. */
  recovered(): Promise<void> {
    return this.#recoveries.onIdle()
  }

  /** Finishes what dead processes left, if anything. It never rejects. */
  recover(): Promise<void> {
    const { engine } = this.#options
    return this.#recoveries.add(() => this.#recover()).catch((error: unknown) => engine.setFailure(error))
  }

  /** `turn` is the session's latest, for the rest of which the No of an undo also applies. */
  async run(request: RevertRequest | RewindRequest, turn?: number): Promise<RevertResult> {
    const { engine, workspaces } = this.#options
    try {
      const workspace = await engine.reader.run('workspaceOfChange', engine.store.root, request)
      if (workspace === undefined) return { reply: { ok: false, reason: 'not-recorded' } }
      return await workspaces.at(workspace).queue.add(async () => {
        const result = await engine.writer.run('revert', engine.store, request)
        const warning = result.reverted && (await this.#followUp(result.reverted, turn))
        return result.reply.ok ? { ...result, reply: { ...result.reply, warning } } : result
      })
    } catch (error) {
      return { reply: { ok: false, reason: 'failed', message: redact(messageOf(error)) } }
    }
  }

  /** The message that hands a conflict to the agent. Asking for an undo counts as a No as well. */
  async handOver(request: RevertRequest): Promise<{ ok: true; text: string } | { ok: false; reason: NoSnapshot }> {
    const { engine } = this.#options
    const { redo = false } = request
    const change = await engine.reader.run('readHandOver', engine.store.root, request)
    if (typeof change === 'string') return { ok: false, reason: change }
    if (!redo) await this.#setRefusal(operationOf(change.call, change.allPaths), true)
    return { ok: true, text: conflictText(change, redo) }
  }

  async #recover(): Promise<void> {
    const { engine } = this.#options
    const { store } = engine
    if (abandonedWork(store.root, store.owner).length === 0) return
    const { reverted, sessionIds, failure } = await engine.writer.run('recover', store)
    for (const one of reverted) await this.#followUp(one)
    for (const sessionId of sessionIds) engine.announce('changes', sessionId)
    engine.setFailure(failure)
  }

  /** Gives the No and tells the agent. Until the work folder is gone, a restart does this again. Returns a warning. */
  async #followUp(reverted: Reverted, turn?: number): Promise<string | undefined> {
    const { engine, captures, notices } = this.#options
    const { calls, redo } = reverted
    const refusals = calls.map(({ call, allPaths, isAnyUndone }) =>
      redo && isAnyUndone ? Promise.resolve() : this.#setRefusal(operationOf(call, allPaths, turn), !redo),
    )
    const topSessionId = calls[0]?.call.topSessionId
    const notice = topSessionId === undefined ? [] : [notices.add(topSessionId, noticeText(reverted))]
    const results = await Promise.allSettled([...refusals, ...notice])
    await rm(reverted.folder, { recursive: true, force: true }).catch(() => undefined)
    captures.recorded(reverted.recordPath, ...calls.map(({ call }) => call))
    engine.wrote(reverted.bytes)
    const failed = results.find((result) => result.status === 'rejected')
    return failed && redact(messageOf(failed.reason))
  }

  async #setRefusal(operation: OperationRef | undefined, isRefused: boolean): Promise<void> {
    if (!operation) return
    const { engine, refusals } = this.#options
    await (isRefused ? refusals.refuse(operation) : refusals.liftRefusal(operation))
    engine.announce('memory', operation.sessionId)
  }
}
