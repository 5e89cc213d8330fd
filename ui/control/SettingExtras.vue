<script setup lang="ts">
import PresetMissing from '../delegate/PresetMissing.vue'
import ModelTest from '../model-test/ModelTest.vue'
import type { Form } from '../settings/form.ts'
import RuleTryBox from './RuleTryBox.vue'

/** What stands under a setting's row. */
defineProps<{ setting: string; form: Form }>()
</script>

<template>
  <RuleTryBox v-if="setting === 'askRules.paths'" :ask-rules="form.valueOf('askRules')" />
  <ModelTest v-else-if="setting === 'reviewerModel'" reviewer="advisor" />
  <template v-else-if="setting === 'delegate'">
    <PresetMissing />
    <ModelTest reviewer="delegate" />
  </template>
</template>
