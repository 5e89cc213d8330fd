import { dirname } from 'node:path'
import type { Stake } from '../../domain/checkpoints.ts'
import type { Classification } from '../../domain/risk.ts'
import { areTargetsKnown, isDestructive, mayLoseFiles, type Target } from '../../domain/targets.ts'
import { RecentMap } from '../../storage/recent-map.ts'
import { type CapturedCall, captureRequestOf } from './capture-request.ts'
import type { Captures } from './captures.ts'
import type { Engine } from './engine.ts'
import type { SecuredCaptures } from './secured.ts'

/** The panel fetches its questions again with every frame, and a stake can take a walk through many files. */
const STAKE_CACHE_MS = 1000
const REMEMBERED_CALLS = 100

type WhyNot = NonNullable<Stake['whyNot']>

export interface ClassifiedCall extends CapturedCall {
  sessionId: string
  callKey: string
  classification: Classification
}

/** Says whether what a call is about to do could be undone. No method rejects: a failure means that it could not. */
export class Recoverability {
  readonly #engine: Engine
  readonly #captures: Captures
  readonly #secured: SecuredCaptures
  readonly #stakes = new WeakMap<Classification, { stake: Promise<Stake | undefined>; until: number }>()
  /** The deletions of which a card may have said that they can be undone. */
  readonly #promised = new WeakSet<Classification>()
  /** Why a call's files could not be saved when that was tried, by its key. A stake alone cannot foresee every cause. */
  readonly #failures = new RecentMap<string, WhyNot>(REMEMBERED_CALLS)

  constructor(engine: Engine, captures: Captures, secured: SecuredCaptures) {
    this.#engine = engine
    this.#captures = captures
    this.#secured = secured
  }

  stakeOf(call: ClassifiedCall): Promise<Stake | undefined> {
    const { classification } = call
    if (!isDestructive(classification) && !mayLoseFiles(classification)) return Promise.resolve(undefined)
    const known = this.#stakes.get(classification)
    if (known && performance.now() < known.until) return known.stake
    const entry = { stake: this.#currentStake(call), until: Infinity }
    this.#stakes.set(classification, entry)
    return entry.stake.finally(() => (entry.until = performance.now() + STAKE_CACHE_MS))
  }

  wasPromised(classification: Classification): boolean {
    return this.#promised.has(classification)
  }

  /** Saves what the call harms, and keeps that capture for the call itself. True only if nothing would be lost. */
  async secure(call: ClassifiedCall): Promise<boolean> {
    const whyNot = await this.#save(call)
    if (whyNot) this.#failures.set(call.callKey, whyNot)
    return !whyNot
  }

  /** It takes a checkpoint and discards it, since only that shows whether the files fit. */
  async canUndoEdit(realPaths: string[]): Promise<boolean> {
    const [first] = realPaths
    if (first === undefined) return false
    const targets = realPaths.map((path): Target => ({ path, role: 'edit' }))
    const capture = await this.#captures.take({ workspace: dirname(first), targets, wholeWorkspace: false })
    await this.#captures.discard(capture)
    return capture?.coversNamedPaths ?? false
  }

  async #save(call: ClassifiedCall): Promise<WhyNot | undefined> {
    const { sessionId, classification } = call
    if (!areTargetsKnown(classification)) return { reason: 'unknown-target' }
    const request = captureRequestOf(call, this.#engine.store.dshHome)
    const isTried = this.#engine.isOn(sessionId)
    const capture = isTried ? await this.#captures.take({ ...request, onlyIfRecoverable: true }) : undefined
    if (capture) {
      if (capture.whyNot) await this.#captures.discard(capture)
      else this.#secured.keep(sessionId, request, capture)
      return capture.whyNot
    }
    // What is absent, or what a tool restores, needs no checkpoint.
    const stake = await this.#survey(call, 'checkpoints-off')
    return !stake || (isTried && stake.fileCount > 0) ? { reason: 'failed' } : stake.whyNot
  }

  async #currentStake(call: ClassifiedCall): Promise<Stake | undefined> {
    const stake = await this.#survey(call, this.#engine.isOn(call.sessionId) ? undefined : 'checkpoints-off')
    if (!stake?.recoverable) return stake
    // While saving fails, the question must not promise an undo.
    const isFailing = this.#engine.failure !== undefined && stake.fileCount > 0
    const whyNot = this.#failures.get(call.callKey) ?? (isFailing ? { reason: 'failed' } : undefined)
    if (whyNot) return { ...stake, recoverable: false, whyNot }
    if (isDestructive(call.classification)) this.#promised.add(call.classification)
    return stake
  }

  /** Works out the stake. With `gap` it does so as if no checkpoint could be taken. */
  async #survey(call: ClassifiedCall, gap?: 'checkpoints-off'): Promise<Stake | undefined> {
    const { classification } = call
    try {
      const { reader, store } = this.#engine
      const stake = await reader.run('stakeOf', store, { ...captureRequestOf(call, store.dshHome), gap })
      return areTargetsKnown(classification)
        ? stake
        : { ...stake, atLeast: true, recoverable: false, whyNot: { reason: 'unknown-target' } }
    } catch {
      return undefined
    }
  }
}
