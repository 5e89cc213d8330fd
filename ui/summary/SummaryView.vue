<script setup lang="ts">
import { computed } from 'vue'
import type { SummaryReply, TurnOverview } from '../../src/domain/checkpoints/summary.ts'
import LeftOutList from '../checkpoints/LeftOutList.vue'
import LineCounts from '../checkpoints/LineCounts.vue'
import RevertControls from '../checkpoints/RevertControls.vue'
import { summarySubjectOf } from '../checkpoints/selection.ts'
import { t } from '../checkpoints/strings.ts'
import { plural, say, strings } from '../i18n.ts'
import { useListener } from '../kit/page.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhState from '../kit/RhState.vue'
import { useResource } from '../server/resource.ts'
import CommentsBar from './CommentsBar.vue'
import { useHunkUndo } from './hunk-undo.ts'
import HunkUndoBar from './HunkUndoBar.vue'
import OutsideFiles from './OutsideFiles.vue'
import SummaryFiles from './SummaryFiles.vue'

/** The net change of one turn, or without `turn` of the session. `turns` are those that it covers. */
const { session, turn, turns } = defineProps<{ session: string; turn?: number; turns: TurnOverview[] }>()

const labels = strings({
  changed: (count: number) =>
    count === 0
      ? { en: 'No file is changed', zh: '没有文件改动' }
      : { en: `${plural(count, 'file')} changed`, zh: `改动了 ${count} 个文件` },
  undoAll: { en: 'Undo all', zh: '全部撤销' },
  redo: { en: 'Redo last undo', zh: '重做上一次撤销' },
  nothingLeft: { en: 'What was changed has been undone or changed back.', zh: '之前的改动都已撤销或改回。' },
  unlisted: (count: number) => ({
    en: `This leaves out ${plural(count, 'more file')}. Calls lists them all.`,
    zh: `另有 ${count} 个文件未列出，可在“逐次调用”中查看。`,
  }),
})

/** The files whose lines fit into this many start open. The others are fetched when they are opened. */
const OPEN_LINES = 400

const summary = useResource<SummaryReply>('/summary', () => ({ session, turn, lines: OPEN_LINES }), ['changes'])
// Nothing tells the server of an edit in another program, and the person comes back from one by focusing this window.
useListener(window, 'focus', () => void summary.reload())
const undoing = useHunkUndo({ session, turn }, summary.reload)

const files = computed(() => summary.data?.files ?? [])
const totalOf = (side: 'added' | 'removed'): number =>
  files.value.reduce((sum, file) => sum + (file.ignored ? 0 : file[side]), 0)
const subject = computed(() => ({ session, turn: turns[0]?.turn ?? 0, lastTurn: turns.at(-1)?.turn }))
const undoCount = computed(() => turns.reduce((sum, one) => sum + one.undoCount, 0))
const undoLabel = computed(() =>
  turns.some(({ canUndo }) => canUndo) ? (turn === undefined ? labels.undoAll : t.undoTurn) : undefined,
)
const isEmpty = ({ fileCount, refs, outward, leftOut }: SummaryReply): boolean =>
  fileCount + refs.length + outward.length + leftOut.length === 0
</script>

<template>
  <RhLoaded v-slot="{ data }" :resource="summary">
    <RhNotice v-if="data.damagedRecords">{{ t.damaged(data.damagedRecords) }}</RhNotice>
    <RhState v-if="isEmpty(data) && turns.length === 0" kind="empty" :title="t.empty" :detail="t.emptyHelp" />
    <RevertControls
      v-else
      :subject="subject"
      :name="summarySubjectOf(turn)"
      :caveats="data.caveats"
      :undo-count="undoCount"
      :undo-label="undoLabel"
      :redo-label="undoCount > 0 ? labels.redo : undefined"
    >
      <h3 class="rh-row rh-wrap">
        {{ labels.changed(data.fileCount) }}
        <LineCounts
          v-if="totalOf('added') + totalOf('removed') > 0"
          class="total"
          :added="totalOf('added')"
          :removed="totalOf('removed')"
        />
      </h3>
      <template #details>
        <p v-if="isEmpty(data) && !undoLabel" class="rh-muted">{{ labels.nothingLeft }}</p>
        <OutsideFiles :outward="data.outward" :refs="data.refs" />
        <div v-if="files.length > 0" data-review-hub="files"><SummaryFiles :files="files" :undoing="undoing" /></div>
        <p v-if="data.fileCount > files.length" class="rh-muted">
          {{ labels.unlisted(data.fileCount - files.length) }}
        </p>
        <LeftOutList :left-out="data.leftOut" />
        <RhNotice v-for="caveat in data.caveats" :key="caveat.en" tone="yellow">{{ say(caveat) }}</RhNotice>
        <p class="rh-muted">{{ t.limits }}</p>
      </template>
    </RevertControls>
  </RhLoaded>
  <div class="bars rh-stack">
    <HunkUndoBar :hunks="undoing" />
    <CommentsBar :session="session" :files="files" />
  </div>
</template>

<style scoped>
h3 {
  gap: 0 8px;
  font-size: 14px;
  font-weight: 600;
}
.total {
  font-weight: 400;
}
/* These answer a click far down a long list, so they stay in view. */
.bars {
  position: sticky;
  bottom: 0;
  flex: none;
  gap: 4px;
  padding-top: 6px;
  border-top: 1px solid var(--rh-line);
  background: var(--dsw-alias-bg-base);
  /* It covers the page's padding, through which the list would show beneath. */
  box-shadow: 0 16px 0 var(--dsw-alias-bg-base);
}
.bars:not(:has(*)) {
  display: none;
}
</style>
