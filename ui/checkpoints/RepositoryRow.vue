<script setup lang="ts">
import type { GitLine } from '../../src/domain/checkpoints/git-lines.ts'
import type { ChangedRepository, PlannedRepository } from '../../src/domain/checkpoints/git.ts'
import { UNCERTAIN_IN_GIT } from '../../src/domain/checkpoints/git-texts.ts'
import { say, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import GitLines from './GitLines.vue'

/** One repository in a list of files, with what happens to its refs and its index. */
defineProps<{ repository: ChangedRepository | PlannedRepository; lines: GitLine[] }>()

const t = strings({
  what: { en: 'Commits, branches and what is staged', zh: '提交、分支和暂存区' },
})
</script>

<template>
  <div class="repository rh-row">
    <span v-if="$slots.start" class="start rh-row"><slot name="start" /></span>
    <div class="rh-grow body">
      <p class="rh-row rh-wrap name">
        <CodeText :text="repository.name" />
        <span class="rh-muted">{{ t.what }}</span>
        <slot name="badges" />
        <RhBadge v-if="repository.uncertain" tone="yellow">{{ say(UNCERTAIN_IN_GIT) }}</RhBadge>
      </p>
      <GitLines :lines="lines" />
    </div>
  </div>
</template>

<style scoped>
.repository {
  align-items: flex-start;
}
.start {
  height: 1lh;
}
.body {
  padding: 0 4px 0 20px;
}
.name {
  gap: 0 8px;
  margin-bottom: 2px;
  overflow-wrap: anywhere;
}
</style>
