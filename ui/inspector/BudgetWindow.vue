<script setup lang="ts">
import { computed } from 'vue'
import type { BudgetStatus } from '../../src/domain/wire.ts'
import { useSessionId } from '../host/session.ts'
import { sessionTitle } from '../host/state.ts'
import { formatDuration } from '../kit/format.ts'
import { common } from '../kit/strings.ts'
import { formatCountdown } from './countdown.ts'
import { t } from './strings.ts'

const { budget, now } = defineProps<{ budget: BudgetStatus; now: number }>()

const sessionId = useSessionId()
const name = computed(() => (budget.sessionId === sessionId ? common.thisSession : sessionTitle(budget.sessionId)))
const spent = computed(() => budget.spentAt.filter((time) => time > now - budget.windowMs))
/** While the budget is spent, this is the time of the call that has to leave the window before the next is allowed. */
const oldestCountedAt = computed(() => spent.value.at(-budget.limit))
</script>

<template>
  <div class="budget" role="group" :aria-label="name" :data-tone="oldestCountedAt ? 'yellow' : 'blue'">
    <p class="rh-row">
      <span class="rh-grow rh-clip">{{ name }}</span>
      <span class="rh-muted">{{ t.spent(spent.length, budget.limit, formatDuration(budget.windowMs)) }}</span>
    </p>
    <div class="track"><div :style="{ width: `${Math.min(100, (100 * spent.length) / budget.limit)}%` }" /></div>
    <p v-if="oldestCountedAt" class="rh-muted">
      {{ t.refill(formatCountdown(oldestCountedAt + budget.windowMs - now)) }}
    </p>
  </div>
</template>

<style scoped>
.budget {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  font-variant-numeric: tabular-nums;
}
.track {
  overflow: hidden;
  border-radius: 3px;
  background: var(--rh-hover);
}
.track div {
  height: 6px;
  background: var(--rh-tone);
  transition: width 0.3s;
}
</style>
