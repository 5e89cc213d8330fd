import { computed, type ComputedRef, ref } from 'vue'
import { useSessionId } from '../host/session.ts'

/** Whether the timeline and the statistics show the tab's own session, or all. */
export const scope = ref<'session' | 'all'>('session')

/** The `session` of a query under that scope. */
export function useScopedSession(): ComputedRef<string | undefined> {
  const sessionId = useSessionId()
  return computed(() => (scope.value === 'session' ? sessionId : undefined))
}

/** The session that an action on a row is for. A row that a fork inherited is the parent's, but is acted on in the fork. */
export function useSessionOfRow(row: () => { sessionId: string }): ComputedRef<string> {
  const scoped = useScopedSession()
  return computed(() => scoped.value ?? row().sessionId)
}
