<script setup lang="ts">
import { computed, type CSSProperties, onMounted, onUnmounted, ref } from 'vue'
import type { LiveApproval, PendingApproval, PendingReply } from '../../src/domain/wire.ts'
import { approvalPanel } from '../host/seats.ts'
import { useListener } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import { mainSettings } from '../server/config.ts'
import { useResource } from '../server/resource.ts'
import DecisionCard from './DecisionCard.vue'
import { permission, requestPermission } from './notifications.ts'
import { t } from './strings.ts'

const { approval } = defineProps<{ approval: LiveApproval }>()

// The stream carries only the start of the arguments and no diff, so the whole request is fetched.
const pending = useResource<PendingReply>('/pending', () => ({ session: approval.sessionId }), ['health'])
const whole = computed((): PendingApproval => {
  const fetched = pending.data?.pending.find(({ id }) => id === approval.id)
  // The chosen offer and the note change while the request waits, and the stream has the latest.
  return { ...approval, offers: [], ...fetched, chosenOffer: approval.chosenOffer, note: approval.note }
})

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
  <div v-if="place && (pending.data || pending.error)" class="floating" :style="place" data-review-hub="decision">
    <DecisionCard :approval="whole" :error="pending.error">
      <RhButton
        v-if="mainSettings.notifications && permission === 'default'"
        kind="ghost"
        icon="bell"
        :label="t.notifyMe"
        @click="requestPermission"
      />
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
</style>
