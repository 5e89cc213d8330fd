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
import { readForksOfCalls } from '../../storage/forks.ts'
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

/** The session in which an undo was asked for, and its latest turn, for the rest of which the No of the undo also applies. */
interface Asker {
  session: string
  turn?: number
}

/** The call as the memory of one session that shows it knows it. `undefined` for a call that asked nobody. */
function operationOf(call: Call, paths: string[], shownIn: string, asker?: Asker): OperationRef | undefined {
  const { row, toolName } = call
  const sessionId = shownIn === call.topSessionId ? call.sessionId : shownIn
  const realPaths = toolKindOf(toolName) === 'file-change' ? paths : undefined
  const turn = asker && [sessionId, shownIn].includes(asker.session) ? asker.turn : undefined
  return row && { sessionId, toolName, identity: row.identity, summary: row.summary, realPaths, turn }
}

/** Sorts calls under each session that shows them: the one that made them, and the forks that inherited their turns. */
function bySession<T extends { call: Call }>(root: string, calls: T[]): Map<string, T[]> {
  const forksOf = readForksOfCalls(root)
  const sessions = new Map<string, T[]>()
  for (const one of calls) {
    for (const id of [one.call.topSessionId, ...forksOf(one.call)]) sessions.set(id, [...(sessions.get(id) ?? []), one])
  }
  return sessions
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
        const warning = result.reverted && (await this.#followUp(result.reverted, { session: request.session, turn }))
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
    for (const sessionId of redo ? [] : bySession(engine.store.root, [change]).keys()) {
      await this.#setRefusal(operationOf(change.call, change.allPaths, sessionId), true)
    }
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

  /** Gives the No and tells the agents. Until the work folder is gone, a restart does this again. Returns a warning. */
  async #followUp(reverted: Reverted, asker?: Asker): Promise<string | undefined> {
    const { engine, captures, notices } = this.#options
    const { redo } = reverted
    const sessions = bySession(engine.store.root, reverted.calls)
    const writes = [...sessions].flatMap(([sessionId, calls]) => [
      ...calls
        .filter(({ isAnyUndone }) => !redo || !isAnyUndone)
        .map(({ call, allPaths }) => this.#setRefusal(operationOf(call, allPaths, sessionId, asker), !redo)),
      notices.add(sessionId, noticeText({ ...reverted, calls })),
    ])
    const results = await Promise.allSettled(writes)
    await rm(reverted.folder, { recursive: true, force: true }).catch(() => undefined)
    captures.recorded(reverted.recordPath, [...sessions.keys(), ...reverted.calls.map(({ call }) => call.sessionId)])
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
