<script setup lang="ts">
import { computed } from 'vue'
import type { BreakerStatus } from '../../src/domain/wire.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import { post } from '../server/api.ts'
import { useAction } from '../server/resource.ts'
import { t as stats } from '../stats/strings.ts'
import { formatCountdown } from './countdown.ts'
import { t } from './strings.ts'

const TONES = { closed: 'green', open: 'red', 'half-open': 'yellow' } as const

const { breaker, now } = defineProps<{ breaker: BreakerStatus; now: number }>()
const emit = defineEmits<{ reset: [] }>()

const rest = computed(() => (breaker.retryAt ?? 0) - now)
const state = computed(() => (breaker.state === 'open' && rest.value <= 0 ? 'half-open' : breaker.state))

const action = useAction()
const reset = (): Promise<void> =>
  action.run(async () => {
    await post('/breaker/reset', { lane: breaker.lane })
    emit('reset')
  })
</script>

<template>
  <div class="rh-row" role="group" :aria-label="breaker.lane">
    <div class="rh-grow">
      <p class="rh-clip" :title="breaker.lane">{{ breaker.lane }}</p>
      <p v-if="breaker.failures > 0" class="note rh-muted">
        {{ t.failures(breaker.failures) }}
        <template v-if="state === 'open'">· {{ t.retry(formatCountdown(rest)) }}</template>
      </p>
      <p v-if="action.error" class="rh-muted rh-error" role="alert">{{ action.error }}</p>
    </div>
    <RhBadge :tone="TONES[state]">{{ stats[state] }}</RhBadge>
    <RhButton :disabled="action.busy || (state === 'closed' && breaker.failures === 0)" @click="reset">{{
      t.reset
    }}</RhButton>
  </div>
</template>

<style scoped>
.note {
  font-variant-numeric: tabular-nums;
}
</style>
