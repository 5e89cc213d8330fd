<script setup lang="ts">
import { computed } from 'vue'
import type { RowFinding } from '../../src/domain/row.ts'
import { say } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhIcon from '../kit/RhIcon.vue'

const { findings } = defineProps<{ findings: RowFinding[] }>()

/** A rule that fires in several places is said once. */
const distinct = computed(
  () => new Map(findings.map((finding) => [finding.message.en + (finding.script ?? ''), finding])),
)
</script>

<template>
  <ul v-if="findings.length > 0" data-tone="red">
    <li v-for="[key, finding] in distinct" :key="key">
      <RhIcon name="alert" class="mark" />
      <span class="rh-grow">{{ say(finding.message) }} <CodeText v-if="finding.script" :text="finding.script" /></span>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  gap: 6px;
  color: var(--rh-tone-text);
  overflow-wrap: anywhere;
}
.mark {
  margin-top: 3px;
}
</style>
