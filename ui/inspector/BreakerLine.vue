<script setup lang="ts">
import { computed } from 'vue'
import type { BreakerStatus } from '../../src/domain/wire.ts'
import { sayCause } from '../i18n.ts'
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
  <div class="rh-row rh-wrap" role="group" :aria-label="breaker.lane">
    <div class="words rh-grow">
      <p class="note">{{ breaker.lane }}</p>
      <p v-if="breaker.failures > 0" class="note rh-muted">
        {{ t.failures(breaker.failures) }}
        <template v-if="state === 'open'">· {{ t.retry(formatCountdown(cooldownLeft)) }}</template>
      </p>
      <p v-if="breaker.failures > 0 && breaker.cause" class="note rh-muted">{{ sayCause(breaker.cause) }}</p>
    </div>
    <RhBadge :tone="TONES[state]">{{ stats[state] }}</RhBadge>
    <ResetBreakerButton :lanes="[breaker.lane]" :disabled="state === 'closed' && breaker.failures === 0" />
  </div>
</template>

<style scoped>
/* The buttons go below a long name, which is never cut, since two models may differ only at its end. */
.words {
  flex-basis: 200px;
}
.note {
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
</style>
