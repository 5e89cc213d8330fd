import { computed, ref } from 'vue'
import { host } from '../host/state.ts'

/** Whether the timeline and the statistics show the session on screen, or all. */
export const scope = ref<'session' | 'all'>('session')

/** The `session` of a query under that scope. */
export const scopedSession = computed(() => (scope.value === 'session' ? host.sessionId : undefined))
