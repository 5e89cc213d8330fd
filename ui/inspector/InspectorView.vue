<script setup lang="ts">
import { computed, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { host } from '../host/state.ts'
import RhSection from '../kit/RhSection.vue'
import { onNewRow, useMirror } from '../server/mirror.ts'
import ApprovalList from './ApprovalList.vue'
import ApprovalPath from './ApprovalPath.vue'
import { usePlayer } from './player.ts'
import RuntimeStatus from './RuntimeStatus.vue'
import { chosen } from './selection.ts'
import StateBranches from './StateBranches.vue'
import StateChart from './StateChart.vue'
import { t } from './strings.ts'

const live = useMirror((mirror) => mirror.live)
const opened = ref<string>()

// A live approval is followed to its row.
watch(live, (approvals) => (chosen.value = approvals.find(({ id }) => id === chosen.value?.id) ?? chosen.value))
onNewRow((row) => {
  if (row.id === chosen.value?.id) chosen.value = row
})
onUnmounted(() => (chosen.value = undefined))

// While the host asks, the decision card floats over the foot of the chart, where the lit state is.
const page = useTemplateRef<HTMLElement>('page')
const isAsking = computed(() =>
  live.value.some(({ state, sessionId }) => state === 'asking' && sessionId === host.sessionId),
)
watch(
  [isAsking, page],
  ([asking]) => asking && page.value?.querySelector('[data-state=asking]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

const player = usePlayer(() => chosen.value)
const walked = computed(() => chosen.value?.trace.slice(0, player.step + 1) ?? [])
</script>

<template>
  <div ref="page" class="rh-page" :class="{ covered: isAsking }">
    <div class="columns">
      <RhSection class="chart" :title="t.chart" :help="t.chartHelp">
        <StateChart v-model="opened" :live="live" :walked="walked" />
      </RhSection>
      <div class="beside">
        <StateBranches v-if="opened" :state="opened" @close="opened = undefined" />
        <ApprovalPath v-else-if="chosen" :approval="chosen" :player="player" @close="chosen = undefined" />
        <ApprovalList v-else :live="live" />
        <RuntimeStatus :live="live" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.covered {
  --covered: calc(var(--rh-clearance) + 200px);
  padding-bottom: var(--covered);
  scroll-padding-bottom: var(--covered);
}
.columns {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  gap: 24px 48px;
}
.beside {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
}
@container tab (width < 660px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
