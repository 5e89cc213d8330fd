<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { useEscape } from '../kit/page.ts'

const { value } = defineProps<{ label: string; value: string }>()
defineEmits<{ save: [value: string] }>()

// The text has a ref of its own, so that redrawing the form does not overwrite what is being typed.
const typed = ref(value)
watch(
  () => value,
  (saved) => (typed.value = saved),
)

const box = useTemplateRef<HTMLElement>('box')
useEscape(
  () => document.activeElement === box.value && typed.value !== value,
  () => (typed.value = value),
)
</script>

<template>
  <input
    ref="box"
    v-model="typed"
    class="rh-input"
    spellcheck="false"
    :aria-label="label"
    @change="typed === value || $emit('save', typed.trim())"
  />
</template>

<style scoped>
input {
  width: 160px;
}
</style>
