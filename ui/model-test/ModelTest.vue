<script setup lang="ts">
import { onScopeDispose, shallowRef } from 'vue'
import { laneName } from '../../src/domain/approval.ts'
import type { ModelTestPlan, ModelTestResult, ReviewerRole } from '../../src/domain/control.ts'
import { host } from '../host/state.ts'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { common } from '../kit/strings.ts'
import { get, send } from '../server/api.ts'
import { linesOf } from '../server/lines.ts'
import { useAction } from '../server/resource.ts'
import { t } from './strings.ts'
import TestReport from './TestReport.vue'

const { reviewer } = defineProps<{ reviewer: ReviewerRole }>()

const plan = shallowRef<ModelTestPlan>()
/** Absent until the person has agreed to the cost. */
const results = shallowRef<ModelTestResult[]>()
const action = useAction()
let running = new AbortController()

const stop = (): void => running.abort()
onScopeDispose(stop)

async function askCost(): Promise<void> {
  results.value = undefined
  plan.value = await get<ModelTestPlan>('/model-test', { session: host.sessionId, reviewer })
}

async function start(): Promise<void> {
  const { signal } = (running = new AbortController())
  results.value = []
  try {
    const response = await send(
      '/model-test',
      { reviewer, lane: plan.value?.lane },
      { session: host.sessionId },
      signal,
    )
    for await (const result of linesOf<ModelTestResult>(response)) results.value = [...results.value, result]
  } catch (error) {
    if (!signal.aborted) throw error instanceof TypeError ? new Error(t.broken) : error
  }
}
</script>

<template>
  <p v-if="!plan">
    <RhButton :disabled="action.busy" @click="action.run(askCost)">{{ t.test }}</RhButton>
  </p>
  <section v-else class="rh-box rh-stack" :aria-label="t.test">
    <template v-if="!results || !plan.lane">
      <p>{{ plan.lane ? t.cost(laneName(plan.lane), plan) : t.noLane }}</p>
      <p class="rh-row">
        <RhButton kind="primary" :disabled="!plan.lane" @click="action.run(start)">{{ t.start }}</RhButton>
        <RhButton @click="plan = undefined">{{ t.cancel }}</RhButton>
      </p>
    </template>
    <template v-else>
      <header class="rh-row">
        <strong class="rh-grow rh-clip">{{ laneName(plan.lane) }}</strong>
        <template v-if="action.busy">
          <span class="rh-muted">{{ t.progress(results.length, plan.calls) }}</span>
          <RhButton @click="stop">{{ t.stop }}</RhButton>
        </template>
        <RhButton v-else kind="ghost" icon="close" :label="common.close" @click="plan = undefined" />
      </header>
      <progress v-if="action.busy" :aria-label="t.test" :value="results.length" :max="plan.calls" />
      <TestReport :results="results" :calls="plan.calls" :ended="!action.busy" />
    </template>
  </section>
  <RhNotice v-if="action.error">{{ action.error }}</RhNotice>
</template>

<style scoped>
section {
  overflow-wrap: anywhere;
}
strong {
  font-weight: 500;
}
progress {
  width: 100%;
  height: 4px;
  border: 0;
  border-radius: 2px;
  background: var(--rh-hover);
  overflow: hidden;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--rh-accent);
}
progress::-moz-progress-bar {
  background: var(--rh-accent);
}
</style>
