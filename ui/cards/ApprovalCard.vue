<script setup lang="ts">
import { computed } from 'vue'
import MemoryProgress from '../approval/MemoryProgress.vue'
import { type Approval, explain, headlineOf, progressOf, verdictOf, whyAsked } from '../approval/words.ts'
import AskNextTime from '../delegate/AskNextTime.vue'
import { isRefusalByModel } from '../delegate/refusal.ts'
import CodeText from '../kit/CodeText.vue'
import CopyButton from '../kit/CopyButton.vue'
import { useNow } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import RhCard from '../kit/RhCard.vue'
import type { Tone } from '../kit/tone.ts'
import { t } from './strings.ts'

const { approval } = defineProps<{ approval: Approval }>()
defineEmits<{ close: []; skip: [] }>()

const reviewing = computed(() => 'state' in approval && approval.state === 'reviewing')
const now = useNow(1000, () => reviewing.value)
const seconds = computed(() =>
  'state' in approval ? Math.max(0, Math.round((now.value - approval.startedAt) / 1000)) : 0,
)
const progress = computed(() => progressOf(approval))

const look = computed((): { label: string; tone: Tone; note?: string } => {
  if (reviewing.value) return { label: t.reviewing, tone: 'violet' }
  if ('state' in approval) return { label: t.waiting, tone: 'yellow', note: approval.aiReason ?? whyAsked(approval) }
  if (approval.fault) return { ...verdictOf(approval), tone: 'red', note: t.fault(approval.fault) }
  return { ...verdictOf(approval), note: approval.decidedBy === 'ai' ? explain(approval) : undefined }
})
</script>

<template>
  <RhCard :tone="look.tone" :title="look.label" :busy="reviewing" @close="$emit('close')">
    <template #summary><CodeText :text="headlineOf(approval) || approval.toolName" /></template>
    <template #actions>
      <template v-if="reviewing">
        <span class="rh-muted aside" role="timer">{{ t.elapsed(seconds) }}</span>
        <RhButton kind="ghost" @click="$emit('skip')">{{ t.askNow }}</RhButton>
      </template>
      <MemoryProgress v-else-if="progress?.count" class="aside" v-bind="progress" />
      <AskNextTime v-if="isRefusalByModel(approval)" kind="ghost" :row="approval" />
      <CopyButton :text="approval.argsText" />
    </template>
    <template v-if="look.note" #default>{{ look.note }}</template>
  </RhCard>
</template>

<style scoped>
.aside {
  margin-right: 6px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
