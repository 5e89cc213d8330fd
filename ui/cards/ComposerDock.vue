<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import SavingCard from '../checkpoints/SavingCard.vue'
import { useLoosened } from '../control/loosened.ts'
import LoosenedCard from '../control/LoosenedCard.vue'
import ModeNotice from '../control/ModeNotice.vue'
import { openSession } from '../host/seats.ts'
import { useSessionId } from '../host/session.ts'
import { host } from '../host/state.ts'
import RhNotice from '../kit/RhNotice.vue'
import { send } from '../server/api.ts'
import { useSettings } from '../server/config.ts'
import { useMirror } from '../server/mirror.ts'
import { useAction } from '../server/resource.ts'
import DeletedFilesCard from '../summary/DeletedFilesCard.vue'
import ApprovalCard from './ApprovalCard.vue'
import { cardOf, closedCards } from './current.ts'
import { useOtherSessions } from './others.ts'
import OtherSessionsCard from './OtherSessionsCard.vue'

const sessionId = useSessionId()
const settings = useSettings()
const mirror = useMirror((state) => state)
const card = computed(() => cardOf(mirror.value, sessionId, settings.value.hintMs))
/** The cards that are about no one session show once, and not again in a chat that is open beside the main one. */
const isMain = computed(() => sessionId === host.sessionId)
const { sessions, dismiss } = useOtherSessions()
const { loosenings: loosened, dismiss: dismissLoosened } = useLoosened()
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
    <!-- These three show even when the `cards` setting is off. -->
    <LoosenedCard v-if="isMain && loosened.length > 0" :loosenings="loosened" @close="dismissLoosened" />
    <ModeNotice v-if="settings.mode !== 'on'" :mode="settings.mode" />
    <SavingCard />
    <template v-if="settings.cards">
      <DeletedFilesCard />
      <OtherSessionsCard
        v-if="isMain && sessions.length > 0"
        :sessions="sessions"
        @close="dismiss"
        @open="openSession"
      />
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
