<script setup lang="ts">
import { computed } from 'vue'
import MemoryProgress from '../approval/MemoryProgress.vue'
import { oneLine, sandboxName } from '../approval/words.ts'
import GrantList from '../grants/GrantList.vue'
import { useSessionId } from '../host/session.ts'
import CodeText from '../kit/CodeText.vue'
import ConfirmButton from '../kit/ConfirmButton.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhSection from '../kit/RhSection.vue'
import RhSwitch from '../kit/RhSwitch.vue'
import { useSettings } from '../server/config.ts'
import { useMemory } from './memory.ts'
import { t } from './strings.ts'

const sessionId = useSessionId()
const settings = useSettings()
const { memory, action, change } = useMemory(() => sessionId)
const forAll = computed(() => settings.value.filePass === 'all')
</script>

<template>
  <div class="rh-page">
    <GrantList />
    <RhNotice v-if="action.error">{{ action.error }}</RhNotice>
    <RhNotice v-if="!settings.memoryEnabled" tone="yellow">{{ t.off }}</RhNotice>
    <RhLoaded v-slot="{ data: { operations, files, threshold, badLines } }" :resource="memory">
      <RhNotice v-if="badLines > 0">{{ t.badLines(badLines) }}</RhNotice>
      <RhSection :title="t.operations" :help="t.operationsHelp(threshold)">
        <template v-if="operations.length + files.length + badLines > 0" #actions>
          <ConfirmButton :steps="[t.forgetAll, t.confirmForgetAll]" @confirm="change({ action: 'forget-all' })" />
        </template>
        <p v-if="operations.length === 0" class="rh-box rh-muted">{{ t.empty }}</p>
        <ul v-else class="rh-list">
          <li v-for="{ identity, toolName, summary, count, refused } in operations" :key="identity">
            <span class="rh-list-subject rh-row">
              <strong>{{ toolName }}</strong>
              <CodeText class="rh-clip" :text="oneLine(summary)" :title="summary" />
            </span>
            <RhBadge v-if="refused" tone="red" :title="t.refusedHelp">{{ t.refused }}</RhBadge>
            <template v-else>
              <RhBadge v-if="count >= threshold" tone="blue">{{ t.learned }}</RhBadge>
              <MemoryProgress :count="count" :threshold="threshold" />
              <RhButton kind="ghost" @click="change({ action: 'forget', identity })">{{ t.forget }}</RhButton>
            </template>
          </li>
        </ul>
      </RhSection>
      <RhSection v-if="files.length > 0" :title="t.files" :help="forAll ? t.passesAll : t.filesHelp(threshold)">
        <ul class="rh-list">
          <li v-for="{ key, path, counts, pass } in files" :key="key">
            <CodeText class="rh-list-subject" :text="path" />
            <span v-for="(count, mode) in counts" :key="mode" class="rh-row rh-muted">
              {{ sandboxName(mode) }} <MemoryProgress :count="count" :threshold="threshold" />
            </span>
            <RhSwitch
              :model-value="pass || forAll"
              :label="t.filePass"
              :title="t.filePass"
              :disabled="forAll"
              @update:model-value="change({ action: 'file-pass', key, path, on: $event })"
            />
            <RhButton kind="ghost" @click="change({ action: 'forget-file', key })">{{ t.forget }}</RhButton>
          </li>
        </ul>
      </RhSection>
    </RhLoaded>
  </div>
</template>

<style scoped>
strong {
  flex: none;
  font-weight: 500;
}
</style>
