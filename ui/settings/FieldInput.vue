<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { NamedField } from '../../src/domain/settings/schema.ts'
import { say } from '../i18n.ts'
import { useEscape } from '../kit/page.ts'
import type { Editor } from './editor.ts'
import { canBeAutomatic } from './options.ts'
import { t } from './strings.ts'
import { unitOf } from './typed-values.ts'

/** The box of a number, a text or a list. It saves when it is left, and a box of one line also on Enter. Escape never saves. */
const { field, editor } = defineProps<{ field: NamedField; editor: Editor }>()

const LETTER = /\p{L}/u

const text = computed({ get: () => editor.textOf(field), set: (typed) => editor.type(field, typed) })
const unitName = computed(() => {
  const unit = unitOf(field)
  return unit && say(unit.name)
})
const showsUnit = computed(() => unitName.value !== undefined && !LETTER.test(text.value))
const box = useTemplateRef<HTMLElement>('box')
const hasFocus = (): boolean => document.activeElement === box.value

// A list keeps its text, since one key should not take away many lines.
useEscape(
  () => hasFocus() && editor.isUnsaved(field.name),
  () => field.control.kind !== 'list' && editor.discard(field.name),
)

const attributes = computed(() => ({
  spellcheck: false,
  'aria-label': unitName.value ? `${say(field.label)} (${unitName.value})` : say(field.label),
  'aria-invalid': editor.errorOf(field.name) !== undefined,
  // A switch to another window blurs the box too, but leaves it the page's active element.
  onBlur: () => hasFocus() || editor.commit(field),
}))
</script>

<template>
  <textarea
    v-if="field.control.kind === 'list'"
    ref="box"
    v-model="text"
    v-bind="attributes"
    class="rh-input rh-mono"
    rows="2"
    :placeholder="t.onePerLine"
  />
  <span v-else class="box rh-row">
    <input
      ref="box"
      v-model="text"
      v-bind="attributes"
      class="rh-input"
      :class="{ number: field.control.kind === 'number', timed: showsUnit }"
      :placeholder="canBeAutomatic(field.name) ? t.automatic : undefined"
      @keydown.enter="$event.isComposing || editor.commit(field)"
    />
    <span v-if="showsUnit" class="unit rh-muted" aria-hidden="true">{{ unitName }}</span>
  </span>
</template>

<style scoped>
textarea {
  width: 100%;
  min-height: 52px;
  max-height: 200px;
  resize: vertical;
  field-sizing: content;
}
.box {
  position: relative;
}
input {
  width: 160px;
}
.number {
  width: 104px;
}
.timed {
  padding-right: 38px;
}
.unit {
  position: absolute;
  right: 10px;
  pointer-events: none;
}
</style>
