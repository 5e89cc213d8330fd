<script setup lang="ts">
import PresetMissing from '../delegate/PresetMissing.vue'
import ModelTest from '../model-test/ModelTest.vue'
import { useSettings } from '../server/config.ts'
import EvidenceLevels from './EvidenceLevels.vue'
import { addsUp, type Form } from './form.ts'
import NotificationPermission from './NotificationPermission.vue'
import OtherRules from './OtherRules.vue'

/** Shows whatever belongs under the row of `setting`. */
defineProps<{ setting: string; form: Form }>()

const settings = useSettings()
</script>

<template>
  <OtherRules v-if="addsUp(setting)" :name="setting" :form="form" />
  <EvidenceLevels v-else-if="setting === 'evidence'" :form="form" />
  <ModelTest v-else-if="setting === 'reviewerModel'" reviewer="advisor" :session="form.session()" />
  <template v-else-if="setting === 'delegate'">
    <PresetMissing />
    <ModelTest reviewer="delegate" :session="form.session()" />
  </template>
  <NotificationPermission v-else-if="setting === 'notifications' && settings.notifications" />
</template>
