<script setup lang="ts">
import { computed } from 'vue'
import { type ModelRef, modelName } from '../../src/domain/approval.ts'
import type { Form } from './form.ts'
import ModelPicker from './ModelPicker.vue'
import SettingRow from './SettingRow.vue'
import { t } from './strings.ts'
import ValueSource from './ValueSource.vue'

/** `group` holds a `provider` and a `model`, which are chosen and saved together. */
const { group, form } = defineProps<{ group: string; form: Form }>()

const catalogue = form.models()
const help = computed(() => {
  if (!catalogue.data) return catalogue.error ?? ''
  const inUse = group === 'delegate' ? catalogue.data.delegateLane : catalogue.data.lane
  return inUse ? t.inUse(modelName(inUse)) : t.noLane
})
const lane = computed(() => form.valueOf(group) as ModelRef)
</script>

<template>
  <SettingRow :label="t.lane" :help="help" :error="form.errorOf(group)">
    <template #beside><ValueSource :name="group" :keys="['provider', 'model']" :form="form" /></template>
    <ModelPicker
      :key="form.errorOf(group) ?? ''"
      :lane="lane"
      :catalogue="catalogue"
      @save="form.save(group, $event)"
    />
    <template #below><slot /></template>
  </SettingRow>
</template>
