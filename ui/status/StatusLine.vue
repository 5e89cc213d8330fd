<script setup lang="ts">
import { computed, ref } from 'vue'
import { MODE_TEXTS } from '../../src/domain/control.ts'
import type { Health } from '../../src/domain/wire.ts'
import ModeButton from '../control/ModeButton.vue'
import { MODE_TONES } from '../control/tones.ts'
import { host } from '../host/state.ts'
import { say } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhIcon from '../kit/RhIcon.vue'
import type { Tone } from '../kit/tone.ts'
import { settings } from '../server/config.ts'
import { onNewRow } from '../server/mirror.ts'
import { useResource } from '../server/resource.ts'
import StatusDetails from './StatusDetails.vue'
import { t } from './strings.ts'

const health = useResource<Health>('/health', () => ({ session: host.sessionId }), ['health', 'settings'])
onNewRow(({ fault }) => {
  if (fault || health.data?.ok === false) void health.reload()
})

const open = ref(false)

const line = computed((): { tone: Tone; title: string; detail: string } => {
  const { mode } = settings.value
  const title = say(MODE_TEXTS[mode].title)
  if (health.error) return { tone: 'red', title: t.unreachable, detail: health.error }
  if (!health.data) return { tone: 'neutral', title, detail: t.checking }
  const { ok, problems } = health.data
  const [first] = problems
  if (!first) return { tone: MODE_TONES[mode], title, detail: t.fine }
  const detail = problems.length === 1 && !open.value ? say(first.message) : t.problems(problems.length)
  return ok ? { tone: 'yellow', title, detail } : { tone: 'red', title: t.broken, detail }
})
</script>

<template>
  <section class="status" :data-tone="line.tone" :aria-label="t.status">
    <div class="line rh-row">
      <button type="button" class="summary rh-row rh-grow" :aria-expanded="open" @click="open = !open">
        <span class="rh-dot" />
        <span class="title">{{ line.title }}</span>
        <span class="detail rh-clip">{{ line.detail }}</span>
        <RhIcon name="chevron" :size="12" :class="{ flipped: open }" />
      </button>
      <RhButton v-if="open || health.error" kind="ghost" icon="refresh" :label="t.again" @click="health.reload" />
      <ModeButton :action="settings.mode === 'paused' ? 'resume' : 'pause'" />
    </div>
    <StatusDetails v-if="open && health.data" :health="health.data" />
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
  gap: 0;
  padding: 2px;
}
.summary {
  height: 28px;
  padding: 0 10px;
  border-radius: 8px;
  color: var(--rh-text-3);
}
.title {
  flex: none;
  color: var(--rh-text);
  font-weight: 500;
}
.flipped {
  rotate: 180deg;
}
</style>
