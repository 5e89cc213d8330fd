<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { useFocusHandOver } from './focus.ts'
import type { IconName } from './icons.ts'
import RhIcon from './RhIcon.vue'

const {
  kind = 'outline',
  icon,
  label,
  disabled,
  repeatable,
} = defineProps<{
  kind?: 'outline' | 'primary' | 'ghost' | 'danger'
  icon?: IconName
  /** Names a button that shows only its icon. */
  label?: string
  /** Sets `aria-disabled`, because the `disabled` attribute would drop the keyboard focus of a button just pressed. */
  disabled?: boolean
  /** Counts every click of a double click. */
  repeatable?: boolean
}>()
const emit = defineEmits<{ click: [event: MouseEvent] }>()

useFocusHandOver(useTemplateRef('button'))

/**
 * The second click of a double click is ignored. By then another button may be under the pointer, such as the next
 * row's Forget, or Resume in the place of Pause.
 */
function click(event: MouseEvent): void {
  const isRepeated = event.detail > 1
  if (!disabled && (repeatable || !isRepeated)) emit('click', event)
}

/** A held Enter key would click again and again. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat) event.preventDefault()
}
</script>

<template>
  <button
    ref="button"
    type="button"
    class="button"
    :class="[kind, { bare: label }]"
    :aria-label="label"
    :aria-disabled="disabled || undefined"
    :title="label"
    @click="click"
    @keydown.enter="ignoreHeldKey"
  >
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
.button:hover:not([aria-disabled]) {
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
.primary:hover:not([aria-disabled]) {
  background: var(--dsw-alias-button-primary-hover);
}
.danger {
  border-color: currentColor;
  color: var(--dsw-alias-state-error-primary);
}
</style>
