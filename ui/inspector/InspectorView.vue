<script setup lang="ts">
import { computed, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { useSessionId } from '../host/session.ts'
import RhSection from '../kit/RhSection.vue'
import { useMirror } from '../server/mirror.ts'
import ApprovalList from './ApprovalList.vue'
import ApprovalPath from './ApprovalPath.vue'
import { usePlayer } from './player.ts'
import RuntimeStatus from './RuntimeStatus.vue'
import { currentVersionOf, selectedApproval } from './selection.ts'
import StateBranches from './StateBranches.vue'
import StateChart from './StateChart.vue'
import { t } from './strings.ts'

const sessionId = useSessionId()
const mirror = useMirror((state) => state)
const live = computed(() => mirror.value.live)
const openedState = ref<string>()

const approval = computed(() => selectedApproval.value && currentVersionOf(selectedApproval.value, mirror.value))
onUnmounted(() => (selectedApproval.value = undefined))

// While the host asks, the floating card covers the bottom of the chart, so the highlighted state is scrolled into view.
const page = useTemplateRef<HTMLElement>('page')
const isAsking = computed(() =>
  live.value.some((approval) => approval.state === 'asking' && approval.sessionId === sessionId),
)
watch(
  [isAsking, page],
  ([asking]) => asking && page.value?.querySelector('[data-state=asking]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

const player = usePlayer(() => approval.value)
const visitedSteps = computed(() => approval.value?.trace.slice(0, player.step + 1) ?? [])
</script>

<template>
  <div ref="page" class="rh-page" :class="{ covered: isAsking }">
    <div class="columns">
      <RhSection class="chart" :title="t.chart" :help="t.chartHelp">
        <StateChart v-model="openedState" :live="live" :visited-steps="visitedSteps" />
      </RhSection>
      <div class="beside">
        <StateBranches v-if="openedState" :state="openedState" @close="openedState = undefined" />
        <ApprovalPath
          v-else-if="approval"
          :approval="approval"
          :player="player"
          @close="selectedApproval = undefined"
        />
        <ApprovalList v-else :live="live" />
        <RuntimeStatus :live="live" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.covered {
  --covered: calc(var(--rh-clearance) + 320px);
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
