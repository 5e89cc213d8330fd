<script setup lang="ts">
import { ref } from 'vue'
import RhButton from './RhButton.vue'
import { common } from './strings.ts'

const { text } = defineProps<{ text: string }>()
const ICON = { copy: 'copy', copied: 'check', copyFailed: 'alert' } as const
const state = ref<keyof typeof ICON>('copy')

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
    state.value = 'copied'
  } catch {
    state.value = 'copyFailed'
  }
  setTimeout(() => (state.value = 'copy'), 2000)
}
</script>

<template>
  <RhButton kind="ghost" :icon="ICON[state]" :label="common[state]" @click="copy" />
</template>
