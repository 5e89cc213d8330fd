import { useEffect } from 'react'
import { type Component, h, watch } from 'vue'
import { followPendingApproval, usePendingApproval } from './approval.ts'
import { bridge, bridgeText } from './bridge.ts'
import type { Dispose, HostContext, SeatOptions, SeatProps } from './context.ts'
import { contained } from './failures.ts'
import { useMainView } from './main-view.ts'
import { host } from './state.ts'

const ID = 'review-hub'
const PACKAGE = 'dsh-review-hub'

export interface Seats {
  /** Mounted once, with or without a session. */
  overlay: Component
  /** Above the composer. */
  dock: Component
  /** Under each turn of the chat. */
  turnTail: Component
  tab: { view: Component; label: () => string }
  /** On the host's Plugins page, under the plugin's name. */
  pluginPage: Component
  /** The same for DSH 0.1.0-rc.8, where each plugin draws its own card in the host's Settings. */
  pluginCard: Component
  /**
   * The right column. It opens whenever `request` gives something new, and closes whenever
   * `closings` rises. `view` gets `hasHeader` where the host draws none.
   */
  column: {
    view: Component
    title: () => string
    description: () => string
    request: () => unknown
    closings: () => number
  }
}

let context: HostContext | undefined

const doNothing = (): void => undefined

export function openSession(id: string): void {
  contained('navigation', () => {
    const workspace = context?.get('uiWorkspace')
    if (workspace?.openSession) workspace.openSession(id)
    else context?.get('sessions')?.open?.(id)
  })
}

/** The host's own panel for an approval or a question, while it shows. */
export function approvalPanel(): Element | null {
  const panel = document.querySelector('[data-approval-key], [data-question-key]')
  return panel?.firstElementChild ?? panel
}

/** The host calls `start` later and from its own code, so a failure is contained there as well as here. */
function whenSlotExists(ctx: HostContext, slot: string, start: () => Dispose): void {
  contained(slot, () => ctx.slots.inject(slot, () => contained(slot, start) ?? doNothing))
}

/** Runs `start` as an effect of the plugin, whose failure costs only `part`. */
function optionalEffect(ctx: HostContext, part: string, start: () => Dispose | undefined): void {
  ctx.effect(() => contained(part, start) ?? doNothing)
}

function seat(ctx: HostContext, options: SeatOptions, view: Component, useHost?: (props: SeatProps) => void): void {
  whenSlotExists(ctx, options.name, () => ctx.slots.register(options, bridge(view, useHost)))
}

function followLocale(ctx: HostContext): Dispose {
  const read = (): void => {
    host.language = ctx.locale.getLocale().active.startsWith('zh') ? 'zh' : 'en'
  }
  read()
  return ctx.locale.subscribe(read)
}

function offerPluginPage(ctx: HostContext): Dispose {
  host.openPluginPage = () => contained('pluginNavigation', () => ctx.get('pluginNavigation')?.openBundle(PACKAGE))
  return () => (host.openPluginPage = undefined)
}

function seatTab(ctx: HostContext, { view, label }: Seats['tab']): void {
  const name = 'conversation.view'
  seat(ctx, { name, id: ID, order: 20, label }, view)
  // The host reads labels again only when the list of tabs changes.
  const refreshLabels = (): void => {
    const removeDummyTab = ctx.slots.register({ name, id: `${ID}-refresh` }, () => null)
    removeDummyTab()
  }
  whenSlotExists(ctx, name, () => watch(label, () => contained(name, refreshLabels)))
}

function seatColumn(ctx: HostContext, { view, title, description, request, closings }: Seats['column']): void {
  function useClosingTab({ useTabInfo }: SeatProps): void {
    const actions = useTabInfo?.().tab.actions
    const close = (): void => contained('sidebarRight', () => actions?.close())
    useEffect(() => watch(closings, close), [actions])
  }

  ctx.inject(['sidebarRightTabs', 'sidebarRight'], (scope) => {
    optionalEffect(scope, 'sidebarRightTabs', () =>
      scope
        .get('sidebarRightTabs')
        ?.register({ id: ID, kind: ID, title, guide: [{ id: ID, order: 40, title, description }] }),
    )
    seat(scope, { name: 'sidebar.right.pane.tab', key: ID }, view, useClosingTab)
    // Without this seat the tab keeps the title that it had when it was opened, in that language.
    const name = 'sidebar.right.pane.tab.title'
    whenSlotExists(scope, name, () => scope.slots.register({ name, key: ID }, bridgeText(title)))
  })

  /** Without a tabbed sidebar there is one seat, which is borrowed from the host's own details. */
  function borrowDetails(): Dispose {
    const leave = ctx.slots.register(
      { name: 'details', priority: -1 },
      bridge(() => h(view, { hasHeader: true })),
    )
    ctx.get('layout')?.openDetails?.()
    return () => {
      leave()
      ctx.get('layout')?.closeDetails?.()
    }
  }

  const openTab = (): void => contained('sidebarRight', () => ctx.get('sidebarRight')?.openTab(ID))
  ctx.effect(() => watch(request, (asked) => asked && openTab()))
  whenSlotExists(ctx, 'details', () =>
    watch(
      () => Boolean(request()) && !ctx.get('sidebarRight'),
      (open, _was, onCleanup) => {
        if (open) onCleanup(contained('details', borrowDetails) ?? doNothing)
      },
    ),
  )
}

/** Takes the seats of every known host version. Those that this host lacks stay empty. */
export function takeSeats(ctx: HostContext, seats: Seats): void {
  context = ctx
  optionalEffect(ctx, 'locale', () => followLocale(ctx))
  ctx.inject(['uiSession'], (scope) => optionalEffect(scope, 'uiSession', () => followPendingApproval(scope)))
  ctx.inject(['pluginNavigation'], (scope) => scope.effect(() => offerPluginPage(scope)))
  seat(ctx, { name: 'shell.overlay', id: ID }, seats.overlay, useMainView)
  seat(ctx, { name: 'conversation.input.dock', id: ID, order: 20 }, seats.dock)
  // On DSH 0.1.0-rc.8 this is the one session seat that stays mounted while the host asks.
  seat(ctx, { name: 'conversation.session.header.actions', id: ID }, () => null, usePendingApproval)
  seat(ctx, { name: 'settings.plugin.item', key: ID }, seats.pluginCard)
  seat(ctx, { name: 'plugins.bundle.config', key: PACKAGE }, seats.pluginPage)
  // On DSH 0.1.0-rc.8 this seat takes only one occupant, which would put the host's own card out. It has no tabbed sidebar.
  ctx.inject(['sidebarRight'], (scope) =>
    seat(scope, { name: 'conversation.chat.turnTail', id: ID, order: 30 }, seats.turnTail),
  )
  seatTab(ctx, seats.tab)
  seatColumn(ctx, seats.column)
}
