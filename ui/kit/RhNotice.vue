<script setup lang="ts">
import type { Tone } from './tone.ts'

const { tone = 'red' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <div class="notice rh-row" :data-tone="tone" :role="tone === 'red' ? 'alert' : 'status'">
    <div class="rh-grow"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.notice {
  flex: none;
  padding: 6px 12px;
  border-radius: 10px;
  background: var(--rh-tone-pale);
  color: var(--rh-tone-text);
  overflow-wrap: anywhere;
}
</style>
