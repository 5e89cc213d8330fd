<script setup lang="ts">
defineProps<{ added: number; removed: number }>()
</script>

<template>
  <span class="counts rh-mono">
    <span data-tone="green">+{{ added }}</span> <span data-tone="red">−{{ removed }}</span>
  </span>
</template>

<style scoped>
.counts {
  white-space: nowrap;
}
[data-tone] {
  color: var(--rh-tone-text);
}
</style>
