<script setup lang="ts">
import { ref } from 'vue'
import { useSessionId } from '../host/session.ts'
import ConfirmButton from '../kit/ConfirmButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { send } from '../server/api.ts'
import { useSettings } from '../server/config.ts'
import { useAction } from '../server/resource.ts'
import SettingRow from './SettingRow.vue'
import { t } from './strings.ts'

const sessionId = useSessionId()
const settings = useSettings()
const action = useAction()
const cleared = ref(false)

async function clear(): Promise<void> {
  cleared.value = false
  await send('/clear', { session: sessionId })
  cleared.value = true
}
</script>

<template>
  <SettingRow :label="t.clear" :help="settings.clearEnabled ? t.clearHelp : t.clearOff" :error="action.error">
    <ConfirmButton
      :steps="[t.clear, t.clearSure, t.clearLast]"
      :disabled="!settings.clearEnabled"
      @confirm="action.run(clear)"
    />
    <template #below
      ><RhNotice v-if="cleared" tone="green">{{ t.cleared }}</RhNotice></template
    >
  </SettingRow>
</template>
