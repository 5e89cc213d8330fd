import { useLayoutEffect } from 'react'
import type { SeatProps, SessionList } from './context.ts'
import { host, type HostSession } from './state.ts'

function selectedIn({ current, byId }: SessionList): string | undefined {
  // Only DSH 0.1.0-rc.8 has `current`.
  return current ?? Object.entries(byId).find(([, row]) => row.retainedBy?.mainView)?.[0]
}

function hostSessionOf(id: string, row: SessionList['byId'][string]): HostSession {
  const { displayTitle: title = id, running = false, origin, parentId, projectionValues } = row
  const preset = projectionValues?.permissions?.currentValue
  const hasFullAccess = preset === 'danger-full-access'
  return { title, running, preset, hasFullAccess, parentId: origin === 'subagent' ? parentId : undefined }
}

function sessionsIn({ byId }: SessionList): typeof host.sessions {
  return Object.fromEntries(Object.entries(byId).map(([id, row]) => [id, hostSessionOf(id, row)]))
}

/** Follows the host's sessions, and what its main view shows. */
export function useMainView({ useSessions, usePanelInfo }: SeatProps): void {
  const list = useSessions?.((all) => all)
  const showsOtherPage = usePanelInfo?.(({ activePanelId }) => activePanelId !== null) ?? false
  // A layout effect runs before the seats of a newly opened session are mounted.
  useLayoutEffect(() => {
    if (!list) return
    host.showsOtherPage = showsOtherPage
    // The host keeps its session selected behind such a page.
    host.sessionId = showsOtherPage ? undefined : selectedIn(list)
    host.sessions = sessionsIn(list)
  }, [list, showsOtherPage])
}
