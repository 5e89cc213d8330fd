<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue'
import type { PendingReply } from '../../src/domain/wire.ts'
import AiAdvice from '../approval/AiAdvice.vue'
import FindingList from '../approval/FindingList.vue'
import { labels } from '../approval/labels.ts'
import MemoryProgress from '../approval/MemoryProgress.vue'
import { progressOf, sandboxName, whyAsked, WOULD_HAVE } from '../approval/words.ts'
import DiffView from '../changes/DiffView.vue'
import { REASONS } from '../changes/reasons.ts'
import { say } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import CopyButton from '../kit/CopyButton.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhFact from '../kit/RhFact.vue'
import RhNotice from '../kit/RhNotice.vue'
import { t } from './strings.ts'

const { approval, error = '' } = defineProps<{ approval: PendingReply['pending'][number]; error?: string }>()

const open = ref(true)
const progress = computed(() => progressOf(approval))
const lines = computed(() => approval.argsText.split('\n').length)
const spans = computed(() => approval.findings.map(({ span }) => span))

// In a long command, the risky part may lie below the fold.
const subject = useTemplateRef<HTMLElement>('subject')
onMounted(async () => {
  await nextTick()
  const mark = subject.value?.querySelector('mark')
  if (mark && subject.value) subject.value.scrollTop = mark.offsetTop - subject.value.clientHeight / 2
})
</script>

<template>
  <section class="decision" :aria-label="t.decision">
    <header class="rh-row">
      <strong>{{ t.decision }}</strong>
      <CodeText class="rh-clip rh-muted" :text="approval.toolName" />
      <RhBadge
        v-if="approval.sandboxMode"
        :tone="approval.sandboxMode === 'danger-full-access' ? 'yellow' : 'neutral'"
        :title="labels.sandbox"
        >{{ sandboxName(approval.sandboxMode) }}</RhBadge
      >
      <span class="rh-grow rh-clip rh-muted">{{ lines > 1 && !approval.diff ? t.lines(lines) : '' }}</span>
      <MemoryProgress v-if="progress" v-bind="progress" />
      <span class="buttons">
        <slot />
        <CopyButton :text="approval.argsText" />
        <RhButton
          kind="ghost"
          icon="chevron"
          :class="{ flipped: !open }"
          :label="open ? t.collapse : t.expand"
          :aria-expanded="open"
          @click="open = !open"
        />
      </span>
    </header>
    <div v-show="open" class="body rh-stack">
      <div ref="subject" class="subject" tabindex="0">
        <DiffView v-if="approval.diff?.ok" :diff="approval.diff.diff" />
        <CodeText v-else block :text="approval.argsText" :spans="spans" />
      </div>
      <p v-if="approval.diff?.ok === false" class="rh-muted">{{ t.noDiff(say(REASONS[approval.diff.reason])) }}</p>
      <RhNotice v-if="!approval.diff?.ok && approval.argsText.length < approval.summaryLength" tone="yellow"
        >{{ t.partial }} {{ error }}</RhNotice
      >
      <FindingList :approval="approval" />
      <dl class="rh-facts">
        <RhFact :name="labels.why">
          {{ whyAsked(approval) }} <CodeText v-if="approval.askRule" :text="approval.askRule" />
          <span v-if="approval.aiError" class="rh-muted">{{ approval.aiError }}</span>
        </RhFact>
        <RhFact v-if="approval.aiReason || approval.aiRisk" :name="labels.advice"
          ><AiAdvice :approval="approval"
        /></RhFact>
        <RhFact v-if="approval.wouldHave" :name="labels.watch">{{ say(WOULD_HAVE[approval.wouldHave]) }}</RhFact>
        <RhFact v-if="approval.fault" :name="labels.fault"
          ><span class="rh-error">{{ approval.fault }}</span></RhFact
        >
        <RhFact v-if="!approval.diff" :name="labels.directory"><CodeText :text="approval.cwd" /></RhFact>
      </dl>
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
  padding: 8px 10px 8px 16px;
}
strong {
  flex: none;
  font-weight: 500;
}
.buttons {
  display: flex;
}
.flipped {
  rotate: 180deg;
}
.body {
  padding: 0 16px 14px;
  overflow-y: auto;
}
/* The command or the diff gives way first, so that the reasons stay in sight. */
.subject {
  position: relative;
  border-radius: 10px;
  overflow-y: auto;
  min-height: 36px;
}
.subject:has(figure) {
  min-height: 72px;
}
@container decision (width < 440px) {
  strong {
    display: none;
  }
}
</style>
