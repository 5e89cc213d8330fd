<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import type { CallName } from '../../src/domain/checkpoints/changes.ts'
import { conflictText } from '../../src/domain/checkpoints/conflicts.ts'
import type { DiffLine } from '../../src/domain/checkpoints/diff.ts'
import {
  MAX_COMMENT_CHARS,
  MAX_COMMENTS,
  type SummaryFile,
  type SummaryHunk,
} from '../../src/domain/checkpoints/summary.ts'
import { goesWithText, REFUSAL_TEXTS, UNCERTAIN_TEXT } from '../../src/domain/checkpoints/texts.ts'
import { oneLine } from '../approval/words.ts'
import AskAgentButton from '../checkpoints/AskAgentButton.vue'
import DiffLines from '../checkpoints/DiffLines.vue'
import { showChange } from '../checkpoints/selection.ts'
import { t } from '../checkpoints/strings.ts'
import { say, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { visibleText } from '../kit/visible.ts'
import { draftsOf, placeOfComment, writtenAmong } from './comments.ts'
import type { HunkUndo } from './hunk-undo.ts'

/** One hunk, with the calls that made it. `revealed` are its lines without their masks, which no comment may carry. */
const { file, hunk, undoing } = defineProps<{
  file: SummaryFile
  hunk: SummaryHunk
  undoing: HunkUndo
  revealed?: DiffLine[]
}>()

const labels = strings({
  comment: { en: 'Comment', zh: '评论' },
  commentFor: { en: 'Comment for the agent', zh: '给智能体的评论' },
  remove: { en: 'Remove this comment', zh: '删除这条评论' },
  undoMove: (withEdits: boolean) =>
    withEdits ? { en: 'Undo move and edits', zh: '撤销移动及修改' } : { en: 'Undo move', zh: '撤销移动' },
  earlier: (count: number) => ({ en: `+${count} earlier`, zh: `另有 ${count} 次` }),
  showCall: { en: 'Show this call', zh: '查看这次调用' },
  laterCall: { en: 'Show the later call', zh: '查看之后的那次调用' },
})

const SHOWN_CALLS = 2

/** Calls that read the same, such as several edits of one file in one turn, are named once. */
const calls = computed(() =>
  [
    ...Map.groupBy(hunk.calls, ({ turn, toolName, summary }) => JSON.stringify([turn, toolName, summary])).values(),
  ].flatMap((same) => same.slice(-1).map((call) => ({ ...call, times: same.length }))),
)
const earlierCount = computed(() => calls.value.slice(0, -SHOWN_CALLS).reduce((sum, { times }) => sum + times, 0))

const { session } = undoing.scope
const drafts = draftsOf(session)
const draft = computed(() => drafts.value.get(hunk.id))
const box = useTemplateRef<HTMLTextAreaElement>('box')

async function startComment(): Promise<void> {
  if (!draft.value) drafts.value.set(hunk.id, { ...placeOfComment(file, hunk), text: '' })
  await nextTick()
  box.value?.focus()
}

function show({ id }: CallName, event: MouseEvent): void {
  showChange({ sessionId: session, id }, event.currentTarget as HTMLElement)
}

/** Why there are no lines to show, if that is not plain. */
const note = computed(() => {
  if (file.folder) return t.emptyFolder
  if (hunk.noDiff && hunk.noDiff !== 'unchanged') return t.noDiff(say(REFUSAL_TEXTS[hunk.noDiff]))
  if (hunk.lines.length > 0 || hunk.cut) return undefined
  return hunk.moves ? t.onlyMoved : file.modes && t.onlyMode
})
</script>

<template>
  <figure class="hunk" data-review-hub="hunk">
    <figcaption class="rh-row">
      <span class="calls rh-row rh-grow rh-muted">
        <button
          v-for="call in calls.slice(-SHOWN_CALLS)"
          :key="call.id"
          type="button"
          class="call rh-clip"
          :title="labels.showCall"
          @click="show(call, $event)"
        >
          <span v-if="call.turn !== undefined && undoing.scope.turn === undefined">{{ t.turn(call.turn) }} · </span
          >{{ call.toolName }} <CodeText :text="oneLine(call.summary)" /><span v-if="call.times > 1">
            ×{{ call.times }}</span
          >
        </button>
        <span v-if="earlierCount > 0">{{ labels.earlier(earlierCount) }}</span>
        <RhBadge v-if="hunk.uncertain && !file.uncertain" tone="yellow">{{ say(UNCERTAIN_TEXT) }}</RhBadge>
      </span>
      <span class="actions">
        <RhButton
          kind="ghost"
          icon="comment"
          :label="labels.comment"
          :disabled="!draft && writtenAmong(drafts).length >= MAX_COMMENTS"
          @click="startComment"
        />
        <RhButton
          v-if="!hunk.conflict"
          kind="ghost"
          icon="undo"
          :disabled="undoing.action.busy"
          @click="undoing.undo(file, hunk)"
          >{{ hunk.moves ? labels.undoMove(file.added + file.removed > 0) : t.undo }}</RhButton
        >
      </span>
    </figcaption>
    <p v-if="note" class="part rh-muted">{{ note }}</p>
    <DiffLines v-else :lines="revealed ?? hunk.lines" :cut="hunk.cut" />
    <p v-if="hunk.goesWith" class="part rh-muted">{{ visibleText(say(goesWithText(hunk.goesWith))) }}</p>
    <div v-if="hunk.conflict" class="part rh-stack">
      <RhNotice tone="yellow">{{ visibleText(say(conflictText(hunk.conflict))) }}</RhNotice>
      <div v-if="hunk.conflict.reason !== 'expired'" class="rh-row rh-wrap">
        <AskAgentButton :request="{ ...undoing.scope, hunks: [hunk.id] }" />
        <RhButton v-if="hunk.conflict.call" @click="show(hunk.conflict.call, $event)">{{ labels.laterCall }}</RhButton>
      </div>
    </div>
    <div v-if="draft" class="part comment rh-row">
      <textarea
        ref="box"
        v-model="draft.text"
        class="rh-input rh-grow"
        rows="2"
        :maxlength="MAX_COMMENT_CHARS"
        :aria-label="labels.commentFor"
        :placeholder="labels.commentFor"
        @keydown.esc.stop
      />
      <RhButton kind="ghost" icon="close" :label="labels.remove" @click="drafts.delete(hunk.id)" />
    </div>
  </figure>
</template>

<style scoped>
.hunk {
  border: 1px solid var(--rh-line);
  border-radius: 10px;
  overflow: hidden;
}
figcaption {
  gap: 4px;
  padding: 2px 4px 2px 12px;
  background: var(--rh-well);
}
.calls {
  flex-wrap: wrap;
  gap: 0 12px;
}
.call {
  max-width: 100%;
}
.call:hover {
  color: var(--rh-text);
}
.actions {
  display: flex;
  flex: none;
}
.part {
  padding: 8px 12px;
}
.comment {
  align-items: flex-start;
  padding-right: 4px;
  border-top: 1px solid var(--rh-line);
}
textarea {
  resize: vertical;
  /* The bar that sends the comments floats over the bottom of the list. */
  scroll-margin-bottom: 110px;
}
</style>
