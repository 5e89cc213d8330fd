<script setup lang="ts">
import { computed, type CSSProperties, onMounted, onUnmounted, ref } from 'vue'
import type { LiveApproval, PendingApproval, PendingReply } from '../../src/domain/wire.ts'
import { approvalPanel, openSession } from '../host/seats.ts'
import { useListener } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import { mainSettings } from '../server/config.ts'
import { onNewRow } from '../server/mirror.ts'
import { useResource } from '../server/resource.ts'
import DecisionCard from './DecisionCard.vue'
import { permission, requestPermission } from './notifications.ts'
import { useWaitingSessions } from './others.ts'
import { t } from './strings.ts'

const { approval } = defineProps<{ approval: LiveApproval }>()

// The stream carries only the start of the arguments and no diff, so the whole request is fetched.
const pending = useResource<PendingReply>('/pending', () => ({ session: approval.sessionId }), [
  'health',
  'memory',
  'settings',
])
// An offer that is taken in another session is no longer one here.
onNewRow(({ granted }) => granted && void pending.reload())
const whole = computed((): PendingApproval => {
  const fetched = pending.data?.pending.find(({ id }) => id === approval.id)
  // These change while the request waits, and the stream has the latest.
  const { chosenOffer, note, isReasonGone, aiRetryAt } = approval
  return { ...approval, offers: [], ...fetched, chosenOffer, note, isReasonGone, aiRetryAt }
})

// The host hides the cards above the composer while it asks, and with them the one about other sessions.
const { sessions: otherSessions } = useWaitingSessions()
const elsewhere = computed(() => (mainSettings.value.cards ? otherSessions.value[0] : undefined))

const isEnlarged = ref(false)

const GAP = 8
/** The host's title and tabs end this far from the top of the window. */
const TOP = 84
/** The card's header always shows, even when the host's panel leaves no room for it under the tabs. */
const MIN_HEIGHT = 46
const MEASURE_INTERVAL_MS = 100
/** How long the host's panel is waited for, before the card takes a corner instead. */
const PANEL_WAIT_MS = 1000

const place = ref<CSSProperties>()
let missingSince: number | undefined

/** Places the card just above the host's panel. It is measured on a timer, because it moves without any event. */
function measure(): void {
  const panel = approvalPanel()?.getBoundingClientRect()
  if (panel?.width) {
    missingSince = undefined
    const height = Math.max(MIN_HEIGHT, panel.top - GAP - TOP)
    place.value = {
      left: `${panel.left}px`,
      width: `${panel.width}px`,
      bottom: `${innerHeight - panel.top + GAP}px`,
      '--rh-card-max-height': `${height}px`,
    }
    return
  }
  missingSince ??= Date.now()
  const corner = { top: `${TOP}px`, right: '16px', width: 'min(480px, 100vw - 32px)', '--rh-card-max-height': '60vh' }
  place.value = Date.now() - missingSince > PANEL_WAIT_MS ? corner : undefined
}

const timer = setInterval(measure, MEASURE_INTERVAL_MS)
onMounted(measure)
onUnmounted(() => clearInterval(timer))
useListener(window, 'resize', measure)
</script>

<template>
  <div
    v-if="place && (pending.data || pending.error)"
    class="floating"
    :class="{ enlarged: isEnlarged }"
    :style="isEnlarged ? undefined : place"
    data-review-hub="decision"
  >
    <DecisionCard v-model:enlarged="isEnlarged" :approval="whole" :error="pending.error">
      <RhButton
        v-if="mainSettings.notifications && permission === 'default'"
        kind="ghost"
        icon="bell"
        :label="t.notifyMe"
        @click="requestPermission"
      />
      <template v-if="elsewhere" #elsewhere>
        <button
          type="button"
          class="elsewhere rh-row"
          data-tone="yellow"
          :title="t.open(elsewhere.title)"
          @click="openSession(elsewhere.id)"
        >
          <span class="rh-dot" />
          <span class="rh-clip">{{ t.waitingElsewhere(otherSessions.length, elsewhere.title) }}</span>
        </button>
      </template>
    </DecisionCard>
  </div>
</template>

<style scoped>
.floating {
  position: fixed;
  display: flex;
  flex-direction: column;
  max-height: var(--rh-card-max-height);
  pointer-events: auto;
}
.enlarged {
  --rh-card-max-height: calc(100vh - 16px);
  inset: 8px;
  max-width: 1100px;
  margin: auto;
}
.enlarged > * {
  flex: 1;
}
.enlarged :deep(.subject) {
  flex: 0 1 auto;
  min-height: 116px;
  max-height: none;
}
.elsewhere {
  flex: none;
  margin: -6px 16px 6px;
  color: var(--rh-tone-text);
  font-size: 12px;
}
.elsewhere:hover {
  text-decoration: underline;
}
</style>
