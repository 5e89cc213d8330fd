<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { type Comparison, EXAMPLES, type GateLimits, type TuningReply } from '../../src/domain/tuning.ts'
import { say } from '../i18n.ts'
import { keptRef } from '../kit/kept.ts'
import RhButton from '../kit/RhButton.vue'
import RhLoaded from '../kit/RhLoaded.vue'
import RhSection from '../kit/RhSection.vue'
import RhSelect from '../kit/RhSelect.vue'
import { useResource } from '../server/resource.ts'
import ComparisonChart from './ComparisonChart.vue'
import { t } from './strings.ts'

type Traffic = Comparison['traffic']

const { saved, proposed } = defineProps<{ saved: GateLimits; proposed: GateLimits }>()
defineEmits<{ budget: [calls: number] }>()

const traffic = keptRef<Traffic>('tuning traffic', 'ledger')
const hasLedger = ref(true)

// New rows do not start a replay, because it takes a while, and the figures should hold still while they are compared.
const result = useResource<TuningReply>('/tune', () => ({ ...proposed, examples: traffic.value !== 'ledger' }), [
  'entries',
])
watch(() => JSON.stringify(saved), result.reload)

/** The last result is kept while the next one loads, so that the bars move instead of vanishing. */
const shown = shallowRef<TuningReply>()
watch(
  () => result.data,
  (reply) => {
    if (!reply) return
    shown.value = reply
    if (traffic.value === 'ledger') hasLedger.value = reply.comparisons[0]?.traffic === 'ledger'
  },
)

const comparison = computed(
  () => shown.value?.comparisons.find((each) => each.traffic === traffic.value) ?? shown.value?.comparisons[0],
)
const options = computed(() => [
  ...(hasLedger.value ? [{ value: 'ledger' as Traffic, label: t.ledger }] : []),
  ...Object.entries(EXAMPLES).map(([value, { name }]) => ({ value: value as Traffic, label: say(name) })),
])

async function refresh(): Promise<void> {
  if (!hasLedger.value) traffic.value = 'ledger'
  await result.reload()
}
</script>

<template>
  <RhSection :title="t.effect" :help="hasLedger ? '' : t.noLedger" :aria-busy="!result.data && !result.error">
    <template #actions>
      <RhSelect
        v-if="comparison"
        :model-value="comparison.traffic"
        :label="t.traffic"
        :options="options"
        @update:model-value="traffic = $event"
      />
      <RhButton kind="ghost" icon="refresh" :label="t.again" @click="refresh" />
    </template>
    <RhLoaded v-slot="{ data }" :resource="{ ...result, data: shown }">
      <div class="result rh-stack">
        <ComparisonChart v-if="comparison" :reply="data" :comparison="comparison" @budget="$emit('budget', $event)" />
      </div>
    </RhLoaded>
  </RhSection>
</template>

<style scoped>
[aria-busy='true'] .result {
  opacity: 0.5;
  transition: opacity 0.2s 0.3s;
}
</style>
