import { randomUUID } from 'node:crypto'
import type { HeldCall, SavingReply, SkipReason } from '../../domain/checkpoints/saving.ts'
import { RecentMap } from '../../storage/recent-map.ts'
import { type CheckpointedCall, shownSummaryOf } from './capture-request.ts'
import type { CheckpointEngine } from './engine.ts'
import type { Workspace } from './workspace.ts'

/** A shorter wait is not worth a card. */
const SHOWN_AFTER_MS = 1000
const REMEMBERED_SESSIONS = 256

/** A wait that ends before its work does. The person has skipped it, or else the call needs no checkpoint any more. */
export type WaitEnding = 'skipped' | 'dropped'

interface Wait {
  call: CheckpointedCall
  /** Names the top session and the workspace, for which a skip holds. */
  scope: string
  shown?: HeldCall
  end(ending: WaitEnding): void
}

const sessionsOf = ({ sessionId, topSessionId }: CheckpointedCall): string[] => [...new Set([sessionId, topSessionId])]
const scopeOf = (call: CheckpointedCall, { path }: Workspace): string => `${call.topSessionId} ${path}`

/** The calls that wait for a workspace's checkpoint, and the sessions whose calls have run without one. */
export class Waits {
  readonly #engine: Pick<CheckpointEngine, 'announce' | 'isOn'>
  readonly #waits = new Set<Wait>()
  /** The work that the person chose not to wait for, by its scope. They are not asked again until it has ended. */
  readonly #skipped = new Map<string, Promise<unknown>>()
  readonly #unsaved = new RecentMap<string, SavingReply['unsaved']>(REMEMBERED_SESSIONS)

  constructor(engine: Pick<CheckpointEngine, 'announce' | 'isOn'>) {
    this.#engine = engine
  }

  isSkipping(call: CheckpointedCall, workspace: Workspace): boolean {
    return this.#skipped.has(scopeOf(call, workspace))
  }

  /** Gives the result of `work`, or how the wait for it ended. The work goes on either way. */
  async for<T extends object>(work: Promise<T>, call: CheckpointedCall, workspace: Workspace): Promise<T | WaitEnding> {
    const ended = Promise.withResolvers<WaitEnding>()
    const wait: Wait = { call, scope: scopeOf(call, workspace), end: ended.resolve }
    const since = Date.now()
    const timer = setTimeout(() => {
      wait.shown = { id: randomUUID(), summary: shownSummaryOf(call), since }
      this.#announce(call)
    }, SHOWN_AFTER_MS)
    const drop = (): void => wait.end('dropped')
    if (call.signal?.aborted) drop()
    call.signal?.addEventListener('abort', drop)
    this.#waits.add(wait)
    try {
      const result = await Promise.race([ended.promise, work])
      if (result === 'skipped') this.#skipUntil(work, wait.scope)
      return result
    } finally {
      clearTimeout(timer)
      call.signal?.removeEventListener('abort', drop)
      this.#waits.delete(wait)
      if (wait.shown) this.#announce(call)
    }
  }

  /** Lets a call go on, and with it the others of its session that wait for the same. Gives false if it no longer waits. */
  skip(id: string): boolean {
    const chosen = [...this.#waits].find(({ shown }) => shown?.id === id)
    for (const wait of this.#waits) if (wait.scope === chosen?.scope) wait.end('skipped')
    return chosen !== undefined
  }

  /** Ends the waits of the sessions in which checkpoints have been switched off. */
  dropUnwanted(): void {
    for (const wait of this.#waits) if (!this.#engine.isOn(wait.call.topSessionId)) wait.end('dropped')
  }

  dropAll(): void {
    for (const wait of this.#waits) wait.end('dropped')
  }

  /** Notes why a command that is about to run has no checkpoint of its workspace, or that it has one. */
  noteRun(call: CheckpointedCall, reason: SkipReason | undefined): void {
    for (const sessionId of sessionsOf(call)) {
      const last = this.#unsaved.get(sessionId)
      const isNews = last?.reason !== reason
      if (reason)
        this.#unsaved.set(sessionId, { reason, since: last && !isNews ? last.since : Date.now(), turn: call.turn })
      // The next command may follow at once, so the notice stays for the rest of its turn.
      else if (last?.turn !== call.turn) this.#unsaved.delete(sessionId)
      if (isNews) this.#engine.announce('saving', sessionId)
    }
  }

  of(sessionId: string): SavingReply {
    const waits = [...this.#waits].filter(({ call }) => sessionsOf(call).includes(sessionId))
    return { waiting: waits.flatMap(({ shown }) => shown ?? []), unsaved: this.#unsaved.get(sessionId) }
  }

  #skipUntil(work: Promise<unknown>, scope: string): void {
    this.#skipped.set(scope, work)
    const forget = (): void => {
      if (this.#skipped.get(scope) === work) this.#skipped.delete(scope)
    }
    work.then(forget, forget)
  }

  #announce(call: CheckpointedCall): void {
    for (const sessionId of sessionsOf(call)) this.#engine.announce('saving', sessionId)
  }
}
