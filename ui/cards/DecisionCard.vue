<script setup lang="ts">
import { computed, ref } from 'vue'
import { atStakeLineOf } from '../../src/domain/checkpoints/git-stake-lines.ts'
import type { PendingApproval } from '../../src/domain/wire.ts'
import AiAdvice from '../approval/AiAdvice.vue'
import FindingList from '../approval/FindingList.vue'
import { labels } from '../approval/labels.ts'
import MemoryProgress from '../approval/MemoryProgress.vue'
import ReasonText from '../approval/ReasonText.vue'
import SubagentBadge from '../approval/SubagentBadge.vue'
import { progressOf, sandboxName, WOULD_HAVE } from '../approval/words.ts'
import GitLines from '../checkpoints/GitLines.vue'
import StakeSummary from '../checkpoints/StakeSummary.vue'
import { say, sayCause, sentences } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import CopyButton from '../kit/CopyButton.vue'
import { useEscape } from '../kit/page.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhFact from '../kit/RhFact.vue'
import RhNotice from '../kit/RhNotice.vue'
import ResetBreakerButton from '../status/ResetBreakerButton.vue'
import AnswerOptions from './AnswerOptions.vue'
import RequestSubject from './RequestSubject.vue'
import { t } from './strings.ts'

/** `error` says why the whole request could not be fetched. */
const { approval, error = '' } = defineProps<{ approval: PendingApproval; error?: string }>()

const open = ref(true)
/** In a small window, the room above the host's panel is too little to read a long diff or command in. */
const isEnlarged = defineModel<boolean>('enlarged')
useEscape(
  () => isEnlarged.value === true,
  () => (isEnlarged.value = false),
)
const progress = computed(() => progressOf(approval))
const lines = computed(() => (approval.diffs ? 0 : approval.argsText.split('\n').length))
const isLastApproval = computed(() => !approval.diffs && approval.memoryCount === approval.threshold - 1)
</script>

<template>
  <section class="decision" :aria-label="t.decision">
    <!-- Preventing mousedown keeps the focus where it is when a button here is clicked. -->
    <header @mousedown.prevent>
      <div class="title rh-row rh-wrap rh-grow">
        <strong>{{ t.decision }}</strong>
        <CodeText class="rh-clip rh-muted" :text="approval.toolName" />
        <SubagentBadge :approval="approval" />
        <RhBadge
          v-if="approval.sandboxMode"
          :tone="approval.sandboxMode === 'danger-full-access' ? 'yellow' : 'neutral'"
          :title="labels.sandbox"
          >{{ sandboxName(approval.sandboxMode) }}</RhBadge
        >
        <span v-if="lines > 1" class="rh-muted">{{ t.lines(lines) }}</span>
        <MemoryProgress v-if="progress" class="progress" v-bind="progress" />
      </div>
      <slot />
      <CopyButton :text="approval.argsText" />
      <RhButton
        v-if="open"
        kind="ghost"
        :icon="isEnlarged ? 'shrink' : 'enlarge'"
        :label="isEnlarged ? t.shrink : t.enlarge"
        @click="isEnlarged = !isEnlarged"
      />
      <RhButton
        v-if="!isEnlarged"
        kind="ghost"
        icon="chevron"
        :class="{ flipped: !open }"
        :label="open ? t.collapse : t.expand"
        :aria-expanded="open"
        @click="open = !open"
      />
    </header>
    <slot name="elsewhere" />
    <div v-show="open" class="body rh-stack">
      <RequestSubject :approval="approval" />
      <RhNotice v-if="!approval.diffs && approval.argsText.length < approval.summaryLength" tone="yellow">{{
        sentences(t.partial, error)
      }}</RhNotice>
      <FindingList :approval="approval" />
      <GitLines v-if="approval.refsAtStake" :lines="approval.refsAtStake.map(atStakeLineOf)" />
      <StakeSummary v-if="approval.stake" :stake="approval.stake" :has-commits="approval.refsAtStake !== undefined" />
      <dl class="rh-facts">
        <RhFact :name="labels.why">
          <ReasonText :approval="approval" />
          <ResetBreakerButton v-if="approval.aiRetryAt && approval.aiModel" :lanes="[approval.aiModel]" />
          <p v-if="approval.isGrantedNow" role="status">{{ t.grantedNow }}</p>
        </RhFact>
        <RhFact v-if="approval.aiReason || approval.aiRisk" :name="labels.advice"
          ><AiAdvice :approval="approval"
        /></RhFact>
        <RhFact v-if="approval.wouldHave" :name="labels.watch">{{ say(WOULD_HAVE[approval.wouldHave]) }}</RhFact>
        <RhFact v-if="approval.fault && !approval.isReasonGone" :name="labels.fault"
          ><span class="rh-error">{{ sayCause(approval.fault) }}</span></RhFact
        >
        <RhFact v-if="!approval.diffs" :name="labels.directory"><CodeText :text="approval.cwd" /></RhFact>
      </dl>
      <p v-if="isLastApproval" class="rh-muted">{{ t.lastApproval }}</p>
      <AnswerOptions :approval="approval" />
    </div>
  </section>
</template>

<style scoped>
.decision {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border: 1px solid var(--rh-line);
  border-radius: 20px;
  background: var(--rh-surface);
  box-shadow: var(--dsw-shadow-lv2);
  overflow: hidden;
  container: decision / inline-size;
}
header {
  display: flex;
  align-items: flex-start;
  padding: 8px 10px 8px 16px;
}
/* The title wraps, so that a narrow card keeps the tool's name and every button. */
.title {
  gap: 2px 8px;
  min-height: 28px;
  padding-right: 8px;
}
strong {
  font-weight: 500;
}
.title .progress {
  margin-left: auto;
}
.flipped {
  rotate: 180deg;
}
.body {
  padding: 0 16px 14px;
  overflow-y: auto;
}
@container decision (width < 440px) {
  strong {
    display: none;
  }
  .rh-facts {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }
}
</style>
