<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { modelName } from '../../src/domain/approval.ts'
import type { ModelTestPlan, ReviewerRole } from '../../src/domain/control.ts'
import RhButton from '../kit/RhButton.vue'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import { common } from '../kit/strings.ts'
import { useResource } from '../server/resource.ts'
import { runs, startTest } from './run.ts'
import { t } from './strings.ts'
import TestReport from './TestReport.vue'

/** Without `session`, the model of the settings for all sessions is tested. */
const { reviewer, session } = defineProps<{ reviewer: ReviewerRole; session: string | undefined }>()

const isConfirming = ref(false)
// The plan follows the settings, so it names the model that the picker shows now.
const plan = useResource<ModelTestPlan>('/model-test', () => (isConfirming.value ? { session, reviewer } : null), [
  'settings',
])
const run = computed(() => runs.get(reviewer))

const root = useTemplateRef<HTMLElement>('root')

/** Each button here is replaced once it is pressed, so the focus moves to what surrounds it. */
function keepFocus(): void {
  root.value?.focus({ preventScroll: true })
}

function start(agreed: ModelTestPlan): void {
  isConfirming.value = false
  void startTest(reviewer, agreed, session)
}
</script>

<template>
  <div ref="root" class="test" tabindex="-1" @click.capture="keepFocus">
    <section v-if="run?.plan.lane" class="rh-box rh-stack" :aria-label="t.test">
      <header class="rh-row">
        <strong class="lane rh-grow">{{ modelName(run.plan.lane) }}</strong>
        <span v-if="run.running" class="rh-muted">{{ t.progress(run.results.length, run.plan.calls) }}</span>
        <RhButton v-if="run.running" @click="run.stop()">{{ t.stop }}</RhButton>
        <RhButton v-else kind="ghost" icon="close" :label="common.close" @click="runs.delete(reviewer)" />
      </header>
      <progress v-if="run.running" :aria-label="t.test" :value="run.results.length" :max="run.plan.calls" />
      <RhNotice v-if="run.error">{{ run.error }}</RhNotice>
      <TestReport :results="run.results" :calls="run.plan.calls" :ended="!run.running" />
    </section>
    <section v-else-if="isConfirming" class="rh-box rh-stack" :aria-label="t.test">
      <RhLoaded v-slot="{ data }" :resource="plan">
        <p>{{ data.lane ? t.cost(modelName(data.lane), data) : t.noLane }}</p>
        <p class="rh-row">
          <RhButton kind="primary" :disabled="!data.lane" @click="start(data)">{{ t.start }}</RhButton>
          <RhButton @click="isConfirming = false">{{ t.cancel }}</RhButton>
        </p>
      </RhLoaded>
    </section>
    <RhButton v-else @click="isConfirming = true">{{ t.test }}</RhButton>
  </div>
</template>

<style scoped>
.lane {
  overflow-wrap: anywhere;
}
.test {
  outline: none;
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
