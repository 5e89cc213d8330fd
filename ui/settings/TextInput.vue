<script setup lang="ts">
import { ref, watch } from 'vue'

const { value } = defineProps<{ label: string; value: string }>()
defineEmits<{ save: [value: string] }>()

// The text has a ref of its own, so that redrawing the form does not overwrite what is being typed.
const typed = ref(value)
watch(
  () => value,
  (saved) => (typed.value = saved),
)
</script>

<template>
  <input
    v-model="typed"
    class="rh-input"
    spellcheck="false"
    :aria-label="label"
    @change="$emit('save', typed.trim())"
  />
</template>

<style scoped>
input {
  width: 160px;
}
</style>
