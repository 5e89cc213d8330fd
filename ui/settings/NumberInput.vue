<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { NamedField } from '../../src/domain/settings/schema.ts'
import { formatValue, isDuration } from './options.ts'
import { t } from './strings.ts'

const { field, value, min, max } = defineProps<{
  field: NamedField
  label: string
  value: number
  min: number
  max: number
}>()
const emit = defineEmits<{ save: [value: number]; refuse: [message: string] }>()

const MINUTE = 60_000

const unit = computed(() => {
  if (!isDuration(field.name)) return { size: 1, name: '' }
  return value > MINUTE && value % MINUTE === 0 ? { size: MINUTE, name: t.minutes } : { size: 1000, name: t.seconds }
})
const typed = ref('')
const invalid = ref(false)

function showValue(): void {
  typed.value = String(value / unit.value.size)
  invalid.value = false
}
watch(() => value, showValue, { immediate: true })

function commit(): void {
  // A Chinese input method types full-width digits.
  const text = typed.value.normalize('NFKC').trim()
  const amount = text === '' ? NaN : Number(text) * unit.value.size
  const next = isDuration(field.name) ? Math.round(amount) : amount
  invalid.value = !(Number.isInteger(next) && next >= min && next <= max)
  const range = isDuration(field.name) ? t.between : t.wholeBetween
  if (invalid.value) emit('refuse', range(formatValue(field.name, min), formatValue(field.name, max)))
  else emit('save', next)
}
</script>

<template>
  <span class="number rh-row">
    <input
      v-model="typed"
      class="rh-input"
      inputmode="decimal"
      :aria-label="unit.name ? `${label} (${unit.name})` : label"
      :aria-invalid="invalid"
      :class="{ timed: unit.name }"
      @change="commit"
    />
    <span v-if="unit.name" class="unit rh-muted" aria-hidden="true">{{ unit.name }}</span>
  </span>
</template>

<style scoped>
.number {
  position: relative;
}
input {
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
