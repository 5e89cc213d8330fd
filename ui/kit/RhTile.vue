<script setup lang="ts">
/** One figure, in a `<div class="rh-tiles">`. The slot is a note beneath it. */
defineProps<{ label: string; value: string }>()
</script>

<template>
  <div class="rh-box" role="group" :aria-label="label">
    <p class="label">{{ label }}</p>
    <p class="value">{{ value }}</p>
    <div class="note rh-muted"><slot /></div>
  </div>
</template>

<style scoped>
.label {
  color: var(--rh-text-2);
  font-size: 12px;
}
.value {
  font-size: 22px;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  line-height: 32px;
}
.note {
  overflow-wrap: anywhere;
}
</style>
