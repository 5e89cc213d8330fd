<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { EntriesQuery } from '../../src/domain/ledger.ts'
import type { Decider, Outcome } from '../../src/domain/row.ts'
import { t as changeStrings } from '../checkpoints/strings.ts'
import { keptRef } from '../kit/kept.ts'
import { pageVisible } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import RhLoaded from '../kit/RhLoaded.vue'
import RhState from '../kit/RhState.vue'
import { scope, useScopedSession } from '../tab/scope.ts'
import { useEntries } from './entries.ts'
import { isUnseen, marks, markSeen } from './seen.ts'
import { t } from './strings.ts'
import TimelineFilters from './TimelineFilters.vue'
import TimelineList from './TimelineList.vue'

const scopedSession = useScopedSession()

const NO_FILTERS = { q: '', decidedBy: '' as Decider | '', outcome: '' as Outcome | '', risky: false }
const filters = keptRef('timeline filters', { ...NO_FILTERS }).value
const filtered = computed(() => Object.values(filters).some(Boolean))

const query = (): EntriesQuery => ({
  session: scopedSession.value,
  q: filters.q.trim(),
  decidedBy: filters.decidedBy || undefined,
  outcome: filters.outcome || undefined,
  risky: filters.risky || undefined,
})
const { resource, older, loadOlder } = useEntries(query)

// Rows are marked as seen at once, so the divider uses the marks from before the timeline was opened.
const seenBefore = marks.value
const firstSeen = computed(
  () => resource.value.data?.entries.findIndex((row) => !isUnseen(row, seenBefore, scopedSession.value)) ?? -1,
)

watchEffect(
  () => {
    const newest = resource.value.data?.entries[0]
    if (newest && pageVisible.value && !filtered.value) markSeen(newest.ts, scopedSession.value)
  },
  { flush: 'post' },
)
</script>

<template>
  <TimelineFilters
    v-model:q="filters.q"
    v-model:decided-by="filters.decidedBy"
    v-model:outcome="filters.outcome"
    v-model:risky="filters.risky"
  />
  <div class="list" :class="{ 'rh-page': !resource.data?.entries.length }">
    <RhLoaded v-slot="{ data }" :resource="resource">
      <TimelineList
        v-if="data.entries.length > 0"
        :key="JSON.stringify(query())"
        :rows="data.entries"
        :first-seen="firstSeen"
        @near-end="older.error || loadOlder()"
      >
        <RhState v-if="older.error" kind="failed" :detail="older.error" @retry="loadOlder" />
        <RhState v-else-if="data.cursor" kind="loading" />
        <p v-else class="foot rh-muted">{{ changeStrings.limits }}</p>
      </TimelineList>
      <RhState v-else-if="filtered" kind="empty" :title="t.noMatch">
        <RhButton v-if="filters.q && scope === 'session'" @click="scope = 'all'">{{ t.searchAll }}</RhButton>
        <RhButton @click="Object.assign(filters, NO_FILTERS)">{{ t.reset }}</RhButton>
      </RhState>
      <RhState v-else kind="empty" :title="t.empty" :detail="t.emptyHelp" />
    </RhLoaded>
  </div>
</template>

<style scoped>
.list {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.list > [role='status']:not(:last-child) {
  margin: 0 var(--rh-gutter) 8px;
}
.foot {
  padding: 12px;
  text-align: center;
}
</style>
