<script setup lang="ts">
import { onMounted, onUnmounted, provide, ref, useTemplateRef, watch } from 'vue'
import ChangeDetail from '../checkpoints/ChangeDetail.vue'
import { CHANGES_PLACE, closeColumn, columnRequest, showSummary } from '../checkpoints/selection.ts'
import { t } from '../checkpoints/strings.ts'
import { useSessionId } from '../host/session.ts'
import { topSessionIdOf } from '../host/state.ts'
import { strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import { common } from '../kit/strings.ts'
import ChangesPane from './ChangesPane.vue'

/** The right column. It shows the session's change, or for as long as the person wants, that of one call. */
defineProps<{ hasHeader?: boolean }>()

const labels = strings({ back: { en: 'All changes', zh: '全部改动' } })

provide(CHANGES_PLACE, 'column')
const session = topSessionIdOf(useSessionId()) ?? ''

const MIN_WIDTH = 240
const seat = useTemplateRef<HTMLElement>('seat')
const column = useTemplateRef<HTMLElement>('column')

/** In a narrow window DSH 0.1.0-rc.8 gives its right column no width, so this column is drawn over the page instead. */
const cramped = ref(false)
const observer = new ResizeObserver(([entry]) => {
  cramped.value = Boolean(seat.value?.offsetParent) && (entry?.contentRect.width ?? 0) < MIN_WIDTH
})
onMounted(() => seat.value && observer.observe(seat.value))
onUnmounted(() => observer.disconnect())

/** Counts the clicks that chose a change, so that each of them starts with a fresh view. */
const openings = ref(0)
watch(columnRequest, () => openings.value++)
// A column that is closing must not take the focus back from its opener.
watch(
  [column, columnRequest],
  ([element, asked]) => {
    if (asked && !element?.contains(document.activeElement)) element?.focus({ preventScroll: true })
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="seat" class="seat">
    <aside ref="column" :class="{ cramped }" :aria-label="t.changes" tabindex="-1" @keydown.esc="closeColumn">
      <header v-if="hasHeader" class="rh-row">
        <h2 class="rh-grow">{{ t.changes }}</h2>
        <RhButton kind="ghost" icon="close" :label="common.close" @click="closeColumn" />
      </header>
      <div :key="openings" class="body rh-stack">
        <template v-if="columnRequest?.change">
          <p>
            <RhButton kind="ghost" icon="previous" @click="showSummary(session, undefined, columnRequest.opener)">{{
              labels.back
            }}</RhButton>
          </p>
          <ChangeDetail :id="columnRequest.change.id" :session="columnRequest.change.session" />
          <p class="rh-muted">{{ t.limits }}</p>
        </template>
        <ChangesPane v-else :session="session" />
      </div>
    </aside>
  </div>
</template>

<style scoped>
.seat,
aside {
  height: 100%;
}
aside {
  display: flex;
  flex-direction: column;
  outline: none;
  background: var(--dsw-alias-bg-base);
}
.cramped {
  position: fixed;
  inset: 0 0 0 auto;
  z-index: 30;
  width: min(360px, 100vw);
  border-left: 1px solid var(--rh-line);
  box-shadow: var(--dsw-shadow-lv3);
}
header {
  padding: 14px 12px 12px 16px;
  border-bottom: 1px solid var(--rh-line);
}
h2 {
  font-size: 14px;
  font-weight: 500;
}
.body {
  flex: 1;
  gap: 10px;
  padding: 12px 16px;
  overflow-y: auto;
}
</style>
