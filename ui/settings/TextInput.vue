<script setup lang="ts">
import { ref, watch } from 'vue'

/** Keeps what is being typed when the form around it is drawn again. */
const { value } = defineProps<{ label: string; value: string; lines?: boolean }>()
defineEmits<{ save: [value: string] }>()

const typed = ref(value)
watch(
  () => value,
  (saved) => (typed.value = saved),
)
</script>

<template>
  <textarea
    v-if="lines"
    v-model="typed"
    class="rh-input rh-mono"
    rows="2"
    spellcheck="false"
    :aria-label="label"
    @change="$emit('save', typed)"
  />
  <input
    v-else
    v-model="typed"
    class="rh-input"
    spellcheck="false"
    :aria-label="label"
    @change="$emit('save', typed.trim())"
  />
</template>

<style scoped>
textarea {
  width: 100%;
  min-height: 52px;
  max-height: 200px;
  resize: vertical;
  field-sizing: content;
}
input {
  width: 160px;
}
</style>
