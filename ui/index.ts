import './kit/base.css'
import { effectScope, watch } from 'vue'
import ComposerDock from './cards/ComposerDock.vue'
import { notifyWhenWaiting } from './cards/notifications.ts'
import { countOtherSessions } from './cards/others.ts'
import PageOverlay from './cards/PageOverlay.vue'
import { columnClosings, columnRequest } from './checkpoints/selection.ts'
import { t as changeStrings } from './checkpoints/strings.ts'
import { feedDevtools } from './devtools/devtools.ts'
import type { HostContext } from './host/context.ts'
import { takeSeats } from './host/seats.ts'
import { host, topSessionIdOf } from './host/state.ts'
import { say } from './i18n.ts'
import { followVisibility } from './kit/page.ts'
import { followSettings } from './server/config.ts'
import { stayConnected } from './server/connection.ts'
import PluginCard from './settings/PluginCard.vue'
import PluginPage from './settings/PluginPage.vue'
import ChangesColumn from './summary/ChangesColumn.vue'
import { followDeletionMarks } from './summary/deletions.ts'
import TurnLine from './summary/TurnLine.vue'
import ApprovalsTab from './tab/ApprovalsTab.vue'
import { useNews } from './tab/news.ts'
import { followUnreadRows } from './timeline/seen.ts'

export const inject = ['slots', 'locale']

function start(ctx: HostContext): void {
  followUnreadRows()
  followDeletionMarks()
  const news = useNews(() => topSessionIdOf(host.sessionId))
  takeSeats(ctx, {
    overlay: PageOverlay,
    dock: ComposerDock,
    turnTail: TurnLine,
    tab: {
      view: ApprovalsTab,
      label: () => say({ en: 'Approvals', zh: '审批' }) + (news.value.length > 0 ? ' •' : ''),
    },
    pluginPage: PluginPage,
    pluginCard: PluginCard,
    column: {
      view: ChangesColumn,
      title: () => changeStrings.changes,
      description: () => say({ en: 'Review and undo what the agent did', zh: '查看并撤销智能体的改动' }),
      request: () => columnRequest.value,
      closings: () => columnClosings.value,
    },
  })
  followVisibility()
  followSettings()
  stayConnected()
  countOtherSessions()
  notifyWhenWaiting()
  feedDevtools()
  watch(
    () => host.sessionId,
    () => (columnRequest.value = undefined),
  )
}

export function apply(ctx: HostContext): void {
  // A throw from here would replace the host's whole page with an error.
  try {
    const scope = effectScope()
    ctx.effect(() => () => scope.stop())
    scope.run(() => start(ctx))
  } catch (error) {
    console.error('dsh-review-hub: the panel could not start:', error)
  }
}
