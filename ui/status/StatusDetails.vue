<script setup lang="ts">
import { computed } from 'vue'
import { FEATURE_NAMES } from '../../src/domain/control.ts'
import type { Localized } from '../../src/domain/language.ts'
import type { Health } from '../../src/domain/wire.ts'
import SpaceUsed from '../checkpoints/SpaceUsed.vue'
import { say } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhFact from '../kit/RhFact.vue'
import RhIcon from '../kit/RhIcon.vue'
import StatusCheck from './StatusCheck.vue'
import { t } from './strings.ts'

const { health } = defineProps<{ health: Health }>()

const WORKER_NAMES: Partial<Record<string, Localized>> = {
  classifier: { en: 'Risk check', zh: '风险检查' },
  ledger: { en: 'History search', zh: '记录查询' },
  checkpoint: { en: 'Checkpoints', zh: '检查点' },
  diff: { en: 'Diffs', zh: '差异对比' },
}

const nameIn = (names: Partial<Record<string, Localized>>, key: string): string =>
  say(names[key] ?? { en: key, zh: key })

/** A worker that starts on demand has nothing to show before its first task. */
const workers = computed(() => health.workers.filter(({ completed, error }) => completed > 0 || error))
const others = computed(() => health.answerers.filter(({ name }) => !name.startsWith('@deepseek-ai/')))
</script>

<template>
  <div class="details rh-stack">
    <ul v-if="health.problems.length > 0" class="rh-stack">
      <li
        v-for="({ severity, message, advice }, index) in health.problems"
        :key="index"
        class="problem"
        :data-tone="severity === 'error' ? 'red' : 'yellow'"
      >
        <RhIcon name="alert" />
        <div>
          <p>{{ say(message) }}</p>
          <p class="advice">{{ say(advice) }}</p>
        </div>
      </li>
    </ul>
    <dl class="rh-facts">
      <RhFact :name="t.storage">
        <StatusCheck :ok="health.storage.writable">{{
          health.storage.writable ? t.writable : t.unwritable
        }}</StatusCheck>
        <CodeText class="rh-muted" :text="health.storage.path" />
      </RhFact>
      <SpaceUsed v-if="health.checkpoints" :space="health.checkpoints" />
      <RhFact :name="t.workers">
        <StatusCheck v-for="{ name, error } in workers" :key="name" :ok="!error">{{
          nameIn(WORKER_NAMES, name)
        }}</StatusCheck>
      </RhFact>
      <RhFact :name="t.features">
        <StatusCheck v-for="(found, name) in health.features" :key="name" :ok="found">{{
          nameIn(FEATURE_NAMES, name)
        }}</StatusCheck>
      </RhFact>
      <RhFact :name="t.answerers">{{ others.map(({ name }) => name).join(', ') || t.none }}</RhFact>
      <RhFact :name="t.version">{{ health.version }}</RhFact>
    </dl>
  </div>
</template>

<style scoped>
.details {
  gap: 12px;
  max-height: 36vh;
  padding: 2px 12px 12px 28px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.problem {
  display: flex;
  gap: 6px;
}
.problem > svg {
  margin-top: 3px;
  color: var(--rh-tone);
}
.advice {
  color: var(--rh-text-3);
}
</style>
