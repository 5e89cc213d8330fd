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

export function useOtherSessions(): { sessions: ComputedRef<SessionCounts[]>; dismiss: () => void } {
  const live = useMirror((mirror) => mirror.live)
  const keyOf = (id: string): string => `${id}:elsewhere`
  const waiting = computed(() =>
    live.value.filter((one) => isWaiting(one) && one.sessionId !== host.sessionId && !closedCards.has(keyOf(one.id))),
  )
  const sessions = computed(() =>
    [...new Set([...waiting.value.map(({ sessionId }) => sessionId), ...unseen.keys()])].map((id) => ({
      id,
      title: sessionTitle(id),
      waiting: waiting.value.filter(({ sessionId }) => sessionId === id).length,
      ...(unseen.get(id) ?? NO_COUNTS),
    })),
  )
  function dismiss(): void {
    for (const { id } of waiting.value) closedCards.add(keyOf(id))
    unseen.clear()
  }
  return { sessions, dismiss }
}
