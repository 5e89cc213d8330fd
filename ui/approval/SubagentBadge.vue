<script setup lang="ts">
import { computed } from 'vue'
import { subagentName } from '../../src/domain/guard.ts'
import { say } from '../i18n.ts'
import RhBadge from '../kit/RhBadge.vue'
import { visibleText } from '../kit/visible.ts'
import type { Approval } from './words.ts'

const { approval } = defineProps<{ approval: Approval }>()

const name = computed(() => approval.subagent && visibleText(say(subagentName(approval.subagent.label))))
</script>

<template>
  <RhBadge v-if="name" class="subagent" :title="name"
    ><span class="rh-clip">{{ name }}</span></RhBadge
  >
</template>

<style scoped>
.subagent {
  display: inline-flex;
  flex: 0 1 auto;
  min-width: 0;
  max-width: 240px;
}
</style>
