<script setup lang="ts">
import RhCard from '../kit/RhCard.vue'
import type { Tally } from './others.ts'
import { t } from './strings.ts'

defineProps<{ tallies: Tally[] }>()
defineEmits<{ close: []; open: [session: string] }>()

const MAX_SESSIONS = 3

function countsOf({ waiting, passed, allowed, stopped }: Tally): string {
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
    <p v-for="tally in tallies.slice(0, MAX_SESSIONS)" :key="tally.id" class="rh-row">
      <button type="button" class="rh-clip" :title="t.open(tally.title)" @click="$emit('open', tally.id)">
        {{ tally.title }}
      </button>
      <span>{{ countsOf(tally) }}</span>
    </p>
    <p v-if="tallies.length > MAX_SESSIONS">{{ t.moreSessions(tallies.length - MAX_SESSIONS) }}</p>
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
