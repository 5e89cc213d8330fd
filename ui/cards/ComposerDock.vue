<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import DeletedFilesCard from '../changes/DeletedFilesCard.vue'
import ControlCards from '../control/ControlCards.vue'
import { openSession } from '../host/seats.ts'
import { host } from '../host/state.ts'
import RhNotice from '../kit/RhNotice.vue'
import { send } from '../server/api.ts'
import { settings } from '../server/config.ts'
import { useMirror } from '../server/mirror.ts'
import { useAction } from '../server/resource.ts'
import ApprovalCard from './ApprovalCard.vue'
import { cardOf, closedCards } from './current.ts'
import { useOtherSessions } from './others.ts'
import OtherSessionsCard from './OtherSessionsCard.vue'

const mirror = useMirror((state) => state)
const card = computed(() => cardOf(mirror.value, host.sessionId, settings.value.hintMs))
const { sessions, dismiss } = useOtherSessions()
const skipping = useAction()

const expired = ref(false)
watchEffect((onCleanup) => {
  const left = (card.value?.until ?? Infinity) - Date.now()
  expired.value = left <= 0
  if (left <= 0 || left === Infinity) return
  const timer = setTimeout(() => (expired.value = true), left)
  onCleanup(() => clearTimeout(timer))
})

const skip = (id: string): Promise<void> => skipping.run(() => send('/skip', { id }))
</script>

<template>
  <!-- Preventing mousedown keeps the caret in the composer when a card is clicked. -->
  <div class="dock rh-stack" data-review-hub="dock" @mousedown.prevent>
    <ControlCards />
    <template v-if="settings.cards">
      <DeletedFilesCard />
      <OtherSessionsCard v-if="sessions.length > 0" :sessions="sessions" @close="dismiss" @open="openSession" />
      <template v-if="card && !expired && !closedCards.has(card.key)">
        <RhNotice v-if="skipping.error && card.key.endsWith(':reviewing')">{{ skipping.error }}</RhNotice>
        <ApprovalCard :approval="card.approval" @close="closedCards.add(card.key)" @skip="skip(card.approval.id)" />
      </template>
    </template>
  </div>
</template>

<style scoped>
.dock {
  gap: 6px;
  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px));
  max-width: var(--dsh-composer-card-max-width, 780px);
  margin: 0 auto;
}
.dock:not(:has(*)) {
  display: none;
}
</style>
