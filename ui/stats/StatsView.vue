<script setup lang="ts">
import { computed } from 'vue'
import { DECIDERS } from '../../src/domain/row.ts'
import type { StatsReply } from '../../src/domain/wire.ts'
import { DECIDER_LOOKS } from '../approval/words.ts'
import WatchAgreement from '../control/WatchAgreement.vue'
import { say } from '../i18n.ts'
import BarChart from '../kit/BarChart.vue'
import { formatDate, formatDuration, formatNumber, formatPercent } from '../kit/format.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhSection from '../kit/RhSection.vue'
import RhState from '../kit/RhState.vue'
import RhTile from '../kit/RhTile.vue'
import { useResource } from '../server/resource.ts'
import { scopedSession } from '../tab/scope.ts'
import ScopeSelect from '../tab/ScopeSelect.vue'
import { barsOf } from './buckets.ts'
import GateTiles from './GateTiles.vue'
import ModelTable from './ModelTable.vue'
import { t } from './strings.ts'

const DAY_MS = 86_400_000
const DAY = { month: 'short', day: 'numeric' } as const
const TIME = { hour: '2-digit', minute: '2-digit' } as const

const stats = useResource<StatsReply>('/stats', () => ({ session: scopedSession.value }), ['rows', 'entries', 'health'])
const series = computed(() =>
  DECIDERS.map((decider) => ({ ...DECIDER_LOOKS[decider], label: say(DECIDER_LOOKS[decider].label) })),
)

function labelledBars(overTime: StatsReply['overTime']): { label: string; values: number[] }[] {
  const bars = barsOf(overTime)
  const format = { ...(bars.length * overTime.bucketMs > DAY_MS && DAY), ...(overTime.bucketMs < DAY_MS && TIME) }
  return bars.map(({ start, values }) => ({ label: formatDate(start, format), values }))
}
</script>

<template>
  <div class="rh-page">
    <p class="scope"><ScopeSelect /></p>
    <RhLoaded v-slot="{ data }" :resource="stats">
      <RhNotice v-if="data.badLines > 0" tone="yellow">{{ t.badLines(data.badLines) }}</RhNotice>
      <RhState v-if="data.total === 0" kind="empty" :title="t.empty" :detail="t.emptyHelp" />
      <template v-else>
        <div class="rh-tiles">
          <RhTile :label="t.saved" :value="formatNumber(data.promptsSaved)">{{
            t.ofAll(formatPercent(data.promptsSaved / data.total), data.total)
          }}</RhTile>
          <RhTile :label="t.byMemory" :value="formatNumber(data.byDecider.memory)" />
          <RhTile :label="t.byAi" :value="formatNumber(data.byDecider.ai)" />
          <RhTile :label="t.byYou" :value="formatNumber(data.byDecider.human)" />
        </div>
        <WatchAgreement v-if="data.watch.length > 0" :watch="data.watch" />
        <RhSection :title="t.overTime" :help="t.eachBar(formatDuration(data.overTime.bucketMs))">
          <BarChart :label="t.overTime" :series="series" :bars="labelledBars(data.overTime)" />
        </RhSection>
        <RhSection v-if="data.models.length > 0" :title="t.models"><ModelTable :models="data.models" /></RhSection>
      </template>
      <RhSection :title="t.gate"><GateTiles :stats="data" /></RhSection>
    </RhLoaded>
  </div>
</template>

<style scoped>
.scope {
  margin: -4px 0 -12px;
}
</style>
