<script setup lang="ts">
import type { NamedField } from '../../src/domain/settings/schema.ts'
import { say } from '../i18n.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import FieldControl from './FieldControl.vue'
import type { Form } from './form.ts'
import SettingRow from './SettingRow.vue'
import { t } from './strings.ts'
import ValueSource from './ValueSource.vue'

defineProps<{ field: NamedField; form: Form }>()
</script>

<template>
  <SettingRow
    :label="say(field.label)"
    :help="say(field.help)"
    :error="form.errorOf(field.name)"
    :wide="field.control.kind === 'list'"
  >
    <template #beside>
      <!-- Pressing a button must not take the focus from the box, since leaving the box saves it. -->
      <template v-if="form.isUnsaved(field.name)">
        <RhBadge tone="yellow">{{ t.unsaved }}</RhBadge>
        <RhButton kind="ghost" @mousedown.prevent @click="form.commit(field)">{{ t.save }}</RhButton>
        <RhButton kind="ghost" @mousedown.prevent @click="form.discard(field.name)">{{ t.discard }}</RhButton>
      </template>
      <ValueSource v-else :name="field.name" :form="form" />
    </template>
    <FieldControl :field="field" :editor="form" />
    <template #below><slot /></template>
  </SettingRow>
</template>
