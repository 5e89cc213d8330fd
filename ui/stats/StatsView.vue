<script setup lang="ts">
import { computed } from 'vue'
import { type Decider, DECIDERS } from '../../src/domain/row.ts'
import type { StatsReply } from '../../src/domain/wire.ts'
import { DECIDER_BADGES } from '../approval/words.ts'
import WatchAgreement from '../control/WatchAgreement.vue'
import { say } from '../i18n.ts'
import BarChart from '../kit/BarChart.vue'
import { DAYS, formatDate, formatDuration, formatNumber, formatPercent, timeZone } from '../kit/format.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhSection from '../kit/RhSection.vue'
import RhState from '../kit/RhState.vue'
import RhTile from '../kit/RhTile.vue'
import { common } from '../kit/strings.ts'
import { useResource } from '../server/resource.ts'
import { useScopedSession } from '../tab/scope.ts'
import ScopeSelect from '../tab/ScopeSelect.vue'
import { barsOf } from './buckets.ts'
import GateTiles from './GateTiles.vue'
import ModelTable from './ModelTable.vue'
import ReasonList from './ReasonList.vue'
import { t } from './strings.ts'

const scopedSession = useScopedSession()

const DAY = { month: 'short', day: 'numeric' } as const
const TIME = { hour: '2-digit', minute: '2-digit' } as const

const stats = useResource<StatsReply>('/stats', () => ({ session: scopedSession.value, timeZone }), [
  'rows',
  'entries',
  'health',
])
const series = computed(() =>
  DECIDERS.map((decider) => ({ ...DECIDER_BADGES[decider], label: say(DECIDER_BADGES[decider].label) })),
)

/** The tiles add up to all requests. The last two deciders are rare, and get one only once they have decided something. */
function tilesOf({ byDecider }: StatsReply): Decider[] {
  return DECIDERS.filter((decider) => byDecider[decider] > 0 || (decider !== 'external' && decider !== 'fallback'))
}

function labelledBars(overTime: StatsReply['overTime']): { label: string; values: number[] }[] {
  const bars = barsOf(overTime)
  const spansDays = bars.length * overTime.bucketMs > DAYS.ms
  const labelOf = (start: number): string => {
    if (overTime.bucketMs < DAYS.ms) return formatDate(start, spansDays ? { ...DAY, ...TIME } : TIME)
    // A day is named by its noon, since a change to or from summer time moves the start of an empty bar by an hour.
    return formatDate(start + DAYS.ms / 2, DAY)
  }
  return bars.map(({ start, values }) => ({ label: labelOf(start), values }))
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
          <RhTile
            v-for="decider in tilesOf(data)"
            :key="decider"
            :label="t[decider]"
            :value="formatNumber(data.byDecider[decider])"
          />
        </div>
        <p class="coverage rh-muted">
          {{ common.keptRows(data.limits.maxEntriesPerSession, data.limits.retentionDays) }}
        </p>
        <ReasonList v-if="data.byWhy.length > 0" :by-why="data.byWhy" />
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
.coverage {
  margin-top: -16px;
}
.scope {
  margin: -4px 0 -12px;
}
</style>
