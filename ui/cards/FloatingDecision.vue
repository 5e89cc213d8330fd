<script setup lang="ts">
import { computed, type CSSProperties, onMounted, onUnmounted, ref } from 'vue'
import type { LiveApproval, PendingReply } from '../../src/domain/wire.ts'
import { approvalPanel } from '../host/seats.ts'
import { useListener } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import { settings } from '../server/config.ts'
import { useResource } from '../server/resource.ts'
import DecisionCard from './DecisionCard.vue'
import { permission, requestPermission } from './notifications.ts'
import { t } from './strings.ts'

const { approval } = defineProps<{ approval: LiveApproval }>()

/** Frames carry capped arguments, and no diff. */
const pending = useResource<PendingReply>('/pending', () => ({ session: approval.sessionId }), ['health'])
const whole = computed(() => pending.data?.pending.find(({ id }) => id === approval.id))

const GAP = 8
/** Leaves the host's title and tabs free. */
const TOP = 84
const MEASURE_MS = 100
/** How long the host's panel is waited for, before the card takes a corner instead. */
const PANEL_WAIT_MS = 1000

const place = ref<CSSProperties>()
let missingSince: number | undefined

/** Sits on top of the host's panel, never over it. That panel moves with the layout and reports nothing. */
function measure(): void {
  const panel = approvalPanel()?.getBoundingClientRect()
  if (panel?.width) {
    missingSince = undefined
    const height = Math.max(0, panel.top - GAP - Math.min(TOP, panel.top / 4))
    place.value = {
      left: `${panel.left}px`,
      width: `${panel.width}px`,
      bottom: `${innerHeight - panel.top + GAP}px`,
      maxHeight: `${height}px`,
    }
    return
  }
  missingSince ??= Date.now()
  const corner = { top: `${TOP}px`, right: '16px', width: 'min(480px, 100vw - 32px)', maxHeight: '40vh' }
  place.value = Date.now() - missingSince > PANEL_WAIT_MS ? corner : undefined
}

const timer = setInterval(measure, MEASURE_MS)
onMounted(measure)
onUnmounted(() => clearInterval(timer))
useListener(window, 'resize', measure)
</script>

<template>
  <div v-if="place && (pending.data || pending.error)" class="floating" :style="place" data-review-hub="decision">
    <DecisionCard :approval="whole ?? approval" :error="pending.error">
      <RhButton
        v-if="settings.notifications && permission === 'default'"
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
  pointer-events: auto;
}
</style>
