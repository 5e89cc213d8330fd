<script setup lang="ts">
import { common } from './strings.ts'
import RhButton from './RhButton.vue'
import RhIcon from './RhIcon.vue'

const { title = '', detail = '' } = defineProps<{
  kind: 'empty' | 'loading' | 'failed'
  title?: string
  detail?: string
}>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <div v-if="kind === 'loading'" class="loading" role="status" :aria-label="common.loading">
    <span v-for="width in [45, 90, 70]" :key="width" :style="{ width: `${width}%` }" />
  </div>
  <div v-else class="state" :role="kind === 'failed' ? 'alert' : undefined">
    <span class="mark" :data-tone="kind === 'failed' ? 'red' : 'neutral'">
      <RhIcon :name="kind === 'failed' ? 'alert' : 'shield'" :size="20" />
    </span>
    <p class="title">{{ title || common.failed }}</p>
    <p v-if="detail" class="rh-muted">{{ detail }}</p>
    <RhButton v-if="kind === 'failed'" @click="$emit('retry')">{{ common.retry }}</RhButton>
    <slot />
  </div>
</template>

<style scoped>
.state {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 8px;
  max-width: 420px;
  margin: 0 auto;
  padding: 40px 16px;
  text-align: center;
  overflow-wrap: anywhere;
}
.mark {
  display: grid;
  place-items: center;
  width: 40px;
  height: 40px;
  border-radius: 50%;
  corner-shape: round;
  background: var(--rh-tone-pale);
  color: var(--rh-tone-text);
}
.title {
  font-size: 14px;
  font-weight: 500;
}
/* The placeholder fades in late, so that it does not flicker when the answer comes quickly. */
.loading {
  display: grid;
  gap: 12px;
  padding: 16px 0;
  animation: appear 0.3s 0.2s backwards;
}
.loading span {
  height: 14px;
  border-radius: 7px;
  background: var(--rh-well);
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
