<script setup lang="ts" generic="Value extends string | number">
import RhIcon from './RhIcon.vue'

defineProps<{ label: string; options: readonly { value: Value; label: string }[]; disabled?: boolean }>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <span class="select">
    <select v-model="model" :aria-label="label" :disabled="disabled">
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
    <RhIcon name="chevron" class="chevron" />
  </span>
</template>

<style scoped>
.select {
  position: relative;
  display: inline-flex;
  align-items: center;
  min-width: 0;
  max-width: 100%;
}
select {
  width: 100%;
  height: 32px;
  padding: 0 30px 0 12px;
  border: 0;
  border-radius: 16px;
  background: var(--rh-well);
  text-overflow: ellipsis;
  appearance: none;
  cursor: pointer;
  field-sizing: content;
}
select:hover:enabled {
  background: var(--rh-hover);
}
option {
  background: var(--rh-surface);
}
.chevron {
  position: absolute;
  right: 10px;
  color: var(--rh-text-3);
  pointer-events: none;
}
</style>
