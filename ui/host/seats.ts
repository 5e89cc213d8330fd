import { useEffect } from 'react'
import { type Component, watch } from 'vue'
import { bridge } from './bridge.ts'
import type { Dispose, HostContext, SeatOptions, SeatProps, SessionList } from './context.ts'
import { host } from './state.ts'

const ID = 'review-hub'
const PACKAGE = 'dsh-review-hub'

export interface Seats {
  /** Mounted once, with or without a session. */
  overlay: Component
  /** Above the composer. */
  dock: Component
  tab: { view: Component; label: () => string }
  /** On the host's plugin page. */
  pluginCard: Component
  /** The right column, shown while `subject` gives something. */
  column: { view: Component; title: () => string; subject: () => unknown }
}

let context: HostContext | undefined

export function openSession(id: string): void {
  context?.get('sessions')?.open?.(id)
}

/** The host's own Allow and Reject panel, while it shows. */
export function approvalPanel(): Element | null {
  const panel = document.querySelector('[data-approval-key]')
  return panel?.firstElementChild ?? panel
}

const shownBy: { list?: string; seat?: string } = {}

/** A session's seat stands in on a host whose session list does not tell which one is on screen. */
function tellSession(source: keyof typeof shownBy, id: string | undefined): void {
  shownBy[source] = id
  host.sessionId = shownBy.list ?? shownBy.seat
}

function readSessions(list: SessionList): void {
  const rows = Object.entries(list.byId)
  // Newer hosts have no `current`.
  tellSession('list', list.current ?? rows.find(([, row]) => row.retainedBy?.mainView)?.[0])
  host.sessions = Object.fromEntries(
    rows.map(([id, { displayTitle = id, running = false, projectionValues }]) => [
      id,
      { title: displayTitle, running, preset: projectionValues?.permissions?.currentValue },
    ]),
  )
}

function useSessionList({ useSessions }: SeatProps): void {
  const list = useSessions?.((all) => all)
  useEffect(() => {
    if (list) readSessions(list)
  }, [list])
}

function useShownSession({ sessionId, useSession }: SeatProps): void {
  // The host's panel shows the first approval of this list.
  const callId = useSession?.(({ pending }) => pending?.find(({ kind }) => kind === 'approval')?.payload?.callId)
  useEffect(() => {
    host.askedCallId = callId
    return () => (host.askedCallId = undefined)
  }, [callId])
  useEffect(() => {
    tellSession('seat', sessionId)
    return () => tellSession('seat', undefined)
  }, [sessionId])
}

function seat(ctx: HostContext, options: SeatOptions, view: Component, useHost?: (props: SeatProps) => void): void {
  ctx.slots.inject(options.name, () => ctx.slots.register(options, bridge(view, useHost)))
}

function followLocale(ctx: HostContext): Dispose {
  const read = (): void => {
    host.language = ctx.locale.getLocale().active.startsWith('zh') ? 'zh' : 'en'
  }
  read()
  return ctx.locale.subscribe(read)
}

function seatTab(ctx: HostContext, { view, label }: Seats['tab']): void {
  const name = 'conversation.view'
  seat(ctx, { name, id: ID, order: 20, label }, view)
  // The host reads labels again only when the list of tabs changes.
  ctx.slots.inject(name, () => watch(label, () => ctx.slots.register({ name, id: `${ID}-refresh` }, () => null)()))
}

function seatColumn(ctx: HostContext, { view, title, subject }: Seats['column']): void {
  ctx.inject(['sidebarRightTabs', 'sidebarRight'], (scope) => {
    scope.effect(() => scope.get('sidebarRightTabs')?.register({ id: ID, kind: ID, title }) ?? (() => undefined))
    seat(scope, { name: 'sidebar.right.pane.tab', key: ID }, view)
  })

  /** Without a tabbed sidebar there is one seat, which is borrowed from the host's own details. */
  function borrowDetails(): Dispose {
    const leave = ctx.slots.register({ name: 'details', priority: -1 }, bridge(view))
    ctx.get('layout')?.openDetails?.()
    return () => {
      leave()
      ctx.get('layout')?.closeDetails?.()
    }
  }

  ctx.effect(() => watch(subject, (shown) => shown && ctx.get('sidebarRight')?.openTab(ID)))
  ctx.slots.inject('details', () =>
    watch(
      () => Boolean(subject()) && !ctx.get('sidebarRight'),
      (open, _was, onCleanup) => {
        if (open) onCleanup(borrowDetails())
      },
    ),
  )
}

/** Takes the seats of every known host version. A slot that this host lacks is never called for. */
export function takeSeats(ctx: HostContext, seats: Seats): void {
  context = ctx
  ctx.effect(() => followLocale(ctx))
  seat(ctx, { name: 'shell.overlay', id: ID }, seats.overlay, useSessionList)
  seat(ctx, { name: 'conversation.input.dock', id: ID, order: 20 }, seats.dock)
  // The one session seat that stays mounted while the host asks.
  seat(ctx, { name: 'conversation.session.header.actions', id: ID }, () => null, useShownSession)
  seat(ctx, { name: 'settings.plugin.item', key: ID }, seats.pluginCard)
  seat(ctx, { name: 'plugins.bundle.config', key: PACKAGE }, seats.pluginCard)
  seatTab(ctx, seats.tab)
  seatColumn(ctx, seats.column)
}
