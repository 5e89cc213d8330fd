<script setup lang="ts">
import { ref } from 'vue'
import RhIcon from '../kit/RhIcon.vue'
import AdvancedSettings from './AdvancedSettings.vue'
import { t } from './strings.ts'

const open = ref(false)
</script>

<template>
  <div class="plugin" :class="{ open }" data-review-hub="plugin">
    <button type="button" class="rh-row" :aria-expanded="open" @click="open = !open">
      <span class="words rh-grow">
        <strong>{{ t.pluginName }}</strong>
        <span>{{ t.pluginHelp }}</span>
      </span>
      <RhIcon name="chevron" class="chevron" />
    </button>
    <div v-if="open" class="body rh-stack"><AdvancedSettings /></div>
  </div>
</template>

<style scoped>
.plugin {
  border: 1px solid var(--rh-line);
  border-radius: 12px;
  background: var(--dsw-alias-bg-layer-3);
}
.plugin:hover,
.open {
  border-color: var(--dsw-alias-label-dimmed);
}
.open {
  background: var(--dsw-alias-bg-layer-2);
}
button {
  gap: 12px;
  width: 100%;
  padding: 14px 16px;
  border-radius: 12px;
  color: var(--rh-text-3);
}
.words {
  display: grid;
  gap: 4px;
}
strong {
  color: var(--rh-text);
  font-size: 15px;
  font-weight: 600;
}
.open .chevron {
  rotate: 180deg;
}
.body {
  gap: 20px;
  margin: 0 16px;
  padding: 16px 0;
  border-top: 1px solid var(--rh-line);
}
/* In a narrow window the host's dialog leaves this card about 110 px, so the open card covers the dialog instead. */
@media (width < 600px) {
  .open {
    position: fixed;
    inset: 12px;
    z-index: 1;
    overflow-y: auto;
  }
  .open > button {
    position: sticky;
    top: 0;
    z-index: 1;
    background: inherit;
  }
}
</style>
