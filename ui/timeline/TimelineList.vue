<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, reactive, useTemplateRef, watch } from 'vue'
import type { Row } from '../../src/domain/row.ts'
import { useChangeStates } from '../checkpoints/states.ts'
import { t } from './strings.ts'
import TimelineRow from './TimelineRow.vue'

/** `firstSeen` is the row above which the divider goes. */
const { rows, firstSeen } = defineProps<{ rows: Row[]; firstSeen: number }>()
const emit = defineEmits<{ nearEnd: [] }>()

const ROW_HEIGHT = 58
const LOAD_AHEAD = 50

const scroller = useTemplateRef<HTMLElement>('scroller')
const opened = reactive(new Set<string>())

const virtualizer = useVirtualizer(
  computed(() => ({
    count: rows.length,
    getScrollElement: () => scroller.value,
    getItemKey: (index: number) => rows[index]?.id ?? index,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  })),
)
const items = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const row = rows[index]
    return row ? [{ index, start, row }] : []
  }),
)
const changeOf = useChangeStates(() => items.value.map(({ row }) => row))

/** Passing null makes the virtualizer stop observing rows that were removed from the page. */
function measure(element: unknown): void {
  virtualizer.value.measureElement(element instanceof Element ? element : null)
}

function toggle(id: string): void {
  if (!opened.delete(id)) opened.add(id)
}

watch(items, (shown) => {
  if ((shown.at(-1)?.index ?? 0) >= rows.length - LOAD_AHEAD) emit('nearEnd')
})

// New rows must not push away what the person has scrolled to.
watch(
  () => rows[0]?.id,
  (_id, before) => {
    const added = rows.findIndex(({ id }) => id === before)
    if (added > 0 && scroller.value?.scrollTop) scroller.value.scrollTop += added * ROW_HEIGHT
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="scroller" class="scroller" data-review-hub="rows">
    <ol :style="{ height: `${virtualizer.getTotalSize()}px` }" :aria-label="t.list">
      <li
        v-for="{ index, start, row } in items"
        :key="row.id"
        :ref="measure"
        :data-index="index"
        :style="{ translate: `0 ${start}px` }"
      >
        <p v-if="index > 0 && index === firstSeen" class="divider rh-row" role="separator" :aria-label="t.divider">
          {{ t.divider }}
        </p>
        <TimelineRow :row="row" :open="opened.has(row.id)" :change="changeOf(row)" @toggle="toggle(row.id)" />
      </li>
    </ol>
    <slot />
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  padding: 0 var(--rh-gutter) var(--rh-clearance);
  overflow-y: auto;
  overflow-anchor: none;
  /* These two let the browser scroll without repainting, and add a row without laying out the rest of the page. */
  contain: strict;
  will-change: scroll-position;
  scroll-padding-bottom: var(--rh-clearance);
}
ol {
  position: relative;
}
li {
  position: absolute;
  top: 0;
  width: 100%;
}
.divider {
  padding: 4px 12px;
  color: var(--rh-accent);
  font-size: 11px;
}
.divider::before,
.divider::after {
  content: '';
  flex: 1;
  border-top: 1px solid;
  opacity: 0.3;
}
</style>
