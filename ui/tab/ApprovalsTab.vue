<script setup lang="ts">
import { computed, provide } from 'vue'
import { SEAT_SESSION, useSessionId } from '../host/session.ts'
import { topSessionIdOf } from '../host/state.ts'
import { say, strings } from '../i18n.ts'
import ErrorBoundary from '../kit/ErrorBoundary.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhTabs from '../kit/RhTabs.vue'
import { usePolling } from '../server/connection.ts'
import StatusLine from '../status/StatusLine.vue'
import { currentView } from './navigation.ts'
import { useNews } from './news.ts'
import { VIEWS } from './views.ts'

// A subagent's rows and settings are those of its top session, so its tab shows that one.
const sessionId = topSessionIdOf(useSessionId())
provide(SEAT_SESSION, sessionId)

const t = strings({
  views: { en: 'Approval views', zh: '审批视图' },
  news: { en: 'There is something new here', zh: '这里有新内容' },
  polling: { en: 'Reconnecting', zh: '正在重连' },
  pollingHelp: { en: 'The live connection is down, so news may come late.', zh: '实时连接已断开，更新可能稍有延迟。' },
})

const polling = usePolling()
const view = computed(() => VIEWS.find(({ id }) => id === currentView.value))

const news = useNews(() => sessionId)
const tabs = computed(() =>
  VIEWS.map(({ id, label }) => ({ id, label: say(label), news: news.value.includes(id) ? t.news : undefined })),
)
</script>

<template>
  <!-- The attribute makes the host give the tab the whole height, with the composer floating over its bottom. -->
  <div class="tab" data-conversation-composer-overlay data-review-hub="tab">
    <div class="frame">
      <header class="rh-stack">
        <div class="rh-row rh-wrap">
          <RhTabs v-model="currentView" class="views" :label="t.views" :tabs="tabs" />
          <RhBadge v-if="polling" tone="yellow" :title="t.pollingHelp">{{ t.polling }}</RhBadge>
        </div>
        <StatusLine />
      </header>
      <div v-if="view && sessionId" :key="view.id" class="view" role="tabpanel" :aria-label="say(view.label)">
        <ErrorBoundary><component :is="view.component" /></ErrorBoundary>
      </div>
    </div>
  </div>
</template>

<style scoped>
.tab {
  height: 100%;
  min-height: 0;
  container: tab / inline-size;
}
.frame,
.view {
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 0;
}
.frame {
  --rh-gutter: max(24px, (100cqw - var(--dsh-chat-content-width, 748px)) / 2);
  --rh-clearance: calc(var(--dsh-composer-height, 152px) + 16px);
}
header {
  padding: 12px var(--rh-gutter) 8px;
}
.views {
  margin-right: auto;
}
</style>
