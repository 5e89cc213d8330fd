import { rm } from 'node:fs/promises'
import type { NoSnapshot } from '../../domain/checkpoints/changes.ts'
import type { RevertReply, RevertRequest, RevertSelection } from '../../domain/checkpoints/revert.ts'
import { messageOf } from '../../domain/errors.ts'
import { toolKindOf } from '../../domain/operation.ts'
import { redact } from '../../domain/redaction.ts'
import { Notices } from '../../storage/checkpoints/notices.ts'
import { abandonedWork } from '../../storage/checkpoints/layout.ts'
import type { RecordedCall } from '../../storage/checkpoints/records.ts'
import { readForksOfCalls } from '../../storage/forks.ts'
import type { OperationRef } from '../../storage/memory/memory.ts'
import type { Reverted } from '../../workers/checkpoints/apply.ts'
import type { Captures } from './captures.ts'
import type { CheckpointEngine } from './engine.ts'
import { handOverText, noticeText } from './messages.ts'

/** The session in which an undo was asked for, and its latest turn, for the rest of which the No of the undo also applies. */
interface RevertOrigin {
  session: string
  turn?: number
}

/** The call as the memory of one session that shows it knows it. `undefined` for a call that has no row. */
function rememberedOperationOf(
  call: RecordedCall,
  paths: string[],
  sessionId: string,
  origin?: RevertOrigin,
): OperationRef | undefined {
  const { row, toolName } = call
  const realPaths = toolKindOf(toolName) === 'file-change' ? paths : undefined
  const turn = origin?.session === sessionId ? origin.turn : undefined
  return row && { sessionId, toolName, identity: row.identity, summary: row.summary, realPaths, turn, undoOf: row.id }
}

/** Sorts calls under each session that shows them: the one that made them, and the forks that inherited their turns. */
function bySession<T extends { call: RecordedCall }>(root: string, calls: T[]): Map<string, T[]> {
  const forksOf = readForksOfCalls(root)
  const sessions = new Map<string, T[]>()
  for (const one of calls) {
    for (const id of [one.call.topSessionId, ...forksOf(one.call)]) sessions.set(id, [...(sessions.get(id) ?? []), one])
  }
  return sessions
}

/** Runs undos and redos with all that follows from them, and finishes those that a crash cut short. */
export class Reverts {
  readonly notices: Notices
  readonly #engine: CheckpointEngine
  readonly #captures: Captures

  constructor(engine: CheckpointEngine, captures: Captures) {
    this.notices = new Notices(engine.options.root)
    this.#engine = engine
    this.#captures = captures
  }

  /** Finishes what dead processes left, if anything. It never rejects. */
  recover(): Promise<void> {
    return this.#engine.recoveries.add(() => this.#recover()).catch((error: unknown) => this.#engine.setFailure(error))
  }

  async run(request: RevertRequest, turn?: number): Promise<RevertReply> {
    const engine = this.#engine
    try {
      const workspace = await engine.reader.call('workspaceOfChange', engine.store.root, request)
      if (workspace === undefined) return { ok: false, reason: 'not-recorded' }
      return await engine.workspaceAt(workspace).queue.add(async () => {
        const { reply, reverted } = await engine.writer.call('revert', engine.store, request)
        const warning = reverted && (await this.#followUp(reverted, { session: request.session, turn }))
        return reply.ok ? { ...reply, warning } : reply
      })
    } catch (error) {
      return { ok: false, reason: 'failed', message: redact(messageOf(error)) }
    }
  }

  /** The message that hands a conflict to the agent. Asking for an undo counts as a No as well. */
  async handOver(request: RevertSelection): Promise<{ ok: true; text: string } | { ok: false; reason: NoSnapshot }> {
    const engine = this.#engine
    const { redo = false } = request
    const handed = await engine.reader.call('readHandOver', engine.store.root, request)
    if (typeof handed === 'string') return { ok: false, reason: handed }
    for (const [sessionId, calls] of bySession(engine.store.root, redo ? [] : handed.calls)) {
      for (const { call, allPaths } of calls)
        await this.#setRefusal(rememberedOperationOf(call, allPaths, sessionId), true)
    }
    return { ok: true, text: handOverText(handed, redo) }
  }

  async #recover(): Promise<void> {
    const engine = this.#engine
    const { store } = engine
    if (abandonedWork(store.root, store.owner).length === 0) return
    const { reverted, sessionIds, failure } = await engine.writer.call('recover', store)
    for (const one of reverted) await this.#followUp(one)
    for (const sessionId of sessionIds) engine.announce('changes', sessionId)
    engine.setFailure(failure)
  }

  /** Gives the No and tells the agents. Until the work folder is gone, a restart does this again. Returns a warning. */
  async #followUp(reverted: Reverted, origin?: RevertOrigin): Promise<string | undefined> {
    const engine = this.#engine
    const { redo } = reverted
    const sessions = bySession(engine.store.root, reverted.calls)
    const writes = [...sessions].flatMap(([sessionId, calls]) => [
      ...calls
        .filter(({ isAnyUndone }) => !redo || !isAnyUndone)
        .map(({ call, allPaths }) => this.#setRefusal(rememberedOperationOf(call, allPaths, sessionId, origin), !redo)),
      this.notices.add(sessionId, noticeText({ ...reverted, calls })),
    ])
    const results = await Promise.allSettled(writes)
    await rm(reverted.folder, { recursive: true, force: true }).catch(() => undefined)
    this.#captures.recorded(reverted.recordPath, [
      ...sessions.keys(),
      ...reverted.calls.map(({ call }) => call.sessionId),
    ])
    engine.wrote(reverted.bytes)
    const failed = results.find((result) => result.status === 'rejected')
    return failed && redact(messageOf(failed.reason))
  }

  async #setRefusal(operation: OperationRef | undefined, isRefused: boolean): Promise<void> {
    if (!operation) return
    const engine = this.#engine
    await (isRefused ? engine.options.refuse(operation) : engine.options.liftRefusal(operation))
    engine.announce('memory', operation.sessionId)
  }
}
