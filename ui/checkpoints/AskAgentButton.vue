<script setup lang="ts">
import { ref } from 'vue'
import type { RevertRequest } from '../../src/domain/checkpoints/revert.ts'
import { strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { useAction } from '../server/resource.ts'
import { startTurn } from './start-turn.ts'

const { request } = defineProps<{ request: RevertRequest }>()

const t = strings({
  ask: { en: 'Ask the agent to resolve it', zh: '请智能体来处理' },
  asked: { en: 'The agent has been asked; follow it in the chat.', zh: '已交给智能体，可在对话中查看进展。' },
})

const action = useAction()
const asked = ref(false)

async function askAgent(): Promise<void> {
  await startTurn('/revert/ask-agent', request)
  asked.value = true
}
</script>

<template>
  <RhNotice v-if="asked" tone="blue">{{ t.asked }}</RhNotice>
  <p v-else>
    <RhButton :disabled="action.busy" @click="action.run(askAgent)">{{ t.ask }}</RhButton>
  </p>
  <RhNotice v-if="action.error">{{ action.error }}</RhNotice>
</template>
