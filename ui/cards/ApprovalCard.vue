<script setup lang="ts">
import { computed } from 'vue'
import MemoryProgress from '../approval/MemoryProgress.vue'
import SubagentBadge from '../approval/SubagentBadge.vue'
import { type Approval, explain, grantNames, headlineOf, progressOf, verdictOf } from '../approval/words.ts'
import AskNextTime from '../delegate/AskNextTime.vue'
import { isRefusalByModel } from '../delegate/refusal.ts'
import { sayCause } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import CopyButton from '../kit/CopyButton.vue'
import { useNow } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import RhCard from '../kit/RhCard.vue'
import type { Tone } from '../kit/tone.ts'
import { isNowRemembered } from './current.ts'
import { t } from './strings.ts'

const { approval } = defineProps<{ approval: Approval }>()
defineEmits<{ close: []; skip: [] }>()

const reviewing = computed(() => 'state' in approval && approval.state === 'reviewing')
const now = useNow(1000, () => reviewing.value)
const seconds = computed(() =>
  'state' in approval ? Math.max(0, Math.round((now.value - approval.startedAt) / 1000)) : 0,
)
const progress = computed(() => progressOf(approval))

const appearance = computed((): { label: string; tone: Tone; note?: string } => {
  if (reviewing.value) return { label: t.reviewing, tone: 'violet' }
  if ('state' in approval) return { label: t.waiting, tone: 'yellow', note: explain(approval) }
  if (approval.fault) return { ...verdictOf(approval), tone: 'red', note: t.fault(sayCause(approval.fault)) }
  if (approval.granted?.length) return { label: t.granted, tone: 'teal', note: grantNames(approval.granted) }
  if (isNowRemembered(approval)) return { label: t.remembered, tone: 'blue', note: t.rememberedHelp }
  return { ...verdictOf(approval), note: approval.decidedBy === 'memory' ? undefined : explain(approval) }
})
</script>

<template>
  <RhCard :tone="appearance.tone" :title="appearance.label" :busy="reviewing" @close="$emit('close')">
    <template #summary><CodeText :text="headlineOf(approval) || approval.toolName" /></template>
    <template #actions>
      <SubagentBadge class="aside" :approval="approval" />
      <template v-if="reviewing">
        <span class="rh-muted aside" role="timer">{{ t.elapsed(seconds) }}</span>
        <RhButton kind="ghost" @click="$emit('skip')">{{ t.askNow }}</RhButton>
      </template>
      <MemoryProgress v-else-if="progress?.count" class="aside" v-bind="progress" />
      <AskNextTime v-if="isRefusalByModel(approval)" kind="ghost" :row="approval" />
      <CopyButton :text="approval.argsText" />
    </template>
    <template v-if="appearance.note" #default>{{ appearance.note }}</template>
  </RhCard>
</template>

<style scoped>
.aside {
  margin-right: 6px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
