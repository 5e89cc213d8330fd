<script setup lang="ts">
import { computed } from 'vue'
import { isOutward, isRisk } from '../../src/domain/risk.ts'
import { ROW_BADGES } from '../../src/domain/row-labels.ts'
import type { Row } from '../../src/domain/row.ts'
import { REFUSAL_TEXTS as UNDO_REASONS } from '../../src/domain/checkpoints/texts.ts'
import MemoryProgress from '../approval/MemoryProgress.vue'
import SubagentBadge from '../approval/SubagentBadge.vue'
import { explain, headlineOf, progressOf, verdictOf, WOULD_HAVE } from '../approval/words.ts'
import { showChange } from '../checkpoints/selection.ts'
import { type ChangeStanding, hasChange } from '../checkpoints/states.ts'
import { t as changeStrings } from '../checkpoints/strings.ts'
import { sessionTitle } from '../host/state.ts'
import { say } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { formatDuration, formatTime } from '../kit/format.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import { scope, useSessionOfRow } from '../tab/scope.ts'
import RowDetails from './RowDetails.vue'
import { t } from './strings.ts'

const { row, change } = defineProps<{ row: Row; open: boolean; change?: ChangeStanding }>()
defineEmits<{ toggle: [] }>()

const sessionId = useSessionOfRow(() => row)
const verdict = computed(() => verdictOf(row))
const progress = computed(() => progressOf(row))
const explanation = computed(() => {
  if (change?.noSnapshot) return changeStrings.cannotUndo(say(UNDO_REASONS[change.noSnapshot]))
  return row.note ? t.note(row.note) : explain(row)
})
</script>

<template>
  <article :class="{ open }">
    <div class="head rh-row">
      <button type="button" class="summary rh-grow" :aria-expanded="open" @click="$emit('toggle')">
        <span class="rh-row">
          <span class="rh-dot" :data-tone="verdict.tone" />
          <span class="tool rh-clip">{{ row.toolName }}</span>
          <CodeText class="rh-clip" :text="headlineOf(row)" />
          <RhBadge v-if="row.findings.some(isRisk)" :tone="row.riskLevel === 'high' ? 'red' : 'yellow'">{{
            say(ROW_BADGES.risky)
          }}</RhBadge>
          <RhBadge v-if="row.findings.some(isOutward)">{{ say(ROW_BADGES.outward) }}</RhBadge>
          <RhBadge v-if="row.fault" tone="red">{{ say(ROW_BADGES.fault) }}</RhBadge>
          <RhBadge v-if="row.ended === 'failed'">{{ t.callFailed }}</RhBadge>
          <RhBadge v-if="change?.undone">{{ changeStrings.undone }}</RhBadge>
        </span>
        <span class="second rh-row rh-muted">
          <span class="verdict" :data-tone="verdict.tone">{{ verdict.label }}</span>
          <SubagentBadge :approval="row" />
          <RhBadge v-if="row.wouldHave">{{ say(WOULD_HAVE[row.wouldHave]) }}</RhBadge>
          <MemoryProgress v-if="progress?.count" v-bind="progress" />
          <span v-if="scope === 'all'" class="session rh-clip">{{ sessionTitle(row.sessionId) }}</span>
          <span class="rh-clip rh-grow" :title="explanation">{{ explanation }}</span>
        </span>
      </button>
      <RhButton
        v-if="hasChange(row, change)"
        class="changes"
        @click="showChange({ sessionId, id: row.id }, $event.currentTarget as HTMLElement)"
        >{{ changeStrings.changes }}</RhButton
      >
      <span class="when rh-muted">
        <time :datetime="new Date(row.ts).toISOString()">{{ formatTime(row.ts) }}</time>
        <span>{{ formatDuration(row.decisionMs) }}</span>
      </span>
    </div>
    <RowDetails v-if="open" :row="row" />
  </article>
</template>

<style scoped>
article {
  border: 1px solid transparent;
  border-radius: 12px;
}
article:hover:not(.open) {
  background: var(--rh-well);
}
.open {
  margin-bottom: 6px;
  border-color: var(--rh-line);
}
.head {
  position: relative;
  gap: 12px;
  height: 56px;
  padding: 0 12px;
}
.summary {
  display: grid;
  gap: 2px;
  outline: none;
}
/* This stretches the toggle over the whole line. It cannot simply wrap the line, which holds another button. */
.summary::after {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: 11px;
}
.summary:focus-visible::after {
  outline: 2px solid var(--rh-accent);
  outline-offset: -2px;
}
.changes {
  position: relative;
}
.tool {
  flex: none;
  max-width: 40%;
  font-weight: 500;
}
.second {
  padding-left: 16px;
  overflow: hidden;
}
.verdict {
  flex: none;
  color: var(--rh-tone-text);
}
.session {
  flex: none;
  max-width: 25%;
  color: var(--rh-text-2);
}
.when {
  display: grid;
  gap: 2px;
  font-variant-numeric: tabular-nums;
  text-align: end;
  white-space: nowrap;
}
@container tab (width < 480px) {
  .when {
    display: none;
  }
}
</style>
