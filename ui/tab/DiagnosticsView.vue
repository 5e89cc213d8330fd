<script setup lang="ts">
import { strings } from '../i18n.ts'
import InspectorView from '../inspector/InspectorView.vue'
import RhTabs from '../kit/RhTabs.vue'
import TuningView from '../tuning/TuningView.vue'
import { currentDiagnostics } from './navigation.ts'

// Few people open these two daily, so they share one place in the tab.

const t = strings({
  diagnostics: { en: 'Diagnostics', zh: '诊断' },
  inspector: { en: 'Inspector', zh: '状态机' },
  tuning: { en: 'Tuning', zh: '调优' },
})
</script>

<template>
  <RhTabs
    v-model="currentDiagnostics"
    class="parts"
    :label="t.diagnostics"
    :tabs="[
      { id: 'inspector', label: t.inspector },
      { id: 'tuning', label: t.tuning },
    ]"
  />
  <TuningView v-if="currentDiagnostics === 'tuning'" />
  <InspectorView v-else />
</template>

<style scoped>
.parts {
  padding: 0 var(--rh-gutter) 4px;
}
</style>
