<script setup lang="ts">
import RhIcon from '../kit/RhIcon.vue'
import { t } from './strings.ts'

defineProps<{ ok: boolean }>()
</script>

<template>
  <span class="check" :class="{ ok }">
    <span class="mark" role="img" :aria-label="ok ? t.found : t.missing" :title="ok ? t.found : t.missing">
      <RhIcon :name="ok ? 'check' : 'close'" :size="12" />
    </span>
    <slot />
  </span>
</template>

<style scoped>
.check {
  display: inline-block;
  margin-right: 12px;
  color: var(--rh-text-3);
}
.ok {
  color: var(--rh-text);
}
.mark {
  margin-right: 4px;
  vertical-align: -1px;
}
.ok .mark {
  color: var(--dsw-alias-state-success-primary);
}
</style>
