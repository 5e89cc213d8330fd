<script setup lang="ts">
import { computed } from 'vue'
import { type Change, hasAnyToUndo, isAnyUndone } from '../../src/domain/checkpoints/changes.ts'
import { UNCERTAIN_IN_GIT } from '../../src/domain/checkpoints/git-texts.ts'
import { caveatsOf } from '../../src/domain/checkpoints/texts.ts'
import { oneLine } from '../approval/words.ts'
import { say, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { formatTime } from '../kit/format.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhIcon from '../kit/RhIcon.vue'
import ChangedFiles from './ChangedFiles.vue'
import { gitSummaryOf } from './git-summary.ts'
import RevertControls from './RevertControls.vue'
import { t } from './strings.ts'

/** One call with its Undo and Redo buttons. While it is open, it shows its files. */
const { call } = defineProps<{ session: string; call: Change }>()
const open = defineModel<boolean>('open', { required: true })

const labels = strings({
  subagent: { en: 'Subagent', zh: '子智能体' },
  filesUndone: { en: 'Files undone', zh: '文件已撤销' },
  gitUndone: { en: 'Undone in git', zh: 'git 部分已撤销' },
  partlyUndone: (count: number) => ({ en: `${count} undone`, zh: `已撤销 ${count} 个` }),
  someUndone: { en: 'Partly undone', zh: '已部分撤销' },
  destroyed: (count: number) => ({ en: `${count} deleted or discarded`, zh: `删除或丢弃 ${count} 个` }),
  partial: { en: 'Undo is limited', zh: '撤销受限' },
  expired: { en: 'No longer saved', zh: '副本已清理' },
})

const canUndo = computed(() => !call.expired && hasAnyToUndo(call))
const canRedo = computed(() => !call.expired && isAnyUndone(call))
const isLimited = computed(() => call.leftOutCount > 0 || caveatsOf(call).length > 0)
const inGit = computed(() => gitSummaryOf(call.repositories))

const undoneLabel = computed(() => {
  const { undone, undoneCount, fileCount } = call
  if (undone) return t.undone
  if (undoneCount > 0) return undoneCount < fileCount ? labels.partlyUndone(undoneCount) : labels.filesUndone
  if (call.repositories.some((one) => one.undone)) return labels.gitUndone
  return isAnyUndone(call) ? labels.someUndone : undefined
})
</script>

<template>
  <RevertControls
    :subject="{ session, id: call.id }"
    :name="call.id"
    :caveats="caveatsOf(call)"
    :undo-count="call.undoCount"
    :undo-label="canUndo ? t.undo : undefined"
    :redo-label="canRedo ? t.redo : undefined"
  >
    <button type="button" class="summary" :aria-expanded="open" @click="open = !open">
      <span class="rh-row title">
        <RhIcon class="rh-muted" :name="open ? 'chevron' : 'next'" :size="12" />
        <span class="tool rh-clip">{{ call.toolName }}</span>
        <CodeText :class="open ? 'whole' : 'rh-clip'" :text="oneLine(call.summary)" />
      </span>
      <span class="facts rh-row rh-wrap rh-muted">
        <time>{{ formatTime(call.ts) }}</time>
        <span v-if="inGit" class="git">{{ inGit }}</span>
        <RhBadge v-if="call.repositories.some(({ uncertain }) => uncertain)" tone="yellow">{{
          say(UNCERTAIN_IN_GIT)
        }}</RhBadge>
        <span v-if="call.fileCount > 0 || !inGit">{{ t.files(call.fileCount - call.movedCount) }}</span>
        <RhBadge v-if="call.subagent">{{ labels.subagent }}</RhBadge>
        <RhBadge v-if="undoneLabel">{{ undoneLabel }}</RhBadge>
        <RhBadge v-else-if="call.destroyed > 0" tone="red">{{ labels.destroyed(call.destroyed) }}</RhBadge>
        <RhBadge v-if="isLimited" tone="yellow">{{ call.expired ? labels.expired : labels.partial }}</RhBadge>
      </span>
    </button>
    <template v-if="open" #details><ChangedFiles :session="session" :call="call" /></template>
  </RevertControls>
</template>

<style scoped>
.summary {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  width: 100%;
  border-radius: 6px;
}
.title {
  align-items: baseline;
  gap: 6px;
}
.tool {
  flex: none;
  max-width: 40%;
  font-weight: 500;
}
.whole {
  min-width: 0;
  overflow-wrap: anywhere;
}
.git {
  color: var(--rh-text);
  text-align: start;
  overflow-wrap: anywhere;
}
.facts {
  gap: 2px 8px;
  padding-left: 18px;
}
</style>
