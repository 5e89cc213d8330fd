<script setup lang="ts">
import { computed } from 'vue'
import type { Tally } from '../../src/domain/tuning.ts'
import { formatNumber } from '../kit/format.ts'
import type { Measure, Part } from './measures.ts'

const { measure, bars } = defineProps<{ measure: Measure; bars: { label: string; tally: Tally }[] }>()

const sum = (parts: Part[], tally: Tally): number => parts.reduce((total, part) => total + part.valueIn(tally), 0)
const share = (tally: Tally, uncertain: boolean): number =>
  sum(
    measure.parts.filter((part) => Boolean(part.uncertain) === uncertain),
    tally,
  )

const longest = computed(() => Math.max(1, ...bars.map(({ tally }) => sum(measure.parts, tally))))
const present = computed(() => measure.parts.filter((part) => bars.some(({ tally }) => part.valueIn(tally) > 0)))
/** A bar with a single, certain part needs no legend. */
const legend = computed(() =>
  measure.parts.length > 2 || present.value.some(({ uncertain }) => uncertain) ? present.value : [],
)
</script>

<template>
  <figure :aria-label="measure.title">
    <figcaption>{{ measure.title }}</figcaption>
    <div v-for="{ label, tally } in bars" :key="label" class="bar rh-row" role="group" :aria-label="label">
      <span class="label rh-muted">{{ label }}</span>
      <span class="track rh-grow">
        <span
          v-for="part in present"
          :key="part.label"
          :class="{ uncertain: part.uncertain }"
          :data-tone="part.tone"
          :style="{ width: `${(100 * part.valueIn(tally)) / longest}%` }"
          :title="`${part.label}: ${formatNumber(part.valueIn(tally))}`"
        />
      </span>
      <span class="value">
        {{ formatNumber(share(tally, false)) }}
        <span v-if="share(tally, true) > 0" class="rh-muted">+{{ formatNumber(share(tally, true)) }}</span>
      </span>
    </div>
    <p v-if="legend.length > 0" class="legend rh-row rh-wrap rh-muted">
      <span v-for="{ label, tone, uncertain } in legend" :key="label" class="key rh-row">
        <span class="rh-dot" :class="{ uncertain }" :data-tone="tone" />{{ label }}
      </span>
    </p>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) minmax(72px, auto);
  gap: 4px 8px;
}
figcaption,
.bar {
  grid-column: 1 / -1;
}
figcaption {
  font-weight: 500;
}
.legend {
  grid-column: 2 / -1;
  gap: 0 12px;
}
.key {
  gap: 5px;
}
.bar {
  display: grid;
  grid-template-columns: subgrid;
}
.track {
  display: flex;
  height: 12px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--rh-well);
}
.track span {
  background: var(--rh-tone);
  transition: width 0.25s;
}
figure .uncertain {
  background: repeating-linear-gradient(135deg, var(--rh-tone) 0 2px, transparent 2px 4px);
}
.value {
  font-variant-numeric: tabular-nums;
  text-align: end;
  white-space: nowrap;
}
</style>
