<script setup lang="ts">
import { computed } from 'vue'
import { withMovesOnce } from '../../src/domain/checkpoints/changes.ts'
import type { RevertDone, RevertRequest } from '../../src/domain/checkpoints/revert.ts'
import { plural, sentences, strings } from '../i18n.ts'
import RhNotice from '../kit/RhNotice.vue'
import AskAgentButton from './AskAgentButton.vue'
import ConflictList from './ConflictList.vue'
import PackagesNotice from './PackagesNotice.vue'

/** What an undo or a redo has done. `request` is the one that was carried out. */
const { reply, request } = defineProps<{ reply: RevertDone; request: RevertRequest }>()

const t = strings({
  done: (redo: boolean, count: number) => ({
    en: `${redo ? 'Redid' : 'Undid'} the changes to ${plural(count, 'file')}.`,
    zh: `已${redo ? '重做' : '撤销'} ${count} 个文件的改动。`,
  }),
  doneInGit: (redo: boolean) => ({
    en: `${redo ? 'Redid' : 'Undid'} the changes in git.`,
    zh: `已${redo ? '重做' : '撤销'} git 中的改动。`,
  }),
  skipped: (count: number) => ({
    en: `${plural(count, 'file')} ${count === 1 ? 'was left as it is' : 'were left as they are'}.`,
    zh: `有 ${count} 个文件保持原样。`,
  }),
  merged: { en: 'Later edits were kept.', zh: '之后的修改都已保留。' },
  agentLearns: { en: 'A note was left for the agent.', zh: '已给智能体留了说明。' },
  stayed: { en: 'This stayed as it is:', zh: '以下部分保持不变：' },
})

const redo = computed(() => request.redo ?? false)
const outcome = computed(() => {
  const changed = withMovesOnce(reply.files).filter(({ action }) => action !== 'none')
  return sentences(
    reply.repositories.some(({ action }) => action === 'move') ? t.doneInGit(redo.value) : undefined,
    changed.length > 0 ? t.done(redo.value, changed.length) : undefined,
    reply.skipped.length > 0 ? t.skipped(reply.skipped.length) : undefined,
    reply.how === 'merged' ? t.merged : undefined,
    t.agentLearns,
  )
})
</script>

<template>
  <RhNotice tone="green">{{ outcome }}</RhNotice>
  <template v-if="request.partial && reply.conflicts.length > 0">
    <ConflictList :title="t.stayed" :conflicts="reply.conflicts" />
    <AskAgentButton :request="request" />
  </template>
  <PackagesNotice :manifests="reply.manifests" :redo="redo" />
  <RhNotice v-if="reply.warning" tone="yellow">{{ reply.warning }}</RhNotice>
</template>
