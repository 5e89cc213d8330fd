import { shallowRef, watchEffect } from 'vue'
import { isRecord, parseJson } from '../../src/domain/json.ts'
import type { EntriesPage } from '../../src/domain/ledger.ts'
import type { Row } from '../../src/domain/row.ts'
import { host } from '../host/state.ts'
import { useListener } from '../kit/page.ts'
import { withStorage } from '../kit/storage.ts'
import { useMirror } from '../server/mirror.ts'
import { useResource } from '../server/resource.ts'

const KEY = 'dsh-review-hub.seen'
const ALL = '*'
const MAX_MARKS = 500

/** For each session, and for all at once, the time of the newest row that was seen. */
export type Marks = Partial<Record<string, number>>

/** The marks are kept in the browser's storage, which notifies the other windows when they change. */
export const marks = shallowRef<Marks>({})

/** `shownIn` differs from the row's own session for a row that a fork inherited, and seeing it in either is enough. */
export function isUnseen({ ts, sessionId }: Row, seen: Marks, shownIn = sessionId): boolean {
  return ts > Math.max(seen[sessionId] ?? 0, seen[shownIn] ?? 0, seen[ALL] ?? 0)
}

export function markSeen(ts: number, session = ALL): void {
  if (ts <= (marks.value[session] ?? 0)) return
  const newestFirst = Object.entries({ ...marks.value, [session]: ts }).sort(([, a = 0], [, b = 0]) => b - a)
  marks.value = Object.fromEntries(newestFirst.slice(0, MAX_MARKS))
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(marks.value)))
}

function readMarks(): void {
  withStorage((storage) => {
    const stored = parseJson(storage.getItem(KEY) ?? '')
    marks.value = isRecord(stored) ? (stored as Marks) : {}
  })
}

/** Whether the session on screen has rows that no window has shown. */
export const hasUnreadRows = shallowRef(false)

export function followUnreadRows(): void {
  readMarks()
  useListener(window, 'storage', readMarks)
  const recent = useMirror((mirror) => mirror.recent)
  const stored = useResource<EntriesPage>(
    '/entries',
    () => (host.sessionId ? { session: host.sessionId, limit: 1 } : null),
    ['entries'],
  )
  watchEffect(() => {
    const newest = recent.value.find(({ row }) => row.sessionId === host.sessionId)?.row ?? stored.data?.entries[0]
    hasUnreadRows.value = newest !== undefined && isUnseen(newest, marks.value, host.sessionId)
  })
}
