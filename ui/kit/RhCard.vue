<script setup lang="ts">
import RhButton from './RhButton.vue'
import { common } from './strings.ts'
import type { Tone } from './tone.ts'

/** A pale card, as above the composer. `lasting` leaves out the close button. */
defineProps<{ tone: Tone; title: string; busy?: boolean; lasting?: boolean }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <div class="card" :data-tone="tone" role="status" :aria-label="title">
    <div class="head rh-row">
      <span class="rh-dot" :class="{ busy }" />
      <strong>{{ title }}</strong>
      <span class="rh-grow rh-clip summary"><slot name="summary" /></span>
      <span class="actions">
        <slot name="actions" />
        <RhButton v-if="!lasting" kind="ghost" icon="close" :label="common.close" @click="$emit('close')" />
      </span>
    </div>
    <div v-if="$slots.default" class="body"><slot /></div>
  </div>
</template>

<style scoped>
.card {
  padding: 4px 6px 4px 14px;
  border: 1px solid color-mix(in srgb, var(--rh-tone) 22%, transparent);
  border-radius: 14px;
  background: color-mix(in srgb, var(--rh-tone) 8%, var(--dsw-alias-bg-base));
  container: card / inline-size;
}
strong {
  color: var(--rh-tone-text);
  font-weight: 500;
}
.summary {
  color: var(--rh-text-2);
}
.actions {
  display: flex;
  align-items: center;
  min-height: 28px;
  margin-left: auto;
}
.body {
  padding: 0 8px 4px 16px;
  color: var(--rh-text-2);
  font-size: 12px;
  line-height: 18px;
  overflow-wrap: anywhere;
}
/* A narrow card gives the summary a line of its own, since the title and the buttons would leave it no room. */
@container card (width < 540px) {
  .head {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .head strong {
    flex: 1 1 64px;
  }
  .summary {
    order: 1;
    flex-basis: 100%;
    padding: 0 8px 4px 16px;
    white-space: normal;
    overflow-wrap: anywhere;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
  .summary:empty {
    display: none;
  }
}
@media (prefers-reduced-motion: no-preference) {
  .busy {
    animation: pulse 0.8s infinite alternate;
  }
}
@keyframes pulse {
  to {
    opacity: 0.3;
  }
}
</style>
