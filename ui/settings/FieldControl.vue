<script setup lang="ts">
import { computed } from 'vue'
import type { NamedField } from '../../src/domain/settings/schema.ts'
import { say } from '../i18n.ts'
import RhSelect from '../kit/RhSelect.vue'
import RhSwitch from '../kit/RhSwitch.vue'
import type { Editor } from './editor.ts'
import FieldInput from './FieldInput.vue'
import { formatValue } from './options.ts'

const { field, editor } = defineProps<{ field: NamedField; editor: Editor }>()

const label = computed(() => say(field.label))
const value = computed(() => editor.valueOf(field.name))
const options = computed(() => (field.control.kind === 'choice' ? field.control.options : []))
const isOffOrOn = computed(() => options.value.length === 2 && options.value[0] === 'off')

const save = (chosen: unknown): Promise<void> => editor.save(field.name, chosen)
</script>

<template>
  <RhSwitch
    v-if="field.control.kind === 'switch'"
    :label="label"
    :model-value="value === true"
    @update:model-value="save"
  />
  <RhSwitch
    v-else-if="isOffOrOn"
    :label="label"
    :model-value="value !== 'off'"
    @update:model-value="save($event ? options[1] : 'off')"
  />
  <!-- The key redraws the select, which would otherwise go on showing a choice that could not be saved. -->
  <RhSelect
    v-else-if="field.control.kind === 'choice'"
    :key="editor.errorOf(field.name) ?? ''"
    :label="label"
    :model-value="String(value)"
    :options="options.map((option) => ({ value: option, label: formatValue(field.name, option) }))"
    @update:model-value="save"
  />
  <FieldInput v-else :field="field" :editor="editor" />
</template>
