<script setup lang="ts">
import { computed } from 'vue'
import { refLines } from '../../src/domain/checkpoints/git-lines.ts'
import { UNCERTAIN_IN_GIT } from '../../src/domain/checkpoints/git-texts.ts'
import type { SummaryReply } from '../../src/domain/checkpoints/summary.ts'
import { oneLine } from '../approval/words.ts'
import GitLines from '../checkpoints/GitLines.vue'
import PagedList from '../checkpoints/PagedList.vue'
import { say, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import { visibleText } from '../kit/visible.ts'

/** What the agent did besides changing files: to other systems, and to refs. */
const { outward, refs } = defineProps<Pick<SummaryReply, 'outward' | 'refs'>>()

const t = strings({
  outward: { en: 'Left this machine', zh: '发往本机之外' },
  noUndo: { en: 'Cannot be undone', zh: '无法撤销' },
  inGit: { en: 'In git', zh: 'git 改动' },
})

const repositories = computed(() => [
  ...Map.groupBy(refs, ({ repository, uncertain }) => JSON.stringify([repository, uncertain])).values(),
])
</script>

<template>
  <section v-if="outward.length > 0" :aria-label="t.outward">
    <h3 class="rh-row rh-wrap">
      {{ t.outward }}<RhBadge tone="yellow">{{ t.noUndo }}</RhBadge>
    </h3>
    <PagedList v-slot="{ item }" class="outward" :items="outward" :key-of="(call) => JSON.stringify(call)" :step="10">
      <p>{{ visibleText(say(item.text)) }}</p>
      <p class="rh-clip rh-muted"><CodeText :text="oneLine(item.summary)" /></p>
    </PagedList>
  </section>
  <section v-for="(own, index) in repositories" :key="index" :aria-label="t.inGit">
    <h3 class="rh-row rh-wrap">
      {{ t.inGit }}
      <CodeText v-if="own[0] && own[0].repository !== '.git'" :text="own[0].repository" />
      <RhBadge v-if="own[0]?.uncertain" tone="yellow">{{ say(UNCERTAIN_IN_GIT) }}</RhBadge>
    </h3>
    <GitLines :lines="own.flatMap((change) => refLines(change, 'done'))" />
  </section>
</template>

<style scoped>
section {
  flex: none;
  padding: 8px 12px;
  border-radius: 10px;
  background: var(--rh-well);
  overflow-wrap: anywhere;
}
h3 {
  margin-bottom: 2px;
  font-size: 13px;
  font-weight: 600;
}
.outward {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
</style>
