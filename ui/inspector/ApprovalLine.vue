<script setup lang="ts">
import { computed } from 'vue'
import { type Approval, headlineOf, verdictOf } from '../approval/words.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import type { Tone } from '../kit/tone.ts'
import { stateName } from './words.ts'

const { approval } = defineProps<{ approval: Approval }>()

const status = computed((): { label: string; tone: Tone } =>
  'state' in approval ? { label: `${stateName(approval.state)}…`, tone: 'yellow' } : verdictOf(approval),
)
</script>

<template>
  <span class="rh-row">
    <span class="tool rh-clip">{{ approval.toolName }}</span>
    <CodeText class="rh-clip rh-grow" :text="headlineOf(approval)" />
    <RhBadge :tone="status.tone">{{ status.label }}</RhBadge>
  </span>
</template>

<style scoped>
.tool {
  flex: none;
  max-width: 30%;
  font-weight: 500;
}
</style>
