<script setup lang="ts">
import { computed } from 'vue'
import { GOES_TO } from '../../src/domain/guard.ts'
import { destinationsOf } from '../../src/domain/risk.ts'
import { say } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhIcon from '../kit/RhIcon.vue'
import { type Approval, shortPath } from './words.ts'

const { approval } = defineProps<{ approval: Approval }>()

/** A rule that matched in several places is listed only once. */
const distinct = computed(
  () => new Map(approval.findings.map((finding) => [finding.message.en + (finding.script ?? ''), finding])),
)
const destinations = computed(() => destinationsOf(approval.findings))
</script>

<template>
  <ul v-if="distinct.size > 0" :data-tone="approval.riskLevel === 'high' ? 'red' : 'yellow'">
    <li v-for="[key, { message, script }] in distinct" :key="key">
      <RhIcon name="alert" class="mark" />
      <span class="rh-grow">
        <template v-if="script"><CodeText :text="shortPath(script, approval.cwd)" /> · </template>{{ say(message) }}
      </span>
    </li>
    <li v-if="destinations.length > 0">
      <RhIcon name="outward" class="mark" />
      <span class="rh-grow">
        <strong>{{ say(GOES_TO) }}</strong>
        <CodeText v-for="place in destinations" :key="place" class="rh-chip place" :text="place" />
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
.place {
  margin-left: 6px;
}
</style>
