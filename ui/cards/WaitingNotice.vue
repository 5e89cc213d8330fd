<script setup lang="ts">
import { openSession } from '../host/seats.ts'
import { mainSettings } from '../server/config.ts'
import { useWaitingSessions } from './others.ts'
import OtherSessionsCard from './OtherSessionsCard.vue'

// Leads back to a waiting request from a page that has no composer, and so no dock.
const { sessions, dismiss } = useWaitingSessions()
</script>

<template>
  <div v-if="mainSettings.cards && sessions.length > 0" class="notice" data-review-hub="notice">
    <OtherSessionsCard :sessions="sessions" @close="dismiss" @open="openSession" />
  </div>
</template>

<style scoped>
/* The host's pages have their buttons at the top, and their switches on the right. */
.notice {
  position: fixed;
  inset: auto 0 16px;
  width: min(340px, 100vw - 144px);
  margin-inline: auto;
  border-radius: 14px;
  box-shadow: var(--dsw-shadow-lv2);
  pointer-events: auto;
}
</style>
