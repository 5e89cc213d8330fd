<script setup lang="ts">
import { visibleText } from '../kit/visible.ts'
import { t } from './strings.ts'

/** A turn, by the start of the message that began it. One that an earlier release recorded has only its number. */
defineProps<{ turn?: number; prompt?: string }>()
</script>

<template>
  <h3 class="rh-row">
    <bdi class="rh-clip" :title="prompt">{{ prompt ? visibleText(prompt) : t.turn(turn) }}</bdi>
    <span v-if="prompt" class="number rh-muted">{{ t.turn(turn) }}</span>
  </h3>
</template>

<style scoped>
h3 {
  align-items: baseline;
  font-size: 14px;
  font-weight: 600;
}
.number {
  flex: none;
  font-weight: 400;
}
</style>
