import { computed, type ComputedRef, ref } from 'vue'
import { useSessionId } from '../host/session.ts'

/** Whether the timeline and the statistics show the tab's own session, or all. */
export const scope = ref<'session' | 'all'>('session')

/** The `session` of a query under that scope. */
export function useScopedSession(): ComputedRef<string | undefined> {
  const sessionId = useSessionId()
  return computed(() => (scope.value === 'session' ? sessionId : undefined))
}
