<script setup lang="ts">
import { computed } from 'vue'
import { type Comparison, EXAMPLES, type TuningReply } from '../../src/domain/tuning.ts'
import { say } from '../i18n.ts'
import { formatDuration, formatTime } from '../kit/format.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import MeasureBars from './MeasureBars.vue'
import { measures } from './measures.ts'
import { t } from './strings.ts'

const { reply, comparison } = defineProps<{ reply: TuningReply; comparison: Comparison }>()
defineEmits<{ budget: [calls: number] }>()

/** The recorded counts get a bar only if they differ from the replay, which happens after a change of settings. */
const bars = computed(() => {
  const { recorded, now, proposed } = comparison
  const differs = recorded && JSON.stringify(recorded) !== JSON.stringify(now)
  return [
    ...(differs ? [{ label: t.recorded, tally: recorded }] : []),
    { label: t.now, tally: now },
    { label: t.proposed, tally: proposed },
  ]
})

const notes = computed(() => {
  const { truncated, rows, otherPrompts, overriding } = reply.ledger
  if (comparison.traffic !== 'ledger') return []
  return [
    comparison.proposed.unknown > 0 ? t.unknownHelp(comparison.proposed.unknown) : '',
    truncated ? t.truncated(rows) : '',
    otherPrompts > 0 ? t.otherPrompts(otherPrompts) : '',
    overriding.length > 0 ? t.overriding(overriding.length) : '',
  ].filter(Boolean)
})
</script>

<template>
  <p v-if="comparison.traffic === 'ledger'" class="rh-muted">
    {{ t.fromLedger(comparison.requests, formatTime(reply.ledger.since ?? 0)) }}
  </p>
  <p v-else class="rh-muted">
    <RhBadge tone="violet">{{ t.example }}</RhBadge> {{ say(EXAMPLES[comparison.traffic].about) }}
  </p>
  <div class="measures rh-box">
    <MeasureBars v-for="measure in measures()" :key="measure.title" :measure="measure" :bars="bars" />
  </div>
  <RhNotice v-if="comparison.suggestedBudget === null" tone="yellow">{{ t.noSuggestion }}</RhNotice>
  <RhNotice v-else tone="blue">
    {{ t.suggestion(comparison.suggestedBudget, formatDuration(reply.proposed.aiBudgetWindowMs)) }}
    <template #actions>
      <RhButton
        :disabled="comparison.suggestedBudget === reply.proposed.aiBudgetCalls"
        @click="$emit('budget', comparison.suggestedBudget)"
        >{{ t.useIt }}</RhButton
      >
    </template>
  </RhNotice>
  <ul class="rh-muted">
    <li v-for="note in notes" :key="note">{{ note }}</li>
  </ul>
</template>

<style scoped>
.measures {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}
</style>
