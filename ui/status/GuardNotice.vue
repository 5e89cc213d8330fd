<script setup lang="ts">
import { computed } from 'vue'
import { guardsAgainstDamage, STILL_GUARDED } from '../../src/domain/guard.ts'
import { useSessionId } from '../host/session.ts'
import { host } from '../host/state.ts'
import { say } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import { saveSettings, useSettings } from '../server/config.ts'
import { useAction } from '../server/resource.ts'
import { t } from './strings.ts'

// People choose Full access to be left alone, so the status says why they may still be asked, and offers the way out.

const sessionId = useSessionId()
const settings = useSettings()
const saving = useAction()

const hasFullAccess = computed(() => host.sessions[sessionId ?? '']?.hasFullAccess)
const isOn = computed(() => guardsAgainstDamage(settings.value.guard))

const setGuard = (guard: 'self' | 'damage'): Promise<void> => saving.run(() => saveSettings({ guard }, sessionId))
</script>

<template>
  <div v-if="hasFullAccess" class="guard rh-row rh-wrap" role="status">
    <span class="text rh-muted rh-grow">{{ isOn ? say(STILL_GUARDED) : t.notGuarded }}</span>
    <RhButton v-if="isOn" :disabled="saving.busy" :title="t.guardOffHelp" @click="setGuard('self')">{{
      t.guardOff
    }}</RhButton>
    <RhButton v-else :disabled="saving.busy" @click="setGuard('damage')">{{ t.guardOn }}</RhButton>
    <span v-if="saving.error" class="rh-muted rh-error" role="alert">{{ saving.error }}</span>
  </div>
</template>

<style scoped>
.guard {
  padding: 0 6px 6px 12px;
}
.text {
  flex-basis: 220px;
}
</style>
