<script setup lang="ts">
import { computed } from 'vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhSection from '../kit/RhSection.vue'
import { common } from '../kit/strings.ts'
import { chart } from './layout.ts'
import { t } from './strings.ts'
import { reasonOf, stateName } from './words.ts'

const { state } = defineProps<{ state: string }>()
defineEmits<{ close: [] }>()

/** The branches taken when the state's work finishes are listed before those that interrupt it. */
const branches = computed(() =>
  chart.transitions
    .filter(({ from }) => from === state)
    .sort((a, b) => Number(b.on === 'done') - Number(a.on === 'done')),
)
</script>

<template>
  <RhSection :title="t.branchesOf(stateName(state))" :help="branches.length > 0 ? t.firstMatch : t.final">
    <template #actions><RhButton kind="ghost" icon="close" :label="common.close" @click="$emit('close')" /></template>
    <ol>
      <li v-for="{ why, to } in branches" :key="why" class="rh-row" :title="why">
        <span class="rh-grow">{{ reasonOf(why) }}</span>
        <RhBadge :tone="to === 'asking' ? 'yellow' : 'neutral'">→ {{ stateName(to) }}</RhBadge>
      </li>
    </ol>
  </RhSection>
</template>

<style scoped>
li {
  padding: 4px 0;
  border-top: 1px solid var(--rh-line);
}
</style>
