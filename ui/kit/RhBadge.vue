<script setup lang="ts">
import type { Tone } from './tone.ts'

const { tone = 'neutral' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <span class="badge" :data-tone="tone"><slot /></span>
</template>

<style scoped>
.badge {
  flex: none;
  padding: 1px 8px;
  border-radius: 10px;
  background: var(--rh-tone-pale);
  color: var(--rh-tone-text);
  font-size: 11px;
  font-weight: 500;
  line-height: 18px;
  white-space: nowrap;
}
</style>
