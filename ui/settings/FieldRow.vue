<script setup lang="ts">
import type { NamedField } from '../../src/domain/settings/schema.ts'
import { say } from '../i18n.ts'
import FieldControl from './FieldControl.vue'
import type { Form } from './form.ts'
import SettingRow from './SettingRow.vue'

defineProps<{ field: NamedField; form: Form }>()
</script>

<template>
  <SettingRow
    :label="say(field.label)"
    :help="say(field.help)"
    :error="form.errors.get(field.name)"
    :wide="field.control.kind === 'list'"
    v-bind="form.standing([field.name])"
    @reset="form.save(field.name, null)"
  >
    <!-- A select would go on showing a choice that could not be saved. -->
    <FieldControl
      :key="Number(field.control.kind === 'choice' && form.errors.has(field.name))"
      :field="field"
      :value="form.valueOf(field.name)"
      @save="form.save(field.name, $event)"
      @refuse="form.refuse(field.name, $event)"
    />
    <template #below><slot /></template>
  </SettingRow>
</template>
