<script setup lang="ts">
import { computed } from 'vue'
import type { LedgerStats } from '../../src/domain/ledger.ts'
import { REASONS } from '../../src/domain/reasons.ts'
import { say } from '../i18n.ts'
import { formatNumber, formatPercent } from '../kit/format.ts'
import RhSection from '../kit/RhSection.vue'
import { t } from './strings.ts'

const { byWhy } = defineProps<{ byWhy: LedgerStats['byWhy'] }>()

const reasons = computed(() => {
  const total = byWhy.reduce((sum, { count }) => sum + count, 0)
  return byWhy.map(({ why, count }) => ({ why, count, share: count / total, ...REASONS[why] }))
})
</script>

<template>
  <RhSection :title="t.whyAsked" :help="t.whyAskedHelp">
    <ol class="rh-list">
      <li v-for="{ why, count, share, sentence, remedy } in reasons" :key="why">
        <div class="rh-grow">
          <p>{{ say(sentence) }}</p>
          <p v-if="remedy" class="rh-muted">{{ say(remedy) }}</p>
        </div>
        <p class="count">
          {{ formatNumber(count) }} <span class="rh-muted">{{ formatPercent(share) }}</span>
        </p>
      </li>
    </ol>
  </RhSection>
</template>

<style scoped>
.count {
  display: grid;
  font-variant-numeric: tabular-nums;
  text-align: end;
}
</style>
