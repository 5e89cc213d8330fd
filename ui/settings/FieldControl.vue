<script setup lang="ts">
import { computed } from 'vue'
import type { NamedField } from '../../src/domain/settings/schema.ts'
import { say } from '../i18n.ts'
import RhSelect from '../kit/RhSelect.vue'
import RhSwitch from '../kit/RhSwitch.vue'
import NumberInput from './NumberInput.vue'
import { formatValue } from './options.ts'
import { t } from './strings.ts'
import TextInput from './TextInput.vue'

const { field } = defineProps<{ field: NamedField; value: unknown }>()
const emit = defineEmits<{ save: [value: unknown]; refuse: [message: string] }>()

const label = computed(() => say(field.label))
const options = computed(() => (field.control.kind === 'choice' ? field.control.options : []))
const isOffOrOn = computed(() => options.value.length === 2 && options.value[0] === 'off')

const save = (value: unknown): void => emit('save', value)
const saveLines = (text: string): void =>
  save(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  )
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
    @update:model-value="save(options[Number($event)])"
  />
  <RhSelect
    v-else-if="field.control.kind === 'choice'"
    :label="label"
    :model-value="String(value)"
    :options="options.map((option) => ({ value: option, label: formatValue(field.name, option) }))"
    @update:model-value="save"
  />
  <NumberInput
    v-else-if="field.control.kind === 'number'"
    :field="field"
    :label="label"
    :value="Number(value)"
    :min="field.control.min"
    :max="field.control.max"
    @save="save"
    @refuse="$emit('refuse', $event)"
  />
  <TextInput
    v-else-if="Array.isArray(value)"
    lines
    :label="label"
    :value="value.join('\n')"
    :placeholder="t.onePerLine"
    @save="saveLines"
  />
  <TextInput v-else :label="label" :value="String(value)" @save="save" />
</template>
