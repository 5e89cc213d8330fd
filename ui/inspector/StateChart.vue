<script setup lang="ts">
import { computed } from 'vue'
import type { TraceStep } from '../../src/domain/row.ts'
import type { LiveApproval } from '../../src/domain/wire.ts'
import { chart, type DrawnEdge, drawing, NODE } from './layout.ts'
import { t } from './strings.ts'
import { reasonOf, stateName } from './words.ts'

/** `visitedSteps` holds the steps to highlight. The last of them is marked as the current state. */
const { live, visitedSteps } = defineProps<{ live: LiveApproval[]; visitedSteps: TraceStep[] }>()
/** The state whose branches are shown. */
const opened = defineModel<string>()

const states = computed(() =>
  chart.states.map(({ id }) => ({
    id,
    count: live.filter(({ state }) => state === id).length,
    visited: visitedSteps.some(({ state }) => state === id),
  })),
)

function isHighlighted({ from, to }: DrawnEdge): boolean {
  if (opened.value) return from === opened.value
  return visitedSteps.some(({ state }, n) => state === to && visitedSteps[n - 1]?.state === from)
}

/** Edges overlap, so dashed ones are drawn first and highlighted ones last. */
const edges = computed(() => {
  const weight = (edge: DrawnEdge): number => (isHighlighted(edge) ? 2 : Number(!edge.exceptional))
  return drawing.edges.toSorted((a, b) => weight(a) - weight(b))
})
</script>

<template>
  <figure class="rh-stack" :style="{ width: `${drawing.width}px` }">
    <div class="chart" :style="{ gap: `${NODE.pitch - NODE.height}px`, paddingInline: `${drawing.left}px` }">
      <svg :width="drawing.width" :height="drawing.height" aria-hidden="true">
        <g
          v-for="edge in edges"
          :key="edge.path"
          :class="{ exceptional: edge.exceptional, highlighted: isHighlighted(edge) }"
        >
          <title>{{ edge.transitions.map(({ why }) => reasonOf(why)).join('\n') }}</title>
          <path class="line" :d="edge.path" />
          <path :d="edge.arrow" />
        </g>
      </svg>
      <button
        v-for="{ id, count, visited } in states"
        :key="id"
        type="button"
        class="state rh-row"
        :class="{ visited, live: count > 0 }"
        :style="{ height: `${NODE.height}px` }"
        :data-state="id"
        :data-tone="count > 0 ? 'yellow' : 'blue'"
        :aria-current="visitedSteps.at(-1)?.state === id ? 'step' : undefined"
        :aria-pressed="opened === id"
        @click="opened = opened === id ? undefined : id"
      >
        <span class="rh-grow rh-clip">{{ stateName(id) }}</span>
        <span v-if="count > 0" class="count" role="status" :aria-label="t.here(count)">{{ count }}</span>
        <span v-else class="id rh-mono">{{ id }}</span>
      </button>
    </div>
    <figcaption class="rh-row rh-muted"><span class="key" />{{ t.exception }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  flex: none;
  align-self: center;
}
.chart {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
svg {
  position: absolute;
  fill: none;
  stroke: var(--dsw-alias-label-caption);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.2;
}
.exceptional .line {
  stroke-dasharray: 2 4;
}
.highlighted {
  stroke: var(--rh-accent);
  stroke-width: 1.8;
}
.state {
  position: relative;
  padding: 0 10px;
  border: 1px solid var(--dsw-alias-border-l3);
  border-radius: 10px;
  transition:
    background 0.2s,
    border-color 0.2s;
}
.state:hover,
.state[aria-pressed='true'] {
  background: var(--rh-hover);
}
.state[aria-pressed='true'] {
  border-color: var(--rh-text);
}
.state.visited,
.state.live {
  background: var(--rh-tone-pale);
  color: var(--rh-tone-text);
}
.state.visited:not([aria-pressed='true']) {
  border-color: color-mix(in srgb, var(--rh-tone) 40%, transparent);
}
.state.live,
.state[aria-current] {
  box-shadow: 0 0 0 1.5px var(--rh-tone);
  font-weight: 600;
}
.id {
  color: var(--rh-text-3);
  font-size: 10px;
  font-weight: 400;
}
.count {
  min-width: 18px;
  padding: 0 5px;
  border-radius: 9px;
  background: var(--rh-tone-text);
  color: var(--dsw-alias-bg-base);
  font-size: 11px;
  line-height: 18px;
  text-align: center;
}
figcaption {
  justify-content: center;
}
.key {
  width: 18px;
  border-top: 1.5px dashed var(--dsw-alias-label-caption);
}
</style>
