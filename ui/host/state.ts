import { shallowReactive } from 'vue'
import type { Language } from '../../src/domain/language.ts'

export interface HostSession {
  title: string
  running: boolean
  /** The key of its permission preset. */
  preset?: string
  hasFullAccess: boolean
  /** Present for a subagent. */
  parentId?: string
}

interface HostState {
  language: Language
  /** The session in the main view. A seat shows its own, which `useSessionId` gives. */
  sessionId?: string
  /** Whether the main view shows a page that is no conversation, such as Plugins. */
  showsOtherPage?: boolean
  /** Opens this plugin on the host's Plugins page. DSH 0.1.0-rc.8 has none, and lists plugins in its Settings. */
  openPluginPage?: () => void
  sessions: Record<string, HostSession>
}

/** What the host's UI knows, for every component to read. Only the seats write to it. */
export const host = shallowReactive<HostState>({ language: 'en', sessionId: undefined, sessions: {} })

/** The session that a person started. Its subagents share its settings, its memory and its ledger. */
export function topSessionIdOf(id: string | undefined): string | undefined {
  const parentId = id === undefined ? undefined : host.sessions[id]?.parentId
  return parentId === undefined ? id : topSessionIdOf(parentId)
}

export function sessionTitle(id: string): string {
  return host.sessions[id]?.title ?? id.replace(/^session-/, '').slice(0, 8)
}
