<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import SavingCard from '../checkpoints/SavingCard.vue'
import { useLoosened } from '../control/loosened.ts'
import LoosenedCard from '../control/LoosenedCard.vue'
import ModeNotice from '../control/ModeNotice.vue'
import { openSession } from '../host/seats.ts'
import { useSessionId } from '../host/session.ts'
import { host } from '../host/state.ts'
import RhIcon from '../kit/RhIcon.vue'
import RhNotice from '../kit/RhNotice.vue'
import { send } from '../server/api.ts'
import { useSettings } from '../server/config.ts'
import { useMirror } from '../server/mirror.ts'
import { useAction } from '../server/resource.ts'
import DeletedFilesCard from '../summary/DeletedFilesCard.vue'
import ApprovalCard from './ApprovalCard.vue'
import { cardOf, closedCards } from './current.ts'
import { useSurplusCards } from './fold.ts'
import { useOtherSessions } from './others.ts'
import OtherSessionsCard from './OtherSessionsCard.vue'
import { t } from './strings.ts'

const sessionId = useSessionId()
const settings = useSettings()
const mirror = useMirror((state) => state)
const card = computed(() => cardOf(mirror.value, sessionId, settings.value.hintMs))
/** The cards that are about no one session show once, and not again in a chat that is open beside the main one. */
const isMain = computed(() => sessionId === host.sessionId)
const { sessions, dismiss } = useOtherSessions()
const { loosenings: loosened, dismiss: dismissLoosened } = useLoosened()
const skipping = useAction()

const surplus = useSurplusCards(useTemplateRef('list'))
const showsAll = ref(false)
watch(surplus, ({ length }) => (showsAll.value &&= length > 0))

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
    <!-- The most urgent come first, since the last are folded away when there are many. Three show even with `cards` off. -->
    <div ref="list" class="list rh-stack" :class="{ folded: !showsAll }">
      <SavingCard />
      <template v-if="settings.cards && card && !expired && !closedCards.has(card.key)">
        <RhNotice v-if="skipping.error && card.key.endsWith(':reviewing')">{{ skipping.error }}</RhNotice>
        <ApprovalCard :approval="card.approval" @close="closedCards.add(card.key)" @skip="skip(card.approval.id)" />
      </template>
      <LoosenedCard v-if="isMain && loosened.length > 0" :loosenings="loosened" @close="dismissLoosened" />
      <OtherSessionsCard
        v-if="settings.cards && isMain && sessions.length > 0"
        :sessions="sessions"
        @close="dismiss"
        @open="openSession"
      />
      <DeletedFilesCard v-if="settings.cards" />
      <ModeNotice v-if="settings.mode !== 'on'" :mode="settings.mode" />
    </div>
    <button
      v-if="surplus.length > 0"
      type="button"
      class="more rh-row"
      :aria-expanded="showsAll"
      @click="showsAll = !showsAll"
    >
      <span class="rh-grow rh-clip">{{ showsAll ? t.fewerCards : t.moreCards(surplus) }}</span>
      <RhIcon name="chevron" :size="12" :class="{ flipped: !showsAll }" />
    </button>
  </div>
</template>

<style scoped>
.dock {
  gap: 4px;
  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px));
  max-width: var(--dsh-composer-card-max-width, 780px);
  margin: 0 auto;
}
.dock:not(:has(.list > *)) {
  display: none;
}
.list {
  position: relative;
  gap: 6px;
  max-height: 50vh;
  overflow-y: auto;
}
.folded {
  max-height: none;
  overflow: hidden;
}
/* A folded card keeps its size, so that it can still be measured. */
.folded > :deep([data-surplus]) {
  position: absolute;
  inset: 0 0 auto;
  visibility: hidden;
}
.more {
  padding: 1px 14px;
  border: 1px solid var(--rh-line);
  border-radius: 12px;
  background: var(--rh-surface);
  color: var(--rh-text-2);
  font-size: 12px;
}
.flipped {
  rotate: 180deg;
}
</style>
