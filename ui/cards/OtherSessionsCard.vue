<script setup lang="ts">
import RhCard from '../kit/RhCard.vue'
import type { SessionCounts } from './others.ts'
import { t } from './strings.ts'

defineProps<{ sessions: SessionCounts[] }>()
defineEmits<{ close: []; open: [session: string] }>()

const MAX_SESSIONS = 3

function countsOf({ waiting, passed, allowed, stopped }: SessionCounts): string {
  return [
    waiting && t.countWaiting(waiting),
    passed && t.countPassed(passed),
    allowed && t.countAllowed(allowed),
    stopped && t.countStopped(stopped),
  ]
    .filter(Boolean)
    .join(' · ')
}
</script>

<template>
  <RhCard tone="neutral" :title="t.others" @close="$emit('close')">
    <p v-for="session in sessions.slice(0, MAX_SESSIONS)" :key="session.id" class="rh-row">
      <button type="button" class="rh-clip" :title="t.open(session.title)" @click="$emit('open', session.id)">
        {{ session.title }}
      </button>
      <span>{{ countsOf(session) }}</span>
    </p>
    <p v-if="sessions.length > MAX_SESSIONS">{{ t.moreSessions(sessions.length - MAX_SESSIONS) }}</p>
  </RhCard>
</template>

<style scoped>
button {
  flex: none;
  max-width: 50%;
  color: var(--rh-text);
}
button:hover {
  text-decoration: underline;
}
</style>
