<script setup lang="ts">
import { grantLabel } from '../../src/domain/grants.ts'
import { subagentName } from '../../src/domain/guard.ts'
import { toolKindOf } from '../../src/domain/operation.ts'
import type { Row } from '../../src/domain/row.ts'
import AiAdvice from '../approval/AiAdvice.vue'
import { attributionSentence } from '../approval/attributions.ts'
import FindingList from '../approval/FindingList.vue'
import { labels } from '../approval/labels.ts'
import ReasonText from '../approval/ReasonText.vue'
import { AGENT_KIND_NAMES, filesOf, justificationOf, sandboxName, shortPath } from '../approval/words.ts'
import AskNextTime from '../delegate/AskNextTime.vue'
import DelegateFact from '../delegate/DelegateFact.vue'
import { isRefusalByModel } from '../delegate/refusal.ts'
import GrantText from '../grants/GrantText.vue'
import { say, sayCause } from '../i18n.ts'
import ReplayButton from '../inspector/ReplayButton.vue'
import CodeText from '../kit/CodeText.vue'
import CopyButton from '../kit/CopyButton.vue'
import { formatDate, formatDuration } from '../kit/format.ts'
import RhFact from '../kit/RhFact.vue'
import FilePassSwitches from '../memory/FilePassSwitches.vue'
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
      <RhFact v-if="filesOf(row).length > 1" :name="labels.files">
        <p v-for="{ key, path } in filesOf(row)" :key="key"><CodeText :text="shortPath(path, row.cwd)" /></p>
      </RhFact>
      <RhFact v-if="row.reason" :name="labels.reason"
        ><bdi>{{ justificationOf(row) }}</bdi></RhFact
      >
      <RhFact v-if="row.sandboxMode" :name="labels.sandbox">{{ sandboxName(row.sandboxMode) }}</RhFact>
      <RhFact :name="labels.directory"><CodeText :text="row.cwd" /></RhFact>
      <RhFact v-if="row.branch" :name="labels.branch"><CodeText :text="row.branch" /></RhFact>
      <RhFact v-if="row.agentKind !== 'default'" :name="labels.requester">{{
        say(row.subagent ? subagentName(row.subagent.label) : AGENT_KIND_NAMES[row.agentKind])
      }}</RhFact>
      <DelegateFact :row="row" />
      <RhFact :name="labels.decidedBecause"><ReasonText :approval="row" /></RhFact>
      <RhFact v-if="row.grants?.length" :name="labels.grantsUsed">
        <p v-for="grant in row.grants" :key="grant.id"><GrantText :label="grantLabel(grant)" /></p>
      </RhFact>
      <RhFact v-if="row.granted?.length" :name="labels.grantsGiven">
        <p v-for="grant in row.granted" :key="grant.id"><GrantText :label="grantLabel(grant)" /></p>
      </RhFact>
      <RhFact v-if="row.note" :name="labels.note"
        ><bdi>{{ row.note }}</bdi></RhFact
      >
      <RhFact v-if="row.aiReason || row.aiRisk" :name="labels.advice"><AiAdvice :approval="row" /></RhFact>
      <RhFact v-if="row.aiModel" :name="labels.model">
        {{ row.aiModel }}
        <span v-if="row.aiMs !== undefined" class="rh-muted"> · {{ formatDuration(row.aiMs) }}</span>
        <span v-if="row.aiUsage" class="rh-muted">
          · {{ t.tokens(row.aiUsage.inputTokens, row.aiUsage.outputTokens, row.aiUsage.cacheReadTokens) }}</span
        >
      </RhFact>
      <RhFact v-if="row.fault" :name="labels.fault"
        ><span class="rh-error">{{ sayCause(row.fault) }}</span></RhFact
      >
      <RhFact v-if="row.attribution" :name="labels.attribution">{{ attributionSentence(row.attribution) }}</RhFact>
      <RhFact :name="labels.decided">
        {{ formatDate(row.ts, { dateStyle: 'medium', timeStyle: 'medium' }) }}
        <span class="rh-muted"> · {{ t.took(formatDuration(row.decisionMs)) }}</span>
      </RhFact>
      <RhFact v-if="row.ended" :name="labels.ended">
        {{ t[row.ended] }}
        <span v-if="row.exitCode !== undefined" class="rh-muted"> · {{ t.exitCode(row.exitCode) }}</span>
      </RhFact>
    </dl>
    <div class="actions rh-row rh-wrap">
      <ReplayButton :row="row" />
      <AskNextTime v-if="isRefusalByModel(row)" :row="row" />
      <FilePassSwitches v-if="toolKindOf(row.toolName) === 'file-change' && row.riskLevel !== 'high'" :row="row" />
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
