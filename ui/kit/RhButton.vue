<script setup lang="ts">
import type { IconName } from './icons.ts'
import RhIcon from './RhIcon.vue'

const {
  kind = 'outline',
  icon,
  label,
} = defineProps<{
  kind?: 'outline' | 'primary' | 'ghost' | 'danger'
  icon?: IconName
  /** Names a button that shows only its icon. */
  label?: string
}>()
</script>

<template>
  <button type="button" class="button" :class="[kind, { bare: label }]" :aria-label="label" :title="label">
    <RhIcon v-if="icon" :name="icon" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 4px;
  height: 28px;
  padding: 0 12px;
  border: 1px solid transparent;
  border-radius: 14px;
  font-size: 12px;
  white-space: nowrap;
}
.button:hover:enabled {
  background: var(--rh-hover);
}
.outline {
  border-color: var(--rh-line);
}
.ghost {
  padding: 0 8px;
  color: var(--rh-text-2);
}
.bare {
  width: 28px;
  padding: 0;
}
.primary {
  background: var(--dsw-alias-button-primary-fill);
  color: var(--dsw-alias-label-primary-foreground);
}
.primary:hover:enabled {
  background: var(--dsw-alias-button-primary-hover);
}
.danger {
  border-color: currentColor;
  color: var(--dsw-alias-state-error-primary);
}
</style>
