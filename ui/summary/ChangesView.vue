<script setup lang="ts">
import { watchEffect } from 'vue'
import { useSessionId } from '../host/session.ts'
import { pageVisible } from '../kit/page.ts'
import ChangesPane from './ChangesPane.vue'
import { useOpenDeletions, viewedDeletions } from './deletions.ts'

const session = useSessionId() ?? ''

const deletions = useOpenDeletions(() => session)
watchEffect(() => {
  const latest = viewedDeletions.after(session, deletions.value).at(-1)
  if (latest && pageVisible.value) viewedDeletions.set(session, latest.ts)
})
</script>

<template>
  <div class="changes rh-page"><ChangesPane :session="session" /></div>
</template>

<style scoped>
.changes {
  gap: 12px;
}
</style>
