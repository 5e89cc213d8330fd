<script setup lang="ts">
import { computed } from 'vue'
import type { NamedField } from '../../src/domain/settings/schema.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhSection from '../kit/RhSection.vue'
import FieldRow from './FieldRow.vue'
import { type Form, sectionOf, SECTIONS } from './form.ts'
import LaneRow from './LaneRow.vue'
import { groupOf } from './options.ts'
import { t } from './strings.ts'

const { fields } = defineProps<{ fields: NamedField[]; form: Form }>()
defineSlots<{
  /** Adds to a setting's row. For a model picker, `setting` is its group: `reviewerModel` or `delegate`. */
  below?(props: { setting: string }): unknown
  /** Adds rows at the end of a section. */
  end?(props: { section: string }): unknown
}>()

const sections = computed(() =>
  SECTIONS.map((id) => ({
    id,
    rows: fields.filter((field) => sectionOf(field) === id && !field.name.endsWith('.model')),
  })).filter(({ rows }) => rows.length > 0),
)
</script>

<template>
  <RhLoaded :resource="form.config">
    <RhSection
      v-for="{ id, rows } in sections"
      :key="id"
      :title="t[id]"
      :help="id === 'delegate' ? t.delegateHelp : ''"
    >
      <div>
        <template v-for="field in rows" :key="field.name">
          <LaneRow v-if="field.name.endsWith('.provider')" :group="groupOf(field.name)" :form="form"
            ><slot name="below" :setting="groupOf(field.name)"
          /></LaneRow>
          <FieldRow v-else :field="field" :form="form"><slot name="below" :setting="field.name" /></FieldRow>
        </template>
        <slot name="end" :section="id" />
      </div>
    </RhSection>
  </RhLoaded>
</template>
