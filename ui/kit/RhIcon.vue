<script setup lang="ts">
import { type IconName, ICONS } from './icons.ts'

const { size = 14 } = defineProps<{ name: IconName; size?: number }>()
</script>

<template>
  <svg class="icon" viewBox="0 0 16 16" :width="size" :height="size" aria-hidden="true"><path :d="ICONS[name]" /></svg>
</template>

<style scoped>
.icon {
  flex: none;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.3;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
