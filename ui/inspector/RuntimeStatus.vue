<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { LiveApproval, RuntimeReply } from '../../src/domain/wire.ts'
import { useSessionId } from '../host/session.ts'
import { sayCause } from '../i18n.ts'
import { formatNumber } from '../kit/format.ts'
import { useNow } from '../kit/page.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhSection from '../kit/RhSection.vue'
import { useResource } from '../server/resource.ts'
import BreakerLine from './BreakerLine.vue'
import BudgetWindow from './BudgetWindow.vue'
import { t } from './strings.ts'

const { live } = defineProps<{ live: LiveApproval[] }>()

const sessionId = useSessionId()
const runtime = useResource<RuntimeReply>('/runtime', () => ({ session: sessionId }), ['rows', 'health', 'settings'])
// A review spends budget, and may open a breaker, long before its row is written.
watch(() => live, runtime.reload)

/** How far the host's clock is ahead of this browser's. */
const skew = ref(0)
watch(
  () => runtime.data?.now,
  (hostNow) => (skew.value = (hostNow ?? Date.now()) - Date.now()),
)
const tick = useNow(1000)
const now = computed(() => Math.max(tick.value + skew.value, runtime.data?.now ?? 0))
</script>

<template>
  <RhLoaded v-slot="{ data }" :resource="runtime">
    <RhSection :title="t.budgets">
      <BudgetWindow v-for="budget in data.budgets" :key="budget.sessionId" :budget="budget" :now="now" />
    </RhSection>
    <RhSection :title="t.breakers" :help="data.breakers.length > 0 ? '' : t.noBreakers">
      <BreakerLine v-for="breaker in data.breakers" :key="breaker.lane" :breaker="breaker" :now="now" />
    </RhSection>
    <section :aria-label="t.workers">
      <table class="rh-table">
        <thead>
          <tr>
            <th>
              <h3>{{ t.workers }}</h3>
            </th>
            <th v-for="name in [t.threads, t.queued, t.completed]" :key="name">{{ name }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, threads, queued, completed, error } in data.workers" :key="name">
            <td class="rh-mono" :class="{ 'rh-error': error }">{{ name }}</td>
            <td v-for="(value, n) in [threads, queued, completed]" :key="n">{{ formatNumber(value) }}</td>
          </tr>
        </tbody>
      </table>
      <p
        v-for="{ name, error = '' } in data.workers.filter((pool) => pool.error)"
        :key="name"
        class="rh-muted rh-error"
      >
        {{ sayCause(error) }}
      </p>
    </section>
  </RhLoaded>
</template>

<style scoped>
h3 {
  color: var(--rh-text);
  font-size: 14px;
  font-weight: 600;
}
.rh-table :is(th, td) {
  padding-block: 4px;
}
</style>
