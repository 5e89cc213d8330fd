<script setup lang="ts">
import { FIELDS } from '../../src/domain/settings/schema.ts'
import CardPreview from '../cards/CardPreview.vue'
import RhSection from '../kit/RhSection.vue'
import { useForm } from './form.ts'
import SettingsForm from './SettingsForm.vue'
import { t } from './strings.ts'

const ADVANCED = FIELDS.filter(({ place }) => place === 'advanced')
const form = useForm(() => undefined)
</script>

<template>
  <SettingsForm :fields="ADVANCED" :form="form" />
  <RhSection :title="t.preview" :help="t.previewHelp"><CardPreview /></RhSection>
</template>
