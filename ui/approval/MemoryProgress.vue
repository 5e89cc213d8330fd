<script setup lang="ts">
import { computed } from 'vue'
import { strings } from '../i18n.ts'

const { count, threshold } = defineProps<{ count: number; threshold: number }>()
const reached = computed(() => Math.min(count, threshold))

const t = strings({
  help: (done: number, needed: number) => ({
    en: `Approved ${done} of the ${needed} times that it takes to be remembered`,
    zh: `已批准 ${done} 次，满 ${needed} 次后自动放行`,
  }),
})
</script>

<template>
  <span class="progress rh-muted" :title="t.help(reached, threshold)">
    <span v-for="step in threshold" :key="step" class="pip" :class="{ on: step <= reached }" />
    <span class="count">{{ reached }}/{{ threshold }}</span>
  </span>
</template>

<style scoped>
.progress {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 2px;
  font-variant-numeric: tabular-nums;
}
.pip {
  width: 6px;
  height: 6px;
  border-radius: 50%;
  corner-shape: round;
  background: var(--dsw-alias-border-l4);
}
.on {
  background: var(--rh-accent);
}
.count {
  margin-left: 3px;
}
</style>
