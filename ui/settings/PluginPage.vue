<script setup lang="ts">
import AdvancedSettings from './AdvancedSettings.vue'
import { t } from './strings.ts'
</script>

<template>
  <div class="plugin rh-stack" data-review-hub="plugin">
    <p class="rh-muted">{{ t.pluginHelp }}</p>
    <AdvancedSettings />
  </div>
</template>

<style scoped>
.plugin {
  gap: 20px;
}
</style>
