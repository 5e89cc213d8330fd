<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { EXPORT_FORMATS } from '../../src/domain/ledger.ts'
import { useSessionId } from '../host/session.ts'
import { useListener } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import { common } from '../kit/strings.ts'
import { urlOf } from '../server/api.ts'
import { useSettings } from '../server/config.ts'
import { t } from './strings.ts'

const sessionId = useSessionId()
const settings = useSettings()
const open = ref(false)
const root = useTemplateRef<HTMLElement>('root')

function close(): void {
  open.value = false
  root.value?.querySelector('button')?.focus()
}

for (const type of ['pointerdown', 'focusin']) {
  useListener(document, type, ({ target }) => {
    if (!root.value?.contains(target as Node)) open.value = false
  })
}
</script>

<template>
  <div ref="root" class="export" @keydown.esc="close">
    <RhButton kind="ghost" icon="download" :aria-expanded="open" @click="open = !open">{{ t.export }}</RhButton>
    <div v-show="open" class="menu" @click="close">
      <a
        v-for="format in EXPORT_FORMATS"
        :key="format"
        :href="urlOf('/export', { format, session: sessionId })"
        download
        >{{ t.exportSession(format.toUpperCase()) }}</a
      >
      <a v-for="format in EXPORT_FORMATS" :key="format" :href="urlOf('/export', { format })" download>{{
        t.exportAll(format.toUpperCase())
      }}</a>
      <p class="rh-muted">{{ common.keptRows(settings.maxEntriesPerSession, settings.retentionDays) }}</p>
    </div>
  </div>
</template>

<style scoped>
.export {
  position: relative;
  display: flex;
  margin-left: auto;
}
.menu {
  position: absolute;
  top: 32px;
  right: 0;
  z-index: 8;
  display: grid;
  width: 220px;
  padding: 4px;
  border: 1px solid var(--rh-line);
  border-radius: 12px;
  background: var(--rh-surface);
  box-shadow: var(--dsw-shadow-lv2);
}
a {
  padding: 6px 12px;
  border-radius: 8px;
  color: inherit;
  text-decoration: none;
  white-space: nowrap;
}
p {
  padding: 6px 12px;
}
a:hover {
  background: var(--rh-hover);
}
</style>
