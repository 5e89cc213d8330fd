<script setup lang="ts">
import { say } from '../i18n.ts'
import RhBadge from '../kit/RhBadge.vue'
import { AI_RISK_BADGES, type Approval } from './words.ts'

defineProps<{ approval: Approval }>()
</script>

<template>
  <RhBadge v-if="approval.aiRisk" class="risk" :tone="AI_RISK_BADGES[approval.aiRisk].tone">{{
    say(AI_RISK_BADGES[approval.aiRisk].label)
  }}</RhBadge>
  <bdi>{{ approval.aiReason }}</bdi>
</template>

<style scoped>
.risk {
  display: inline-block;
  margin-right: 6px;
}
</style>
