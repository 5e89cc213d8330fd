<script setup lang="ts">
const { error = '' } = defineProps<{
  label: string
  help: string
  error?: string
  /** Puts the control on a line of its own. */
  wide?: boolean
}>()
</script>

<template>
  <div class="setting" role="group" :aria-label="label">
    <div class="line rh-row rh-wrap">
      <div class="words" :class="{ wide }">
        <p class="name rh-row rh-wrap">{{ label }} <slot name="beside" /></p>
        <p class="rh-muted">{{ help }}</p>
      </div>
      <slot />
    </div>
    <p v-if="error" class="rh-muted rh-error" role="alert">{{ error }}</p>
    <slot name="below" />
  </div>
</template>

<style scoped>
.setting {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 12px 0;
  border-top: 1px solid var(--rh-line);
}
.line {
  gap: 8px 24px;
}
.words {
  flex: 1 1 200px;
  overflow-wrap: anywhere;
}
.wide {
  flex-basis: 100%;
}
.name {
  gap: 0 6px;
  margin-bottom: 2px;
  font-weight: 500;
}
.name :deep(.button) {
  height: 20px;
  font-weight: 400;
}
.name :deep(.ghost) {
  color: var(--rh-accent);
}
</style>
