<script setup lang="ts">
import { onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import RhButton from '../kit/RhButton.vue'
import { common } from '../kit/strings.ts'
import ChangeDetail from './ChangeDetail.vue'
import { hideChange, shownChange } from './selection.ts'
import { t } from './strings.ts'

defineProps<{ hasHeader?: boolean }>()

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
watch(shownChange, () => openings.value++)
// A column that is closing must not take the focus back from its opener.
watch([column, shownChange], ([element, shown]) => shown && element?.focus({ preventScroll: true }))

function close(): void {
  shownChange.value?.opener?.focus()
  hideChange()
}
</script>

<template>
  <div ref="seat" class="seat">
    <aside
      v-if="shownChange"
      ref="column"
      :class="{ cramped }"
      :aria-label="t.changes"
      tabindex="-1"
      @keydown.esc="close"
    >
      <header v-if="hasHeader" class="rh-row">
        <h2 class="rh-grow">{{ t.changes }}</h2>
        <RhButton kind="ghost" icon="close" :label="common.close" @click="close" />
      </header>
      <div class="body rh-stack">
        <ChangeDetail
          :id="shownChange.id"
          :key="openings"
          :session="shownChange.session"
          :starts-undoing="shownChange.undoing"
        />
        <p class="rh-muted">{{ t.limits }}</p>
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
