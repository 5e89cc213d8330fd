import { computed, type ComputedRef, reactive, watch } from 'vue'
import type { Row } from '../../src/domain/row.ts'
import { isAutomatic } from '../approval/words.ts'
import { host, sessionTitle } from '../host/state.ts'
import { onNewRow, useMirror } from '../server/mirror.ts'
import { closedCards, isWaiting } from './current.ts'

export interface SessionCounts {
  id: string
  title: string
  waiting: number
  /** Requests that passed without a question. */
  passed: number
  allowed: number
  stopped: number
}

type Counts = Pick<SessionCounts, 'passed' | 'allowed' | 'stopped'>
const NO_COUNTS: Counts = { passed: 0, allowed: 0, stopped: 0 }

/** What was decided in each session while it was not on screen. */
const unseen = reactive(new Map<string, Counts>())

function kindOf(row: Row): keyof Counts {
  if (row.outcome !== 'allowed-once') return 'stopped'
  return isAutomatic(row) ? 'passed' : 'allowed'
}

export function countOtherSessions(): void {
  onNewRow((row) => {
    if (row.sessionId === host.sessionId) return
    const counts = unseen.get(row.sessionId) ?? NO_COUNTS
    unseen.set(row.sessionId, { ...counts, [kindOf(row)]: counts[kindOf(row)] + 1 })
  })
  watch(
    () => host.sessionId,
    (id) => id && unseen.delete(id),
  )
}

function countsOf(id: string, waiting: number): SessionCounts {
  return { id, title: sessionTitle(id), waiting, ...(unseen.get(id) ?? NO_COUNTS) }
}

interface OtherSessions {
  sessions: ComputedRef<SessionCounts[]>
  dismiss: () => void
}

/** The sessions that are not on screen and have a request waiting. */
export function useWaitingSessions(): OtherSessions {
  const live = useMirror((mirror) => mirror.live)
  const keyOf = (id: string): string => `${id}:elsewhere`
  const waiting = computed(() =>
    live.value.filter((one) => isWaiting(one) && one.sessionId !== host.sessionId && !closedCards.has(keyOf(one.id))),
  )
  const sessions = computed(() =>
    [...new Set(waiting.value.map(({ sessionId }) => sessionId))].map((id) =>
      countsOf(id, waiting.value.filter(({ sessionId }) => sessionId === id).length),
    ),
  )
  return { sessions, dismiss: () => waiting.value.forEach(({ id }) => closedCards.add(keyOf(id))) }
}

/** Those, and then the ones in which something was decided while they were not on screen. */
export function useOtherSessions(): OtherSessions {
  const waiting = useWaitingSessions()
  const sessions = computed(() => {
    const decided = [...unseen.keys()].filter((id) => !waiting.sessions.value.some((session) => session.id === id))
    return [...waiting.sessions.value, ...decided.map((id) => countsOf(id, 0))]
  })
  function dismiss(): void {
    waiting.dismiss()
    unseen.clear()
  }
  return { sessions, dismiss }
}
