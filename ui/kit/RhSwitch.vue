<script setup lang="ts">
defineProps<{ label: string; modelValue: boolean }>()
defineEmits<{ 'update:modelValue': [on: boolean] }>()
</script>

<template>
  <button
    type="button"
    class="switch"
    role="switch"
    :aria-checked="modelValue"
    :aria-label="label"
    @click="$emit('update:modelValue', !modelValue)"
  />
</template>

<style scoped>
.switch {
  flex: none;
  width: 36px;
  height: 20px;
  padding: 2px;
  border-radius: 10px;
  corner-shape: round;
  background: var(--dsw-alias-border-l4);
  transition: background 0.15s;
}
.switch::before {
  content: '';
  display: block;
  width: 16px;
  height: 16px;
  border-radius: 50%;
  corner-shape: round;
  background: #fff;
  box-shadow: var(--dsw-shadow-lv1);
  transition: translate 0.15s;
}
.switch[aria-checked='true'] {
  background: var(--rh-accent);
}
.switch[aria-checked='true']::before {
  translate: 16px;
}
</style>
