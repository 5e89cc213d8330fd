<script setup lang="ts">
import { computed } from 'vue'
import { askedAbout } from '../host/approval.ts'
import { host } from '../host/state.ts'
import { useMirror } from '../server/mirror.ts'
import { isWaiting } from './current.ts'
import FloatingDecision from './FloatingDecision.vue'
import WaitingNotice from './WaitingNotice.vue'

const live = useMirror((mirror) => mirror.live)

const waiting = computed(() =>
  askedAbout(live.value.filter((approval) => isWaiting(approval) && approval.sessionId === host.sessionId)),
)
</script>

<template>
  <WaitingNotice v-if="host.showsOtherPage" />
  <FloatingDecision v-else-if="waiting" :key="waiting.id" :approval="waiting" />
</template>
