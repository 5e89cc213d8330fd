<script setup lang="ts">
import { ref, watch } from 'vue'
import type { IconName } from './icons.ts'
import RhButton from './RhButton.vue'

/** After this long without the next click, the button goes back to its first label. */
const CONFIRM_TIMEOUT_MS = 3000

/** `steps` has one label for each click that it takes. */
const {
  steps,
  icon,
  kind = 'outline',
} = defineProps<{ steps: string[]; icon?: IconName; kind?: 'outline' | 'ghost' }>()
const emit = defineEmits<{ confirm: [] }>()
const clicks = ref(0)

watch(clicks, (count, _before, onCleanup) => {
  if (count === 0) return
  const timer = setTimeout(() => (clicks.value = 0), CONFIRM_TIMEOUT_MS)
  onCleanup(() => clearTimeout(timer))
})

function click(): void {
  clicks.value = (clicks.value + 1) % steps.length
  if (clicks.value === 0) emit('confirm')
}
</script>

<template>
  <RhButton repeatable :kind="clicks > 0 ? 'danger' : kind" :icon="icon" aria-live="polite" @click="click">{{
    steps[clicks]
  }}</RhButton>
</template>
