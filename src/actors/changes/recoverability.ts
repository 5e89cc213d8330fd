import { dirname } from 'node:path'
import type { Stake } from '../../domain/checkpoints.ts'
import type { Classification } from '../../domain/risk.ts'
import {
  areTargetsKnown,
  deletesAfterItsEnd,
  destructiveFindings,
  type Target,
  targetsOf,
} from '../../domain/targets.ts'
import type { Captures } from './captures.ts'
import type { Engine } from './engine.ts'
import { type CallPlace, projectOf } from './project.ts'
import type { SecuredCaptures } from './secured.ts'

/** The panel fetches its questions again with every frame, and a stake can take a walk through many files. */
const STAKE_CACHE_MS = 1000

export interface ClassifiedCall extends CallPlace {
  sessionId: string
  classification: Classification
}

/** Says whether what a call is about to do could be undone. No method rejects: a failure means that it could not. */
export class Recoverability {
  readonly #engine: Engine
  readonly #captures: Captures
  readonly #secured: SecuredCaptures
  readonly #stakes = new WeakMap<Classification, { stake: Promise<Stake | undefined>; until: number }>()

  constructor(engine: Engine, captures: Captures, secured: SecuredCaptures) {
    this.#engine = engine
    this.#captures = captures
    this.#secured = secured
  }

  stakeOf(call: ClassifiedCall): Promise<Stake | undefined> {
    const { classification } = call
    if (destructiveFindings(classification).length === 0) return Promise.resolve(undefined)
    const known = this.#stakes.get(classification)
    if (known && performance.now() < known.until) return known.stake
    const entry = { stake: this.#survey(call), until: Infinity }
    this.#stakes.set(classification, entry)
    return entry.stake.finally(() => (entry.until = performance.now() + STAKE_CACHE_MS))
  }

  /** Saves what the call destroys, and keeps that capture for the call itself. True only if nothing would be lost. */
  async secure(call: ClassifiedCall): Promise<boolean> {
    const { sessionId, classification } = call
    if (!areTargetsKnown(classification)) return false
    const request = {
      workspace: projectOf(call, this.#engine.store.dshHome),
      targets: targetsOf(classification),
      wholeWorkspace: true,
    }
    const canBeSaved = this.#engine.isOn(sessionId) && !deletesAfterItsEnd(classification)
    const capture = canBeSaved ? await this.#captures.take(request) : undefined
    if (capture && !capture.whyNot) {
      this.#secured.keep(sessionId, request, capture)
      return true
    }
    await this.#captures.discard(capture)
    if (capture) return false
    // What is absent or can be rebuilt needs no checkpoint.
    const stake = await this.#survey(call, 'checkpoints-off')
    return stake?.recoverable === true
  }

  /** It takes a checkpoint and discards it, since only that shows whether the files fit. */
  async canUndoEdit(realPaths: string[]): Promise<boolean> {
    const [first] = realPaths
    if (first === undefined) return false
    const targets = realPaths.map((path): Target => ({ path, role: 'edit' }))
    const capture = await this.#captures.take({ workspace: dirname(first), targets, wholeWorkspace: false })
    await this.#captures.discard(capture)
    return capture !== undefined && !capture.whyNot
  }

  /** Works out the stake. With `gap` it does so as if no checkpoint could be taken, whatever the setting says. */
  async #survey(call: ClassifiedCall, gap?: 'checkpoints-off'): Promise<Stake | undefined> {
    const { sessionId, classification } = call
    try {
      const engine = this.#engine
      const request = {
        workspace: projectOf(call, this.#engine.store.dshHome),
        targets: targetsOf(classification),
        gap: engine.isOn(sessionId) ? gap : ('checkpoints-off' as const),
      }
      const stake = await engine.reader.run('stakeOf', engine.store, request)
      if (!areTargetsKnown(classification) || (deletesAfterItsEnd(classification) && stake.fileCount > 0)) {
        return { ...stake, atLeast: true, recoverable: false, whyNot: { reason: 'unknown-target' } }
      }
      // While saving fails, the question must not promise an undo.
      const cannotSave = engine.failure !== undefined && stake.recoverable && stake.fileCount > 0
      return cannotSave ? { ...stake, recoverable: false, whyNot: { reason: 'failed' } } : stake
    } catch {
      return undefined
    }
  }
}
