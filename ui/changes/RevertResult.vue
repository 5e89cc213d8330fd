<script setup lang="ts">
import { ref } from 'vue'
import type { AskAgentReply, RevertReply, RevertRequest } from '../../src/domain/changes.ts'
import { say, sentences } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { post } from '../server/api.ts'
import { useAction } from '../server/resource.ts'
import DiffView from './DiffView.vue'
import { REASONS } from './reasons.ts'
import { t } from './strings.ts'

const { request } = defineProps<{ request: RevertRequest; reply: RevertReply }>()
const action = useAction()
const asked = ref(false)

async function askAgent(): Promise<void> {
  const answer = await post<AskAgentReply>('/revert/ask-agent', request)
  if (!answer.ok) throw new Error(sentences(say(REASONS[answer.reason]), answer.message))
  asked.value = true
}
</script>

<template>
  <template v-if="reply.ok">
    <RhNotice tone="green">{{ sentences(t[reply.how], t.agentLearns) }}</RhNotice>
    <RhNotice v-if="reply.warning" tone="yellow">{{ reply.warning }}</RhNotice>
  </template>
  <template v-else>
    <RhNotice>{{ sentences(say(REASONS[reply.reason]), t.unchanged, reply.message) }}</RhNotice>
    <template v-if="reply.conflict">
      <h3 class="rh-muted">{{ t.since }}</h3>
      <DiffView :diff="reply.conflict" />
    </template>
    <RhNotice v-if="asked" tone="blue">{{ t.agentAsked }}</RhNotice>
    <p v-else-if="reply.reason === 'conflict'">
      <RhButton kind="primary" :disabled="action.busy" @click="action.run(askAgent)">{{ t.askAgent }}</RhButton>
    </p>
    <RhNotice v-if="action.error">{{ action.error }}</RhNotice>
    <h3 v-if="reply.conflict" class="rh-muted">{{ t.thisCall }}</h3>
  </template>
</template>
