<script setup lang="ts">
import { computed } from 'vue'
import { showSummary } from '../checkpoints/selection.ts'
import { t } from '../checkpoints/strings.ts'
import { useSeatTurn, useSessionId } from '../host/session.ts'
import { topSessionIdOf } from '../host/state.ts'
import { strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import { useTurns } from './turns.ts'

// One quiet line under a turn in the chat. The host's own card above it lists the files, so this does not.

const labels = strings({
  review: { en: 'Review changes', zh: '查看改动' },
  undone: { en: 'This turn’s changes were undone.', zh: '这一轮的改动已撤销。' },
  partlyUndone: { en: 'Partly undone.', zh: '已部分撤销。' },
  outward: { en: 'What left this machine cannot be undone.', zh: '已发往本机之外的内容无法撤销。' },
  partOf: (turn: number) => ({ en: `Part of turn ${turn}.`, zh: `属于第 ${turn} 轮。` }),
})

const session = useSessionId() ?? ''
const hostTurn = useSeatTurn()
// A subagent's calls stand under its parent's turns, whose numbers are not those of its own chat.
const overview = useTurns(() => (topSessionIdOf(session) === session ? session : undefined))
const turn = computed(() =>
  overview.value.turns.find(({ turn, wokenTurns }) => [turn, ...wokenTurns].includes(hostTurn ?? NaN)),
)
const isShown = computed(() => turn.value && (turn.value.canUndo || turn.value.undoCount > 0 || turn.value.hasOutward))

function open(event: MouseEvent, action?: 'undo' | 'redo'): void {
  showSummary(session, turn.value?.turn, event.currentTarget as HTMLElement, action)
}
</script>

<template>
  <p v-if="turn && isShown" class="line rh-row rh-wrap rh-muted" data-review-hub="turn">
    <span v-if="turn.turn !== hostTurn">{{ labels.partOf(turn.turn) }}</span>
    <span v-if="turn.undoCount > 0">{{ turn.canUndo ? labels.partlyUndone : labels.undone }}</span>
    <span v-if="turn.hasOutward">{{ labels.outward }}</span>
    <span class="actions">
      <RhButton v-if="turn.canUndo || turn.hasOutward" kind="ghost" icon="diff" @click="open($event)">{{
        labels.review
      }}</RhButton>
      <RhButton v-if="turn.canUndo" kind="ghost" icon="undo" @click="open($event, 'undo')">{{ t.undo }}</RhButton>
      <RhButton v-else-if="turn.undoCount > 0" kind="ghost" icon="refresh" @click="open($event, 'redo')">{{
        t.redo
      }}</RhButton>
    </span>
  </p>
</template>

<style scoped>
.line {
  gap: 0 12px;
}
/* The first button's text lines up with the chat's, also when it has wrapped to a line of its own. */
.actions {
  display: flex;
  margin-left: -8px;
}
</style>
