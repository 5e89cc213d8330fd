<script setup lang="ts">
import { computed } from 'vue'
import { formatCompact, formatNumber } from './format.ts'
import type { Tone } from './tone.ts'

/** Stacked columns. Each bar has one value for each series. */
const { series, bars } = defineProps<{
  label: string
  series: { label: string; tone: Tone }[]
  bars: { label: string; values: number[] }[]
}>()

const MAX_LABELS = 4
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** The top of the scale is a round, even number, so that the middle line has a whole number too. */
const top = computed(() => {
  const highest = Math.max(1, ...bars.map(({ values }) => sum(values)))
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(highest / 2)))
  return Math.ceil(highest / step) * step
})

const columns = computed(() =>
  bars.map(({ label, values }) => ({
    title: [label, ...series.map((part, index) => `${part.label}: ${formatNumber(values[index] ?? 0)}`)].join('\n'),
    parts: series.map(({ tone }, index) => ({
      tone,
      height: values[index] ?? 0,
      y: top.value - sum(values.slice(0, index + 1)),
    })),
  })),
)
const width = computed(() => Math.min(0.7, bars.length / 16))
const labelEvery = computed(() => Math.ceil(bars.length / MAX_LABELS))
</script>

<template>
  <figure class="chart rh-muted">
    <div class="scale" aria-hidden="true">
      <span v-for="value in [top, top / 2, 0]" :key="value">{{ formatCompact(value) }}</span>
    </div>
    <svg :viewBox="`0 0 ${bars.length} ${top}`" preserveAspectRatio="none" role="img" :aria-label="label">
      <line v-for="y in [0, top / 2, top]" :key="y" :x2="bars.length" :y1="y" :y2="y" />
      <g v-for="(column, x) in columns" :key="x">
        <title>{{ column.title }}</title>
        <rect class="lane" :x="x" width="1" :height="top" />
        <rect
          v-for="(part, index) in column.parts"
          :key="index"
          :data-tone="part.tone"
          :x="x + (1 - width) / 2"
          :y="part.y"
          :width="width"
          :height="part.height"
        />
      </g>
    </svg>
    <div class="labels" aria-hidden="true">
      <span v-for="(bar, x) in bars" :key="x">{{
        x % labelEvery === Math.floor((labelEvery - 1) / 2) ? bar.label : ''
      }}</span>
    </div>
    <figcaption class="rh-row rh-wrap">
      <span v-for="part in series" :key="part.label" class="rh-row key"
        ><span class="rh-dot" :data-tone="part.tone" />{{ part.label }}</span
      >
    </figcaption>
  </figure>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px 8px;
  padding-top: 8px;
}
.scale {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  margin: -9px 0;
  text-align: end;
}
svg {
  width: 100%;
  height: 140px;
  overflow: visible;
}
line {
  stroke: var(--rh-line);
  vector-effect: non-scaling-stroke;
}
rect {
  fill: var(--rh-tone);
}
.lane {
  fill: transparent;
}
g:hover .lane {
  fill: var(--rh-hover);
}
.labels {
  display: flex;
  grid-column: 2;
}
.labels span {
  display: flex;
  flex: 1;
  justify-content: center;
  min-width: 0;
  white-space: nowrap;
}
figcaption {
  grid-column: 2;
  gap: 4px 16px;
}
.key {
  gap: 6px;
}
</style>
