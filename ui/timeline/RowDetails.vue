<script setup lang="ts">
import type { Row } from '../../src/domain/row.ts'
import { aiSourceSentence } from '../approval/ai-sources.ts'
import AiAdvice from '../approval/AiAdvice.vue'
import { attributionSentence } from '../approval/attributions.ts'
import FindingList from '../approval/FindingList.vue'
import { labels } from '../approval/labels.ts'
import { AGENT_KIND_NAMES, justificationOf, sandboxName } from '../approval/words.ts'
import AskNextTime from '../delegate/AskNextTime.vue'
import DelegateFact from '../delegate/DelegateFact.vue'
import { isRefusalByModel } from '../delegate/refusal.ts'
import { say } from '../i18n.ts'
import ReplayButton from '../inspector/ReplayButton.vue'
import CodeText from '../kit/CodeText.vue'
import CopyButton from '../kit/CopyButton.vue'
import { formatDate, formatDuration } from '../kit/format.ts'
import RhFact from '../kit/RhFact.vue'
import FilePassSwitch from '../memory/FilePassSwitch.vue'
import { t } from './strings.ts'

defineProps<{ row: Row }>()
</script>

<template>
  <div class="details rh-stack">
    <div v-if="row.argsText" class="arguments">
      <CodeText block :text="row.argsText" :spans="row.findings.map(({ span }) => span)" tabindex="0" />
      <CopyButton class="copy" :text="row.argsText" />
    </div>
    <p v-if="row.summaryLength > row.argsText.length" class="rh-muted">
      {{ t.cut(row.argsText.length, row.summaryLength) }}
    </p>
    <FindingList :approval="row" />
    <dl class="rh-facts">
      <RhFact v-if="row.reason" :name="labels.reason"
        ><bdi>{{ justificationOf(row) }}</bdi></RhFact
      >
      <RhFact v-if="row.sandboxMode" :name="labels.sandbox">{{ sandboxName(row.sandboxMode) }}</RhFact>
      <RhFact :name="labels.directory"><CodeText :text="row.cwd" /></RhFact>
      <RhFact v-if="row.agentKind !== 'default'" :name="labels.requester">{{
        say(AGENT_KIND_NAMES[row.agentKind])
      }}</RhFact>
      <DelegateFact :row="row" />
      <RhFact v-if="row.aiSource !== 'ai' || !row.aiReason" :name="labels.review">
        {{ aiSourceSentence(row) }} <CodeText v-if="row.askRule" :text="row.askRule" />
        <span v-if="row.aiError" class="rh-error">{{ row.aiError }}</span>
      </RhFact>
      <RhFact v-if="row.aiReason || row.aiRisk" :name="labels.advice"><AiAdvice :approval="row" /></RhFact>
      <RhFact v-if="row.aiModel" :name="labels.model">
        {{ row.aiModel }}
        <span v-if="row.aiMs !== undefined" class="rh-muted"> · {{ formatDuration(row.aiMs) }}</span>
        <span v-if="row.aiUsage" class="rh-muted">
          · {{ t.tokens(row.aiUsage.inputTokens, row.aiUsage.outputTokens, row.aiUsage.cacheReadTokens) }}</span
        >
      </RhFact>
      <RhFact v-if="row.fault" :name="labels.fault"
        ><span class="rh-error">{{ row.fault }}</span></RhFact
      >
      <RhFact v-if="row.attribution" :name="labels.attribution">{{ attributionSentence(row.attribution) }}</RhFact>
      <RhFact :name="labels.decided">
        {{ formatDate(row.ts, { dateStyle: 'medium', timeStyle: 'medium' }) }}
        <span class="rh-muted"> · {{ t.took(formatDuration(row.decisionMs)) }}</span>
      </RhFact>
    </dl>
    <div class="actions rh-row rh-wrap">
      <ReplayButton :row="row" />
      <AskNextTime v-if="isRefusalByModel(row)" :row="row" />
      <FilePassSwitch v-if="row.filePath && row.riskLevel !== 'high'" :session="row.sessionId" :path="row.filePath" />
    </div>
  </div>
</template>

<style scoped>
.details {
  padding: 2px 12px 14px;
}
.arguments {
  position: relative;
}
.arguments > :first-child {
  max-height: 280px;
  padding-right: 40px;
  overflow-y: auto;
}
.copy {
  position: absolute;
  top: 4px;
  right: 8px;
}
</style>
