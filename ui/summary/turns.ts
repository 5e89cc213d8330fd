import { computed, type ComputedRef, effectScope, shallowRef, watch } from 'vue'
import type { TurnsReply } from '../../src/domain/checkpoints/summary.ts'
import { type Resource, useResource } from '../server/resource.ts'

interface SharedTurns {
  resource?: Resource<TurnsReply>
  users: number
  stop: () => void
}

/** Every turn in the chat has a line of its own, and all of them follow one request. */
const bySession = new Map<string, SharedTurns>()

function share(session: string): SharedTurns {
  const scope = effectScope(true)
  const resource = scope.run(() => useResource<TurnsReply>('/turns', () => ({ session }), ['changes']))
  return { resource, users: 0, stop: () => scope.stop() }
}

const NONE: TurnsReply = { turns: [], deletions: [] }

/** Where the turns of a session stand. It is empty while that is not known. */
export function useTurns(session: () => string | undefined): ComputedRef<TurnsReply> {
  const resource = shallowRef<Resource<TurnsReply>>()
  watch(
    session,
    (id, _before, onCleanup) => {
      resource.value = undefined
      if (!id) return
      const shared = bySession.get(id) ?? share(id)
      bySession.set(id, shared)
      shared.users += 1
      resource.value = shared.resource
      onCleanup(() => {
        if (--shared.users > 0) return
        shared.stop()
        bySession.delete(id)
      })
    },
    { immediate: true },
  )
  return computed(() => resource.value?.data ?? NONE)
}
