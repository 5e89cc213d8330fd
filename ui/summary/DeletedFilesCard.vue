<script setup lang="ts">
import { computed } from 'vue'
import type { Deletion } from '../../src/domain/checkpoints/summary.ts'
import { oneLine } from '../approval/words.ts'
import { gitSummaryOf } from '../checkpoints/git-summary.ts'
import { showChange } from '../checkpoints/selection.ts'
import { t } from '../checkpoints/strings.ts'
import { useSessionId } from '../host/session.ts'
import { plural, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhButton from '../kit/RhButton.vue'
import RhCard from '../kit/RhCard.vue'
import { closedDeletions, useOpenDeletions } from './deletions.ts'

// Tells of the latest call that destroyed files or commits without asking. It stays until that is undone or the card is closed.

const labels = strings({
  title: (count: number, onlyDeleted: boolean) => ({
    en: `${plural(count, 'file')} ${onlyDeleted ? 'deleted' : 'deleted or reset'}`,
    zh: `${count} 个文件被${onlyDeleted ? '删除' : '删除或重置'}`,
  }),
  earlier: (count: number) => ({
    en: `${plural(count, 'earlier call')} did so too. See Approvals › Changes.`,
    zh: `之前还有 ${count} 次调用也是如此，详见“审批 › 改动”。`,
  }),
})

const session = useSessionId() ?? ''
const deletions = useOpenDeletions(() => session)
const latest = computed(() => deletions.value.at(-1))

function titleOf({ destroyed, onlyDeleted, discarded }: Deletion): string {
  const files = destroyed > 0 ? labels.title(destroyed, onlyDeleted) : ''
  return [gitSummaryOf(discarded), files].filter(Boolean).join(' · ')
}

function previewUndo(id: string, event: MouseEvent): void {
  showChange({ sessionId: session, id }, event.currentTarget as HTMLElement, 'undo')
}
</script>

<template>
  <RhCard v-if="latest" tone="neutral" :title="titleOf(latest)" @close="closedDeletions.set(session, latest.ts)">
    <template #summary><CodeText :text="oneLine(latest.summary)" /></template>
    <template #actions>
      <RhButton kind="ghost" icon="undo" @click="previewUndo(latest.id, $event)">{{ t.undo }}</RhButton>
    </template>
    <template v-if="deletions.length > 1" #default>{{ labels.earlier(deletions.length - 1) }}</template>
  </RhCard>
</template>
