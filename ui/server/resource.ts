import { onScopeDispose, shallowReactive, watch } from 'vue'
import { messageOf } from '../../src/domain/errors.ts'
import type { Topic } from '../../src/machines/mirror.ts'
import { get, type Query, UnreachableError } from './api.ts'
import { useMirror } from './mirror.ts'

export interface Resource<T> {
  /** The last reply. It stays while a newer one loads. */
  data: T | undefined
  error: string | undefined
  reload: () => Promise<void>
}

/** Calls `refresh` when the server says that one of `topics` changed. */
export function onOutdated(topics: Topic[], refresh: () => unknown): void {
  watch(
    useMirror(({ versions }) => topics.reduce((sum, topic) => sum + versions[topic], 0)),
    () => refresh(),
  )
}

/** Calls `listener` each time that the page connects to the host, and so also when the host is back after an outage. */
export function onConnected(listener: () => unknown): void {
  onOutdated(['connection'], listener)
}

/** Runs `task` one at a time; calls that come meanwhile share one more run. */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined
  let next: Promise<void> | undefined
  return function run(): Promise<void> {
    if (!running) {
      running = task().finally(() => (running = undefined))
      return running
    }
    next ??= running.then(() => {
      next = undefined
      return run()
    })
    return next
  }
}

/** The reply of a GET route, fetched again when `query` or one of `topics` changes. A null query fetches nothing. */
export function useResource<T>(
  route: string,
  query: () => Query | null = () => ({}),
  topics: Topic[] = [],
): Resource<T> {
  let current = new AbortController()
  const reload = coalesce(async () => {
    const { signal } = current
    const asked = query()
    if (!asked) return
    try {
      const data = await get<T>(route, asked, signal)
      if (!signal.aborted) Object.assign(resource, { data, error: undefined })
    } catch (error) {
      if (!signal.aborted) resource.error = messageOf(error)
    }
  })
  const resource: Resource<T> = shallowReactive({ data: undefined, error: undefined, reload })

  watch(
    () => JSON.stringify(query()),
    () => {
      current.abort()
      current = new AbortController()
      Object.assign(resource, { data: undefined, error: undefined })
      void reload()
    },
    { immediate: true },
  )
  onOutdated(topics, reload)
  // A resource with topics is fetched again anyway.
  if (topics.length === 0) onConnected(() => resource.error !== undefined && reload())
  onScopeDispose(() => current.abort())
  return resource
}

export interface Action {
  busy: boolean
  error: string | undefined
  /** It never rejects: a failure is put in `error`. */
  run: (work: () => Promise<unknown>) => Promise<void>
}

/** The state of something that the person set off, such as a write. */
export function useAction(): Action {
  let wasUnreachable = false
  const action: Action = shallowReactive({
    busy: false,
    error: undefined,
    async run(work: () => Promise<unknown>) {
      Object.assign(action, { busy: true, error: undefined })
      try {
        await work()
      } catch (error) {
        action.error = messageOf(error)
        wasUnreachable = error instanceof UnreachableError
      } finally {
        action.busy = false
      }
    },
  })
  onConnected(() => {
    if (wasUnreachable) action.error = undefined
  })
  return action
}
