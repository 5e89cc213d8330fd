import type { ComponentType } from 'react'

/** The parts of the host's browser API that the panel uses. Its packages differ by version, so none is imported. */
export interface HostContext {
  slots: {
    /** Runs `register` once the slot exists, which on some hosts is never. */
    inject(slot: string, register: () => Dispose): unknown
    register(options: SeatOptions, component: ComponentType<SeatProps>): Dispose
  }
  locale: { getLocale(): { active: string }; subscribe(listener: () => void): Dispose }
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  inject(names: (keyof Services)[], use: (ctx: HostContext) => void): unknown
  effect(start: () => Dispose): unknown
}

export type Dispose = () => void

export interface Observable<T> {
  getSnapshot(): T
  subscribe(listener: () => void): Dispose
}

interface Services {
  layout: { openDetails?(): void; closeDetails?(): void }
  sessions: { open?(id: string): void }
  uiWorkspace: { openSession?(id: string): void }
  uiSession: {
    pendingInteractions?: Observable<ReadonlyMap<string, Interaction>>
    sessionStatus?: Observable<ReadonlyMap<string, { pendingInteraction?: Interaction }>>
  }
  pluginNavigation: { openBundle(packageName: string): void }
  sidebarRight: { openTab(kind: string): void }
  sidebarRightTabs: { register(tab: SidebarTab): Dispose }
}

interface SidebarTab {
  id: string
  kind: string
  title: () => string
  /** Its entries on the page from which the person opens a tab. */
  guide: { id: string; order: number; title: () => string; description: () => string }[]
}

export interface SeatOptions {
  name: string
  id?: string
  key?: string
  order?: number
  priority?: number
  label?: () => string
}

export interface SessionList {
  current?: string
  byId: Record<
    string,
    {
      displayTitle?: string
      running?: boolean
      origin?: string
      parentId?: string
      retainedBy?: { mainView?: number }
      projectionValues?: { permissions?: { currentValue?: string } }
    }
  >
}

export interface ShownQuestion {
  id: string
  options?: { label: string }[]
}

/** Something that the host is asking the person. DSH 0.1.0-rc.8 has `payload` and `respond`, and later ones the rest. */
export interface Interaction {
  kind: string
  sessionId: string
  payload?: { approvalId?: string; callId?: string; toolName?: string; questions?: ShownQuestion[] }
  respond?(result: { ok: true; value: object }): Promise<{ accepted: boolean; reason?: string }>
  callId?: string
  toolName?: string
  questions?: ShownQuestion[]
  /** An approval takes its outcome, and a question `{ answers }`. */
  answer?(value: string | object): Promise<void>
}

export interface SeatProps {
  sessionId?: string
  /** Only the seat under a turn has this. */
  turn?: { turn: number }
  useSession?: <T>(select: (session: { pending?: Interaction[] }) => T) => T
  /** `activePanelId` names the page that is shown in place of the conversation, such as Plugins. */
  usePanelInfo?: <T>(select: (info: { activePanelId: string | null }) => T) => T
  /** Only a tab of the right sidebar has this. */
  useTabInfo?: () => { tab: { actions: { close(): void } } }
  useSessions?: <T>(select: (list: SessionList) => T) => T
}
