<script setup lang="ts">
import { computed } from 'vue'
import { host } from '../host/state.ts'
import { useMirror } from '../server/mirror.ts'
import { isWaiting } from './current.ts'
import FloatingDecision from './FloatingDecision.vue'
import WaitingNotice from './WaitingNotice.vue'

const live = useMirror((mirror) => mirror.live)

/** The request that the host's panel is asking about, which with several waiting need not be the oldest. */
const waiting = computed(() => {
  const here = live.value.filter((approval) => isWaiting(approval) && approval.sessionId === host.sessionId)
  return host.askedCallId === undefined ? here[0] : here.find(({ callId }) => callId === host.askedCallId)
})
</script>

<template>
  <WaitingNotice v-if="host.showsOtherPage" />
  <FloatingDecision v-else-if="waiting" :key="waiting.id" :approval="waiting" />
</template>
