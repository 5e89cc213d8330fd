<script setup lang="ts">
import { host } from '../host/state.ts'
import { strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import { send } from '../server/api.ts'
import { settings } from '../server/config.ts'
import { useAction } from '../server/resource.ts'

const { action } = defineProps<{ action: 'pause' | 'resume' }>()

const t = strings({
  pause: { en: 'Pause', zh: '暂停' },
  pauseHelp: { en: 'Ask me about every request, in all sessions', zh: '所有会话的每个请求都询问我' },
  resume: { en: 'Resume', zh: '恢复' },
  turnOn: { en: 'Turn on', zh: '正式开启' },
})

const change = useAction()
const submit = (): Promise<void> => change.run(() => send('/mode', { action }, { session: host.sessionId }))
</script>

<template>
  <span v-if="change.error" class="failure rh-muted rh-error rh-clip" role="alert" :title="change.error">{{
    change.error
  }}</span>
  <RhButton kind="ghost" :title="action === 'pause' ? t.pauseHelp : undefined" :disabled="change.busy" @click="submit">
    {{ action === 'pause' ? t.pause : settings.mode === 'watch' ? t.turnOn : t.resume }}
  </RhButton>
</template>

<style scoped>
.failure {
  max-width: 240px;
}
</style>
