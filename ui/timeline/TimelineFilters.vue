<script setup lang="ts">
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import { ROW_BADGES } from '../../src/domain/row-labels.ts'
import { type Decider, DECIDERS, type Outcome, OUTCOMES } from '../../src/domain/row.ts'
import { DECIDER_BADGES } from '../approval/words.ts'
import { say } from '../i18n.ts'
import RhIcon from '../kit/RhIcon.vue'
import RhSelect from '../kit/RhSelect.vue'
import ScopeSelect from '../tab/ScopeSelect.vue'
import ExportMenu from './ExportMenu.vue'
import { t } from './strings.ts'

const TYPING_PAUSE_MS = 150

const q = defineModel<string>('q', { required: true })
const decidedBy = defineModel<Decider | ''>('decidedBy', { required: true })
const outcome = defineModel<Outcome | ''>('outcome', { required: true })
const risky = defineModel<boolean>('risky', { required: true })

const typed = ref(q.value)
watch(q, (text) => (typed.value = text))
watch(typed, (text, _before, onCleanup) => {
  const timer = setTimeout(() => (q.value = text), TYPING_PAUSE_MS)
  onCleanup(() => clearTimeout(timer))
})

// Leaving the view right after typing must not drop the last letters.
onBeforeUnmount(() => (q.value = typed.value))

const deciders = computed(() => [
  { value: '' as const, label: t.anyDecider },
  ...DECIDERS.map((value) => ({ value, label: say(DECIDER_BADGES[value].label) })),
])
const outcomes = computed(() => [
  { value: '' as const, label: t.anyOutcome },
  ...OUTCOMES.map((value) => ({ value, label: t[value] })),
])
</script>

<template>
  <div class="filters rh-row rh-wrap">
    <label class="search">
      <RhIcon name="search" class="glass" />
      <input
        v-model="typed"
        class="rh-input"
        type="search"
        maxlength="200"
        :placeholder="t.search"
        :aria-label="t.search"
      />
    </label>
    <ScopeSelect />
    <RhSelect v-model="decidedBy" :label="t.decider" :options="deciders" />
    <RhSelect v-model="outcome" :label="t.outcome" :options="outcomes" />
    <button type="button" class="risky" data-tone="red" :aria-pressed="risky" @click="risky = !risky">
      {{ say(ROW_BADGES.risky) }}
    </button>
    <ExportMenu />
  </div>
</template>

<style scoped>
.filters {
  gap: 6px;
  padding: 4px var(--rh-gutter) 8px;
}
.search {
  position: relative;
  display: flex;
  flex: 1 1 140px;
  align-items: center;
}
.glass {
  position: absolute;
  left: 11px;
  color: var(--rh-text-3);
}
input {
  width: 100%;
  padding-left: 30px;
  border-radius: 16px;
  text-overflow: ellipsis;
}
.risky {
  height: 32px;
  padding: 0 12px;
  border-radius: 16px;
  background: var(--rh-well);
}
.risky[aria-pressed='true'] {
  background: var(--rh-tone-pale);
  color: var(--rh-tone-text);
}
@container tab (width < 760px) {
  .search {
    flex-basis: 100%;
  }
}
</style>
