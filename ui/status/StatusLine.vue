<script setup lang="ts">
import { computed, ref } from 'vue'
import { MODE_TEXTS } from '../../src/domain/control.ts'
import type { Health } from '../../src/domain/wire.ts'
import ModeButton from '../control/ModeButton.vue'
import { MODE_TONES } from '../control/tones.ts'
import { pageProblems } from '../host/failures.ts'
import { useSessionId } from '../host/session.ts'
import { say } from '../i18n.ts'
import { timeZone } from '../kit/format.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhIcon from '../kit/RhIcon.vue'
import type { Tone } from '../kit/tone.ts'
import { useSettings } from '../server/config.ts'
import { useOutage } from '../server/connection.ts'
import { onNewRow } from '../server/mirror.ts'
import { useResource } from '../server/resource.ts'
import GuardNotice from './GuardNotice.vue'
import ResetBreakerButton from './ResetBreakerButton.vue'
import StatusDetails from './StatusDetails.vue'
import { t } from './strings.ts'

const sessionId = useSessionId()
const settings = useSettings()
const health = useResource<Health>('/health', () => ({ session: sessionId, timeZone }), ['health', 'settings'])
onNewRow(({ fault }) => {
  if (fault || health.data?.ok === false) void health.reload()
})

const outage = useOutage()
const unreachable = computed(() => outage.value ?? health.error)
const problems = computed(() => [...(health.data?.problems ?? []), ...pageProblems.value])

const hasProblem = computed(() => unreachable.value !== undefined || problems.value.length > 0)

const open = ref(false)
const openBreakers = computed(
  () => health.data?.breakers.filter(({ state }) => state === 'open').map(({ lane }) => lane) ?? [],
)

const line = computed((): { tone: Tone; title: string; detail: string } => {
  const { mode } = settings.value
  const title = say(MODE_TEXTS[mode].title)
  if (unreachable.value) return { tone: 'red', title: t.unreachable, detail: unreachable.value }
  if (!health.data) return { tone: 'neutral', title, detail: t.checking }
  const [first] = problems.value
  if (!first) return { tone: MODE_TONES[mode], title, detail: t.fine }
  const detail = open.value ? t.problems(problems.value.length) : say(first.message)
  return health.data.ok ? { tone: 'yellow', title, detail } : { tone: 'red', title: t.broken, detail }
})
</script>

<template>
  <section class="status" :data-tone="line.tone" :aria-label="t.status">
    <div class="line rh-row rh-wrap">
      <button type="button" class="summary rh-row rh-grow" :aria-expanded="open" @click="open = !open">
        <span class="rh-dot" />
        <span class="title">{{ line.title }}</span>
        <RhBadge v-if="problems.length > 1 && !open && !unreachable" :tone="line.tone">{{ problems.length }}</RhBadge>
        <span class="detail" :class="{ 'rh-clip': !hasProblem || open }">{{ line.detail }}</span>
        <RhIcon name="chevron" :size="12" :class="{ flipped: open }" />
      </button>
      <RhButton v-if="open || unreachable" kind="ghost" icon="refresh" :label="t.again" @click="health.reload" />
      <span v-if="!unreachable" class="buttons">
        <ResetBreakerButton v-if="openBreakers.length > 0" :lanes="openBreakers" />
        <ModeButton v-if="settings.mode !== 'paused'" :action="settings.mode === 'watch' ? 'on' : 'watch'" />
        <ModeButton :action="settings.mode === 'paused' ? 'resume' : 'pause'" />
      </span>
    </div>
    <GuardNotice v-if="!unreachable" />
    <StatusDetails v-if="open && health.data && !unreachable" :health="{ ...health.data, problems }" />
  </section>
</template>

<style scoped>
.status {
  border-radius: 10px;
  background: var(--rh-well);
  font-size: 12px;
}
.status:is([data-tone='red'], [data-tone='yellow']) {
  background: color-mix(in srgb, var(--rh-tone) 8%, transparent);
}
.line {
  justify-content: flex-end;
  gap: 0;
  padding: 2px;
}
.summary {
  flex-basis: 200px;
  min-height: 28px;
  padding: 4px 10px;
  border-radius: 8px;
  color: var(--rh-text-3);
}
.buttons {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
}
.title {
  flex: none;
  color: var(--rh-text);
  font-weight: 500;
}
/* A problem is shown whole, since its cause comes last. */
.detail {
  overflow-wrap: anywhere;
}
@container tab (width < 480px) {
  .summary:has(.detail:not(.rh-clip)) {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .detail:not(.rh-clip) {
    order: 1;
  }
}
.flipped {
  rotate: 180deg;
}
</style>
