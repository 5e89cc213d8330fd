<script setup lang="ts">
import { ref, watch } from 'vue'
import type { IconName } from './icons.ts'
import RhButton from './RhButton.vue'

const PATIENCE_MS = 3000

/** One label for each click that it takes. */
const { steps, icon } = defineProps<{ steps: string[]; icon?: IconName }>()
const emit = defineEmits<{ confirm: [] }>()
const clicks = ref(0)

watch(clicks, (count, _before, onCleanup) => {
  if (count === 0) return
  const timer = setTimeout(() => (clicks.value = 0), PATIENCE_MS)
  onCleanup(() => clearTimeout(timer))
})

function click(): void {
  clicks.value = (clicks.value + 1) % steps.length
  if (clicks.value === 0) emit('confirm')
}

/** A held Enter key would click through every step. */
function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat) event.preventDefault()
}
</script>

<template>
  <RhButton
    :kind="clicks > 0 ? 'danger' : 'outline'"
    :icon="icon"
    aria-live="polite"
    @click="click"
    @keydown.enter="ignoreRepeat"
    >{{ steps[clicks] }}</RhButton
  >
</template>
