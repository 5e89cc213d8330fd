<script setup lang="ts">
import { computed } from 'vue'
import type { StatsReply } from '../../src/domain/wire.ts'
import { useSessionId } from '../host/session.ts'
import { formatDuration, formatNumber, formatTime } from '../kit/format.ts'
import { useNow } from '../kit/page.ts'
import RhTile from '../kit/RhTile.vue'
import { useSettings } from '../server/config.ts'
import { t } from './strings.ts'

const { stats } = defineProps<{ stats: StatsReply }>()

const sessionId = useSessionId()
const settings = useSettings()

// The server sends no frame when the budget refills or a breaker's cool-down ends, so the clock is followed here.
const now = useNow(1000)

const budgetLeft = computed(() => {
  const { aiBudgetCalls, aiBudgetWindowMs } = settings.value
  const spentAt = stats.budgets.find((budget) => budget.sessionId === sessionId)?.spentAt ?? []
  return Math.max(0, aiBudgetCalls - spentAt.filter((time) => time > now.value - aiBudgetWindowMs).length)
})
const tripped = computed(() => stats.breakers.filter(({ state }) => state !== 'closed'))
const breakerState = computed(() => {
  if (tripped.value.some(({ retryAt = 0 }) => retryAt > now.value)) return 'open'
  return tripped.value.length > 0 ? 'half-open' : 'closed'
})
</script>

<template>
  <div class="rh-tiles">
    <RhTile :label="t.cache" :value="formatNumber(stats.cacheSize)">{{ t.cacheHelp }}</RhTile>
    <RhTile :label="t.budget" :value="`${budgetLeft} / ${settings.aiBudgetCalls}`">{{
      t.budgetHelp(formatDuration(settings.aiBudgetWindowMs))
    }}</RhTile>
    <RhTile :label="t.breaker" :value="t[breakerState]">
      <p v-for="{ lane, retryAt = 0 } in tripped" :key="lane">
        {{ lane }} <template v-if="retryAt > now">· {{ t.retryAt(formatTime(retryAt)) }}</template>
      </p>
      <p v-if="tripped.length === 0">{{ t.allWell }}</p>
    </RhTile>
  </div>
</template>
