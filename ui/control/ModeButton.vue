<script setup lang="ts">
import type { ModeAction, ModeReply } from '../../src/domain/control.ts'
import type { Localized } from '../../src/domain/language.ts'
import { useSessionId } from '../host/session.ts'
import { say } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import { post } from '../server/api.ts'
import { useSettings } from '../server/config.ts'
import { useAction } from '../server/resource.ts'
import { asOwnChange } from './loosened.ts'

const { action } = defineProps<{ action: ModeAction }>()

const sessionId = useSessionId()
const settings = useSettings()

const TEXTS: Record<ModeAction, { label: Localized; help: Localized }> = {
  pause: {
    label: { en: 'Pause', zh: '暂停' },
    help: { en: 'Ask me about every request, in all sessions', zh: '所有会话的每个请求都询问我' },
  },
  resume: {
    label: { en: 'Resume', zh: '恢复' },
    help: { en: 'Go back to the mode before the pause', zh: '回到暂停之前的模式' },
  },
  watch: {
    label: { en: 'Watch', zh: '观察' },
    help: {
      en: 'Ask me about every request, and record what would have passed',
      zh: '每个请求都询问我，并记录本来会怎么做',
    },
  },
  on: {
    label: { en: 'Turn on', zh: '正式开启' },
    help: { en: 'Pass what is safe without asking', zh: '安全的操作不再询问，直接放行' },
  },
}

const change = useAction()

async function changeMode(): Promise<ModeReply['events']> {
  const { events } = await post<ModeReply>('/mode', { action, from: settings.value.mode }, { session: sessionId })
  return events
}
</script>

<template>
  <span v-if="change.error" class="failure rh-muted rh-error rh-clip" role="alert" :title="change.error">{{
    change.error
  }}</span>
  <RhButton
    kind="ghost"
    :title="say(TEXTS[action].help)"
    :disabled="change.busy"
    @click="change.run(() => asOwnChange(changeMode))"
    >{{ say(TEXTS[action].label) }}</RhButton
  >
</template>

<style scoped>
.failure {
  max-width: 240px;
}
</style>
