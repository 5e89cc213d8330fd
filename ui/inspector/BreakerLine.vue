<script setup lang="ts">
import { computed } from 'vue'
import type { BreakerStatus } from '../../src/domain/wire.ts'
import RhBadge from '../kit/RhBadge.vue'
import { t as stats } from '../stats/strings.ts'
import ResetBreakerButton from '../status/ResetBreakerButton.vue'
import { formatCountdown } from './countdown.ts'
import { t } from './strings.ts'

const TONES = { closed: 'green', open: 'red', 'half-open': 'yellow' } as const

const { breaker, now } = defineProps<{ breaker: BreakerStatus; now: number }>()

const cooldownLeft = computed(() => (breaker.retryAt ?? 0) - now)
const state = computed(() => (breaker.state === 'open' && cooldownLeft.value <= 0 ? 'half-open' : breaker.state))
</script>

<template>
  <div class="rh-row" role="group" :aria-label="breaker.lane">
    <div class="rh-grow">
      <p class="rh-clip" :title="breaker.lane">{{ breaker.lane }}</p>
      <p v-if="breaker.failures > 0" class="note rh-muted">
        {{ t.failures(breaker.failures) }}
        <template v-if="state === 'open'">· {{ t.retry(formatCountdown(cooldownLeft)) }}</template>
      </p>
      <p v-if="breaker.failures > 0 && breaker.cause" class="note rh-muted">{{ breaker.cause }}</p>
    </div>
    <RhBadge :tone="TONES[state]">{{ stats[state] }}</RhBadge>
    <ResetBreakerButton :lanes="[breaker.lane]" :disabled="state === 'closed' && breaker.failures === 0" />
  </div>
</template>

<style scoped>
.note {
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
</style>
