import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../domain/errors.ts'
import { type Feature, FEATURE_LOSSES } from '../domain/problems/host.ts'
import { report } from './log.ts'

// A part of the host that has changed must cost only the feature that uses it.

type Callback = (...args: unknown[]) => unknown

/** Why each feature failed. It belongs to the module, since a host loads the plugin once at a time. */
const failures = new Map<Feature, string>()
let onChange = (): void => undefined

export function failedFeatures(): [feature: Feature, cause: string][] {
  return [...failures]
}

/** Forgets the failures of an earlier load. `listener` is called when a feature first fails, or works again. */
export function trackFailures(listener: () => void): void {
  failures.clear()
  onChange = listener
}

function recordFailure(feature: Feature, error: unknown): void {
  const isNew = !failures.has(feature)
  failures.set(feature, messageOf(error))
  // A listener may fail at every event, and telling of it once is enough.
  if (!isNew) return
  report(FEATURE_LOSSES[feature].en, error)
  onChange()
}

/** Takes a step that the plugin can do without. Its failure is forgotten as soon as the step succeeds again. */
export function tryOptional<T>(feature: Feature, step: () => T): T | undefined {
  try {
    const value = step()
    if (failures.delete(feature)) onChange()
    return value
  } catch (error) {
    recordFailure(feature, error)
    return undefined
  }
}

/** Runs `work`, which may or may not be async, and gives what `recover` makes of its failure. */
function recovering(work: () => unknown, recover: (error: unknown) => unknown): unknown {
  try {
    const result = work()
    return result instanceof Promise ? result.catch(recover) : result
  } catch (error) {
    return recover(error)
  }
}

/** A waterfall listener that fails is skipped: the rest of the chain runs exactly once, and its result stands. */
function runInWaterfall(feature: Feature, listener: Callback, args: unknown[], next: () => unknown): unknown {
  let rest: Promise<unknown> | undefined
  const runRest = (): Promise<unknown> => (rest ??= new Promise((resolve) => resolve(next())))
  return recovering(
    () => listener(...args, runRest),
    async (error) => {
      // If the rest of the chain failed, that error goes to the host and is not this feature's.
      const result = await runRest()
      recordFailure(feature, error)
      return result
    },
  )
}

function containListener(feature: Feature, listener: Callback): Callback {
  return (...args) => {
    const next = args.at(-1)
    if (typeof next === 'function') return runInWaterfall(feature, listener, args.slice(0, -1), next as () => unknown)
    return recovering(
      () => listener(...args),
      (error) => recordFailure(feature, error),
    )
  }
}

/** A context like `ctx`, whose listeners and `inject` callbacks record their failures instead of throwing at the host. */
function containedContext(ctx: Context, feature: Feature): Context {
  const on = ctx.on.bind(ctx) as Callback
  return ctx.extend({
    on: (event: string, listener: Callback, options?: unknown) =>
      on(event, containListener(feature, listener), options),
    inject: (services: string[], start: (scope: Context) => unknown) =>
      ctx.inject(services, (scope) => mountOptional(scope, feature, start) as Promise<void> | undefined),
  })
}

/** Starts a feature that takes part in decisions. It handles its listeners' failures itself, since skipping one could allow a call. */
export function mountDeciding(feature: Feature, start: () => void): void {
  recovering(start, (error) => recordFailure(feature, error))
}

/** Starts a feature whose failure, now or in any of its listeners, must leave the host and the other features working. */
export function mountOptional(ctx: Context, feature: Feature, start: (scope: Context) => unknown): unknown {
  return recovering(
    () => start(containedContext(ctx, feature)),
    (error) => recordFailure(feature, error),
  )
}
