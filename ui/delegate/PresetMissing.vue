<script setup lang="ts">
import { computed } from 'vue'
import type { Health } from '../../src/domain/wire.ts'
import { useSessionId } from '../host/session.ts'
import { say } from '../i18n.ts'
import RhNotice from '../kit/RhNotice.vue'
import { useResource } from '../server/resource.ts'

const sessionId = useSessionId()
const health = useResource<Health>('/health', () => ({ session: sessionId }), ['health'])
const problem = computed(() => health.data?.problems.find(({ id }) => id === 'preset'))
</script>

<template>
  <RhNotice v-if="problem" tone="yellow">{{ say(problem.message) }}</RhNotice>
</template>
