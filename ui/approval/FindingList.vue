<script setup lang="ts">
import { computed } from 'vue'
import { say } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhIcon from '../kit/RhIcon.vue'
import { type Approval, shortPath } from './words.ts'

const { approval } = defineProps<{ approval: Approval }>()

/** A rule that matched in several places is listed only once. */
const distinct = computed(
  () => new Map(approval.findings.map((finding) => [finding.message.en + (finding.script ?? ''), finding])),
)
</script>

<template>
  <ul v-if="distinct.size > 0" :data-tone="approval.riskLevel === 'high' ? 'red' : 'yellow'">
    <li v-for="[key, { message, script }] in distinct" :key="key">
      <RhIcon name="alert" class="mark" />
      <span class="rh-grow">
        <template v-if="script"><CodeText :text="shortPath(script, approval.cwd)" /> · </template>{{ say(message) }}
      </span>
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
